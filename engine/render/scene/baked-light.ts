// What the renderer needs of a level's baked light. It brings its own code, which only games that use it download.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import type { Environment } from './environment.ts';

/** @internal The contents of the two textures that `shaders/scene/probes.wgsl` reads. */
export interface ProbeTexels {
  /** The first probe's place, the metres to the next, and how many there are along each axis. */
  readonly grid: { readonly origin: ReadonlyVec3; readonly spacing: number; readonly counts: ReadonlyVec3 };
  /** Whole lines. */
  readonly walls: Uint32Array;
  /** Half floats, for each of the six faces. */
  readonly faces: readonly Uint16Array[];
  /** Rises whenever `faces` change. */
  readonly revision: number;
}

/** @internal The light around a camera. */
export interface LightAround {
  /** Without the sky's own. */
  readonly light: ReadonlyVec3;
  /** From 0 indoors to 1 in the street. */
  readonly outdoors: number;
  /** The luminance that an eye there adapts to. */
  readonly brightness: number;
}

/** @internal */
export interface BakedLight {
  /** Whether there is a bake yet, with probes that a lamp of this range reaches. */
  holds(position: ReadonlyVec3, range: number): boolean;
  /** Brings the light in line with the sky, the sun and the circuits. Undefined until there is a bake. */
  update(environment: Environment, circuits: ReadonlyMap<string, number>): ProbeTexels | undefined;
  /** After `update`. */
  around(position: ArrayLike<number>, forward: ArrayLike<number>): LightAround | undefined;
}
