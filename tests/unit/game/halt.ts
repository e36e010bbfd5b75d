// A small station on two storeys, with one of each mechanism on the only way through it.

import type { Vec3 } from '../../../engine/index.ts';

/** A fixed box between two corners. */
export function slab([x0, y0, z0]: Vec3, [x1, y1, z1]: Vec3) {
  return { prefab: 'block', at: [(x0 + x1) / 2, y0, (z0 + z1) / 2], scale: [x1 - x0, y1 - y0, z1 - z0] };
}

/** A wall across the hall, with a gap in its middle. */
const partition = (z: number, gap: number) => [
  slab([-8, 0, z - 0.1], [-gap / 2, 3, z + 0.1]),
  slab([gap / 2, 0, z - 0.1], [8, 3, z + 0.1]),
];

export const LOWER = -6;
export const LIFT_Z = -25.6;

/** The hall runs from z = 8 to the lift. The platform lies below and beyond, with its track along X at z = -41.55. */
export const HALT = {
  version: 2,
  name: 'Halt',
  player: { at: [0, 0, 4] },
  objects: [
    slab([-8, -0.5, -24], [8, 0, 8]),
    slab([-8.2, 0, -24], [-8, 3, 8]),
    slab([8, 0, -24], [8.2, 3, 8]),
    slab([-8, 0, 8], [8, 3, 8.2]),
    ...partition(-6, 4),
    { prefab: 'shutter', at: [0, 0, -6], opensWith: 'hall' },
    ...partition(-12, 2.5),
    { prefab: 'swing-door', at: [-0.6, 0, -12] },
    { prefab: 'swing-door', at: [0.6, 0, -12], turn: 180 },
    ...partition(-17, 2.2),
    { prefab: 'turnstile', at: [0, 0, -17] },
    { prefab: 'hanging-sign', at: [4, 3.5, -2] },
    ...partition(-24.1, 3),

    { prefab: 'lift', at: [0, 0, LIFT_Z], turn: 180, to: [0, LOWER, LIFT_Z], needs: 'hall', through: true },
    slab([-1.8, LOWER, -27.2], [-1.6, 3, -24]),
    slab([1.6, LOWER, -27.2], [1.8, 3, -24]),
    slab([-1.8, LOWER, -24], [1.8, -0.5, -23.8]),
    slab([-1.8, LOWER + 2.8, -27.4], [1.8, 3, -27.2]),
    slab([-1.8, LOWER - 0.8, -27.2], [1.8, LOWER - 0.3, -24]),

    slab([-30, LOWER - 1, -40], [30, LOWER, -27.2]),
    slab([-30, LOWER, -27.2], [-1.6, LOWER + 3, -27]),
    slab([1.6, LOWER, -27.2], [30, LOWER + 3, -27]),
    slab([-30, LOWER - 1.5, -44], [70, LOWER - 1, -40]),
    { prefab: 'ramp', at: [-26, LOWER - 1, -41.5], turn: 180, scale: [3, 1, 3] },
  ],
  objectives: [
    { kind: 'breaker', name: 'Hall', at: [-5, 0, 7.7], restores: 'hall', radius: 6, seconds: 2 },
    { kind: 'signal', name: 'Platform', at: [6, LOWER, -31], radius: 8, seconds: 14 },
    { kind: 'train', name: 'Last train', at: [0, LOWER, -41.55], turn: 180, from: [55, LOWER, -41.55] },
  ],
  spawns: [[-24, LOWER, -30]],
};
