// Writes the walls and pockets of every cell in the form that shaders read: see `WALL`.

import { Vec3 } from '../../math/vector.ts';
import {
  CORNERS,
  cornerOffsets,
  POCKET_REACH,
  type ProbeGrid,
  probeCount,
  ROLE,
  stepsTo,
  WALL,
} from '../probe-grid.ts';
import { findPockets, type Pocket } from './cell-pockets.ts';
import { buriedCorners, type Cell, findWalls, type Wall } from './cell-walls.ts';
import { type FlatSurface, flatSurfaces, heightOver, insetPlane, isLarge, type Plane } from './flat-surfaces.ts';
import type { Triangles } from './gather-triangles.ts';
import type { ProbePlaces } from './place-probes.ts';
import type { RayTree } from './ray-tree.ts';

/** Takes a plane to 16 bits, with room for an offset of four cells. */
const PLANE_SCALE = 0x2000;
const MOST_CROSSING = 12;
/** Metres past its sides that a cell is read from. */
const CELL_MARGIN = 0.02;

/** A plane, and the third word of its texel. */
type Entry = readonly [plane: Plane, meaning: number];

export function wallTexels(grid: ProbeGrid, places: ProbePlaces, triangles: Triangles, tree: RayTree): Uint32Array {
  const surfaceOf = flatSurfaces(triangles);
  const offsets = cornerOffsets(grid);
  const words = new Array<number>(probeCount(grid) * WALL.words).fill(0);

  function cellAt(first: number, steps: Vec3): Cell {
    const middle = Vec3.moved(grid.origin, Vec3.sum(steps, [0.5, 0.5, 0.5]), grid.spacing);
    const corners = offsets.map((offset) => places[first + offset]);
    const min = Vec3.moved(middle, [1, 1, 1], -grid.spacing / 2);
    const max = Vec3.moved(middle, [1, 1, 1], grid.spacing / 2);
    const surfaces = new Map<FlatSurface, number[]>();

    for (const corner of corners) {
      for (let axis = 0; corner && axis < 3; axis++) {
        min[axis] = Math.min(min[axis], corner[axis]);
        max[axis] = Math.max(max[axis], corner[axis]);
      }
    }
    for (const triangle of tree.near(min, max)) {
      const known = surfaces.get(surfaceOf[triangle]);

      if (known) known.push(triangle);
      else surfaces.set(surfaceOf[triangle], [triangle]);
    }

    const crossing = [...surfaces.keys()]
      .filter((surface) => isLarge(surface) && Math.abs(heightOver(surface, middle)) < reachAlong(surface, grid))
      .sort((one, other) => other.area - one.area)
      .slice(0, MOST_CROSSING);
    return { steps, middle, corners, surfaces, crossing };
  }

  for (let first = 0; first < probeCount(grid); first++) {
    const steps = stepsTo(grid, first);
    if (steps.some((step, axis) => step === grid.counts[axis] - 1)) continue;

    const cell = cellAt(first, steps);
    const buried = buriedCorners(cell);
    const walls = findWalls(cell, tree);
    const pockets = findPockets(cell, walls, { grid, places, triangles, tree, surfaceOf });
    const entries = [...walls.map(entryOf), ...pockets.flatMap(entriesOf)];
    let at = first * WALL.words;

    words[at + WALL.meaning] = buried | (buried << CORNERS);
    for (const [index, [plane, meaning]] of entries.entries()) {
      if (index > 0) {
        words[at + WALL.next] = words.length / WALL.words;
        at = words.push(0, 0, 0, 0) - WALL.words;
      }
      [words[at + WALL.plane], words[at + WALL.plane + 1]] = planeWords(plane, cell.middle, grid.spacing);
      words[at + WALL.meaning] |= meaning;
    }
  }

  const lineWords = WALL.perLine * WALL.words;
  const texels = new Uint32Array(Math.ceil(words.length / lineWords) * lineWords);
  texels.set(words);
  return texels;
}

/** From a cell's middle to its farthest corner, along the plane's normal. */
function reachAlong({ normal }: Plane, { spacing }: ProbeGrid): number {
  return (normal.reduce((sum, part) => sum + Math.abs(part), 0) * spacing) / 2 + CELL_MARGIN;
}

function entryOf({ surface, hiddenFromFront, hiddenFromBack }: Wall): Entry {
  return [insetPlane(surface), hiddenFromFront | (hiddenFromBack << CORNERS)];
}

function entriesOf({ sides, steps }: Pocket): Entry[] {
  const borrowed = steps.reduce((bits, step, axis) => bits | ((step + POCKET_REACH) << (3 * axis)), 0);
  return sides.map((side) => [side, (side === sides.at(-1) ? ROLE.lastSide + borrowed : ROLE.side) << (2 * CORNERS)]);
}

function planeWords(plane: Plane, middle: Vec3, spacing: number): [number, number] {
  const height = heightOver(plane, middle);
  const [x, y, z, offset] = [...plane.normal, height / spacing].map((part) => Math.round(part * PLANE_SCALE) & 0xffff);

  return [x | (y << 16), z | (offset << 16)];
}
