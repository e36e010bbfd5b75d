// Finds the spaces in a cell that see none of its probes, such as the tip of a room's corner. Any of the cell's probes
// would light one through a wall, so it borrows a probe from a cell nearby.

import { Vec3 } from '../../math/vector.ts';
import { ALL_CORNERS, POCKET_REACH, type ProbeGrid } from '../probe-grid.ts';
import { buriedCorners, type Cell, cornersInFront, type Wall } from './cell-walls.ts';
import { type FlatSurface, flipped, heightOver, insetPlane, isLarge, type Plane } from './flat-surfaces.ts';
import type { Triangles } from './gather-triangles.ts';
import type { ProbePlaces } from './place-probes.ts';
import { MISSED, type RayTree } from './ray-tree.ts';

/** Two walls and a floor. */
const MOST_SIDES = 3;
const MOST_POCKETS = 4;
/** Metres by which a surface must stand out from another to make a corner with it. */
const LEAST_HEIGHT = 0.02;
const PROJECTIONS = 12;
/** In cells: how far inside a solid the point that stands for a pocket may be. */
const DEEPEST_START = 0.6;
const SPAN = 2 * POCKET_REACH + 2;
const MIDDLE: Vec3 = [0.5, 0.5, 0.5];
/** From a cell's first probe to those around it, the nearest first. */
const NEIGHBOURS = Array.from(
  { length: SPAN ** 3 },
  (_, index) => [1, SPAN, SPAN * SPAN].map((stride) => (Math.floor(index / stride) % SPAN) - POCKET_REACH) as Vec3,
).sort((one, other) => Vec3.distance(one, MIDDLE) - Vec3.distance(other, MIDDLE));

export interface Pocket {
  /** It lies in front of all of them. */
  readonly sides: readonly Plane[];
  /** From the cell's first probe to the one that it borrows. */
  readonly steps: Vec3;
}

interface Surroundings {
  readonly grid: ProbeGrid;
  readonly places: ProbePlaces;
  readonly triangles: Triangles;
  readonly tree: RayTree;
  /** By triangle. */
  readonly surfaceOf: readonly FlatSurface[];
}

export function findPockets(cell: Cell, walls: readonly Wall[], surroundings: Surroundings): Pocket[] {
  const spaces = [...emptyCorners(cell, surroundings), ...cutOffSpaces(walls, buriedCorners(cell), [])];

  return spaces
    .flatMap((sides) => {
      const steps = probeFor(cell, sides, surroundings);
      return steps ? { sides, steps } : [];
    })
    .slice(0, MOST_POCKETS);
}

/** Where the walls together hide every corner. `sides` lead to a space from which those that are `hidden` are. */
function cutOffSpaces(
  [wall, ...others]: readonly Wall[],
  hidden: number,
  sides: readonly Plane[],
): (readonly Plane[])[] {
  if (hidden === ALL_CORNERS) return sides.length > 0 ? [sides] : [];
  if (!wall) return [];

  const plane = insetPlane(wall.surface);
  return [
    ...cutOffSpaces(others, hidden | wall.hiddenFromFront, [...sides, plane]),
    ...cutOffSpaces(others, hidden | wall.hiddenFromBack, [...sides, flipped(plane)]),
  ];
}

/** Hollow corners between large surfaces, with none of the cell's probes in them. No two probes tell of their walls. */
function emptyCorners(cell: Cell, { triangles }: Surroundings): Plane[][] {
  const { crossing } = cell;

  function standsOut(surface: FlatSurface, from: FlatSurface): boolean {
    const corners = (cell.surfaces.get(surface) ?? []).flatMap((triangle) =>
      [0, 1, 2].map((corner) => triangle * 3 + corner),
    );
    return corners.some(
      (corner) => heightOver(from, Vec3.read(Vec3.create(), triangles.corners, corner)) > LEAST_HEIGHT,
    );
  }

  function makesCorner(sides: readonly FlatSurface[], other: FlatSurface): boolean {
    return sides.every((side) => standsOut(side, other) && standsOut(other, side));
  }

  /** `held` has a bit for each corner that is in front of all the `sides`. */
  function withMoreSides(
    sides: readonly FlatSurface[],
    held: number,
    candidates: readonly FlatSurface[],
  ): (readonly FlatSurface[])[] {
    if (held === 0) return [sides];
    if (sides.length === MOST_SIDES) return [];

    return candidates.flatMap((next, index) => {
      const left = held & cornersInFront(cell, next);
      return left !== held && makesCorner(sides, next)
        ? withMoreSides([...sides, next], left, candidates.slice(index + 1))
        : [];
    });
  }

  return withMoreSides([], ALL_CORNERS, crossing).map(([...sides]) => {
    // With the room's other walls, so that the borrowed probe is not from behind one of those.
    for (const other of crossing) if (makesCorner(sides, other)) sides.push(other);
    return sides.map(insetPlane);
  });
}

/** The steps to the nearest probe that is in the same space. Undefined if there is none, or no such space in the cell. */
function probeFor(cell: Cell, sides: readonly Plane[], surroundings: Surroundings): Vec3 | undefined {
  const { grid, places } = surroundings;
  const inside = pointWithin(cell, sides, grid);
  if (!inside) return undefined;

  return NEIGHBOURS.find((further) => {
    const [x, y, z] = Vec3.sum(cell.steps, further);
    const isCell = [x, y, z].every((step, axis) => step >= 0 && step < grid.counts[axis] - 1);
    const place = isCell && places[x + grid.counts[0] * (y + grid.counts[1] * z)];

    return place && sides.every((side) => heightOver(side, place) > 0) && !hasWallBetween(inside, place, surroundings);
  });
}

/** Moves the cell's middle in front of each side in turn, and back into the cell, until it is in front of all. */
function pointWithin({ middle }: Cell, sides: readonly Plane[], { spacing }: ProbeGrid): Vec3 | undefined {
  // A little past the cell, so that a mere sliver of it is found too.
  const reach = spacing * 0.6;
  let point = middle;

  for (let round = 0; round < PROJECTIONS; round++) {
    for (const side of sides)
      point = Vec3.moved(point, side.normal, Math.max(2 * LEAST_HEIGHT - heightOver(side, point), 0));
    point = point.map((part, axis) => Math.min(Math.max(part, middle[axis] - reach), middle[axis] + reach)) as Vec3;

    if (sides.every((side) => heightOver(side, point) > 0)) return point;
  }
  return undefined;
}

/** Clutter does not count. `from` may lie inside a solid, and then the face by which it is left does not either. */
function hasWallBetween(from: Vec3, probe: Vec3, surroundings: Surroundings): boolean {
  const isBeyond = (surface: FlatSurface): boolean =>
    heightOver(surface, from) < -DEEPEST_START * surroundings.grid.spacing;

  return (
    largeSurfacesOn(from, probe, surroundings).some((surface) => surface.isTwoSided || heightOver(surface, from) > 0) ||
    largeSurfacesOn(probe, from, surroundings).some(isBeyond)
  );
}

function largeSurfacesOn(from: Vec3, to: Vec3, { tree, surfaceOf }: Surroundings): FlatSurface[] {
  const direction = Vec3.normalized(Vec3.difference(to, from));
  const length = Vec3.distance(from, to);
  const surfaces: FlatSurface[] = [];

  for (let gone = 0; gone < length; gone += tree.distance + LEAST_HEIGHT) {
    const hit = tree.cast(Vec3.moved(from, direction, gone), direction, length - gone);
    if (hit !== MISSED && isLarge(surfaceOf[hit])) surfaces.push(surfaceOf[hit]);
  }
  return surfaces;
}
