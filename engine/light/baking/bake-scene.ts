// What the steps of a bake share.

import type { ProbeGrid } from '../probe-grid.ts';
import type { Triangles } from './gather-triangles.ts';
import type { ProbePlaces } from './place-probes.ts';
import type { RayTree } from './ray-tree.ts';

/** Few rays would hit something small that glows brighter than this, so it is made a lamp. */
const BRIGHT_GLOW = 1.5;

export interface BakeScene {
  readonly grid: ProbeGrid;
  readonly places: ProbePlaces;
  readonly walls: Uint32Array;
  readonly triangles: Triangles;
  readonly tree: RayTree;
  /** The first is the empty name, of what is always on. */
  readonly circuits: readonly string[];
  /** By object: its place in `circuits`. */
  readonly objectCircuits: readonly number[];
}

/** Takes the share of a step that is done. */
export type Report = (share: number) => void;

export function glowOf({ glows }: Triangles, triangle: number): 'none' | 'dim' | 'bright' {
  const most = Math.max(glows[triangle * 3], glows[triangle * 3 + 1], glows[triangle * 3 + 2]);
  return most > BRIGHT_GLOW ? 'bright' : most > 0 ? 'dim' : 'none';
}

export function circuitOf({ objectCircuits, triangles }: BakeScene, triangle: number): number {
  return objectCircuits[triangles.objects[triangle]];
}
