// Writes the walls of every cell in the form that shaders read.

import { Vec3 } from '../../math/vector.ts';
import { CORNERS, cornerOffsets, type ProbeGrid, probeCount, stepsTo, WALL } from '../probe-grid.ts';
import { findWalls, type Wall } from './cell-walls.ts';
import type { Triangles } from './gather-triangles.ts';
import type { ProbePlaces } from './place-probes.ts';
import type { RayTree } from './ray-tree.ts';

/** Takes a plane to 16 bits, with room for an offset of four cells. */
const PLANE_SCALE = 0x2000;
const NO_WALL: Wall = { normal: [0, 0, 0], offset: 0, hiddenFromFront: 0, hiddenFromBack: 0 };

export function wallTexels(grid: ProbeGrid, places: ProbePlaces, triangles: Triangles, tree: RayTree): Uint32Array {
  const count = probeCount(grid);
  const offsets = cornerOffsets(grid);
  const words = new Array<number>(count * WALL.words).fill(0);

  for (let cell = 0; cell < count; cell++) {
    const steps = stepsTo(grid, cell);
    if (steps.some((step, axis) => step === grid.counts[axis] - 1)) continue;

    const corners = offsets.map((offset) => places[cell + offset]);
    const buried = corners.reduce((bits, corner, index) => (corner ? bits : bits | (1 << index)), 0);
    const middle = Vec3.moved(grid.origin, Vec3.sum(steps, [0.5, 0.5, 0.5]), grid.spacing);
    const [first = NO_WALL, ...others] = findWalls(corners, grid.spacing, triangles, tree);
    let at = cell * WALL.words;

    for (const wall of [first, ...others]) {
      const plane = [...wall.normal, (Vec3.dot(wall.normal, middle) - wall.offset) / grid.spacing];
      const [x, y, z, offset] = plane.map((part) => Math.round(part * PLANE_SCALE) & 0xffff);

      if (wall !== first) {
        words[at + WALL.next] = words.length / WALL.words;
        at = words.push(0, 0, 0, 0) - WALL.words;
      }
      words[at + WALL.plane] = x | (y << 16);
      words[at + WALL.plane + 1] = z | (offset << 16);
      words[at + WALL.hidden] = wall.hiddenFromFront | buried | ((wall.hiddenFromBack | buried) << CORNERS);
    }
  }

  const lineWords = WALL.perLine * WALL.words;
  const texels = new Uint32Array(Math.ceil(words.length / lineWords) * lineWords);
  texels.set(words);
  return texels;
}
