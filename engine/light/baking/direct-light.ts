// The light that comes straight from emitters and the sun, to patches and to probes.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { FACES } from '../probe-grid.ts';
import type { BakeScene } from './bake-scene.ts';
import { type Emitter, lightFrom } from './emitters.ts';
import type { Patch } from './patches.ts';
import { MISSED } from './ray-tree.ts';

const FACE_NORMALS: readonly ReadonlyVec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];
/** Metres: the side of the blocks by which emitters are found. */
const BLOCK = 4;
const MOST_BLOCKS = 2 ** 16;
const OFF_SURFACE = 0.1;

/** Finds the emitters that may reach a place. */
function emitterFinder(emitters: readonly Emitter[]): (place: ReadonlyVec3) => Emitter[] {
  const blocks = new Map<number, Emitter[]>();

  return (place) => {
    const [x, y, z] = place.map((metres) => Math.round(metres / BLOCK));
    const key = x + MOST_BLOCKS * (y + MOST_BLOCKS * z);
    const middle = Vec3.scaled([x, y, z], BLOCK);
    const near =
      blocks.get(key) ?? emitters.filter(({ position, range }) => Vec3.distance(position, middle) < range + BLOCK);

    blocks.set(key, near);
    return near;
  };
}

function addLight(
  sums: Float32Array,
  at: number,
  emitters: readonly Emitter[],
  place: ReadonlyVec3,
  normal: ReadonlyVec3,
  scene: BakeScene,
): void {
  for (const emitter of emitters) {
    const share = lightFrom(emitter, place, normal, scene);
    for (let part = 0; share > 0 && part < 3; part++) sums[at + part] += emitter.color[part] * share;
  }
}

/** Red, green and blue for each patch. */
export function lampsOnPatches(
  emitters: readonly Emitter[],
  patches: readonly Patch[],
  scene: BakeScene,
): Float32Array {
  const light = new Float32Array(patches.length * 3);
  const near = emitterFinder(emitters);

  for (const { index, point, normal } of patches) addLight(light, index * 3, near(point), point, normal, scene);
  return light;
}

export function sunOnPatches(sun: ReadonlyVec3, patches: readonly Patch[], { tree }: BakeScene): Float32Array {
  const light = new Float32Array(patches.length * 3);

  for (const { index, point, normal } of patches) {
    const facing = Vec3.dot(normal, sun);
    if (facing > 0 && tree.cast(point, sun, Infinity) === MISSED) light.fill(facing, index * 3, index * 3 + 3);
  }
  return light;
}

/**
 * Adds to `light`, which is by probe, face and colour. A face mostly lights the surface behind it, as the upward one
 * does the floor, so it is measured there. Else a room's brightness would depend on how high its probes happen to lie.
 */
export function addLampsToProbes(light: Float32Array, emitters: readonly Emitter[], scene: BakeScene): void {
  const { grid, places, tree } = scene;
  const near = emitterFinder(emitters);

  for (const [probe, place] of places.entries()) {
    const reaching = place ? near(place).filter(({ position, range }) => Vec3.distance(position, place) < range) : [];
    if (!place || reaching.length === 0) continue;

    for (const [face, normal] of FACE_NORMALS.entries()) {
      const hasSurface = tree.cast(place, FACE_NORMALS[face ^ 1], grid.spacing) !== MISSED;
      const measured = hasSurface ? Vec3.moved(place, normal, Math.min(OFF_SURFACE - tree.distance, 0)) : place;

      addLight(light, (probe * FACES + face) * 3, reaching, measured, normal, scene);
    }
  }
}
