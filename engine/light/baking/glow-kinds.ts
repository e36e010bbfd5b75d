// Tells how each triangle's glow is baked: as lamps, or by the rays that hit it.

import { Vec3 } from '../../math/vector.ts';
import { distanceOutside, type ProbeGrid } from '../probe-grid.ts';
import type { Triangles } from './gather-triangles.ts';

export const GLOW = { none: 0, byRays: 1, asLamps: 2 } as const;

/** Few rays would hit something small that glows brighter than this, so it is made a lamp. */
const BRIGHT_GLOW = 1.5;
/** Enough rays hit more square metres than this in one block. As lamps they would be too many, and each end too soon. */
const MOST_LAMP_AREA = 16;
const BLOCK_METRES = 8;

/** By triangle. Outside the grid there are no patches to make lamps of. */
export function glowKinds({ count, corners, areas, glows }: Triangles, grid: ProbeGrid): Uint8Array {
  const cornersOf = (triangle: number): Vec3[] =>
    [0, 1, 2].map((corner) => Vec3.read(Vec3.create(), corners, triangle * 3 + corner));
  const kinds = new Uint8Array(count);
  const blocks = new Map<string, number[]>();

  function blockOf(triangle: number): string {
    const middle = Vec3.scaled(
      cornersOf(triangle).reduce((sum, corner) => Vec3.sum(sum, corner)),
      1 / 3,
    );
    return middle.map((metres) => Math.floor(metres / BLOCK_METRES)).join();
  }

  for (let triangle = 0; triangle < count; triangle++) {
    const most = Math.max(glows[triangle * 3], glows[triangle * 3 + 1], glows[triangle * 3 + 2]);

    if (most > 0) kinds[triangle] = GLOW.byRays;
    if (!(most > BRIGHT_GLOW) || cornersOf(triangle).some((corner) => distanceOutside(grid, corner) > 1)) continue;

    const block = blockOf(triangle);
    const members = blocks.get(block) ?? [];

    members.push(triangle);
    blocks.set(block, members);
  }
  for (const members of blocks.values()) {
    const area = members.reduce((sum, triangle) => sum + areas[triangle], 0);
    if (area <= MOST_LAMP_AREA) for (const triangle of members) kinds[triangle] = GLOW.asLamps;
  }
  return kinds;
}
