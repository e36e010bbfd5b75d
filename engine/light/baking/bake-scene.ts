// What the steps of a bake share.

import type { ProbeGrid } from '../probe-grid.ts';
import type { Triangles } from './gather-triangles.ts';
import type { ProbePlaces } from './place-probes.ts';
import type { RayTree } from './ray-tree.ts';

export interface BakeScene {
  readonly grid: ProbeGrid;
  readonly places: ProbePlaces;
  readonly walls: Uint32Array;
  readonly triangles: Triangles;
  /** By triangle: see `GLOW`. */
  readonly glowKinds: Uint8Array;
  readonly tree: RayTree;
  /** The first is the empty name, of what is always on. */
  readonly circuits: readonly string[];
  /** By object: its place in `circuits`. */
  readonly objectCircuits: readonly number[];
}

/** Takes the share of a step that is done. */
export type Report = (share: number) => void;

export function circuitOf({ objectCircuits, triangles }: BakeScene, triangle: number): number {
  return objectCircuits[triangles.objects[triangle]];
}
