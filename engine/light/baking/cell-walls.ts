// Finds the walls that part the corners of a cell. A pixel tests which side of each it is on, and takes no light from
// the probes behind. So no wall leaks, however thin it is beside the cell.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { CORNERS } from '../probe-grid.ts';
import type { Triangles } from './gather-triangles.ts';
import type { RayTree } from './ray-tree.ts';

/** Each two corners. A set of them is a number with a bit for each. */
const PAIRS = Array.from({ length: CORNERS * CORNERS }, (_, index) => [index >> 3, index & 7]).filter(
  ([one, other]) => one < other,
);
/** Triangles are one surface if their normals and their planes are this near. */
const SAME_WAY = 0.995;
const SAME_METRES = 0.02;
/** In square cells. Light blends around a smaller surface that it can pass, since a hard edge there would show. */
const LARGE_AREA = 3;
/** Metres by which a plane lies inside its wall, so that the floor at the wall's foot is clearly in front. */
const INSET = 0.04;
const MOST_WALLS = 6;

export interface Wall {
  readonly normal: ReadonlyVec3;
  /** `dot(normal, point)` for a point on the plane. */
  readonly offset: number;
  /** A bit for each corner. */
  readonly hiddenFromFront: number;
  readonly hiddenFromBack: number;
}

/** The triangles of one plane that lie between some corners. */
interface Surface {
  readonly normal: Vec3;
  readonly offset: number;
  readonly isTwoSided: boolean;
  readonly cornersInFront: number;
  pairs: number;
  area: number;
}

interface Plane {
  readonly triangle: number;
  readonly normal: Vec3;
  readonly point: Vec3;
}

type Corners = readonly (Vec3 | undefined)[];

export function findWalls(corners: Corners, spacing: number, triangles: Triangles, tree: RayTree): Wall[] {
  const surfaces = findSurfaces(corners, triangles, tree);
  if (surfaces.length === 0) return [];

  const large = surfaces.filter(({ area }) => area > LARGE_AREA * spacing * spacing);
  const wanted = pairsOf(large) | unconnectedPairs(corners, pairsOf(surfaces));
  const walls: Wall[] = [];

  for (let left = wanted; left !== 0 && walls.length < MOST_WALLS; ) {
    const gain = ({ pairs }: Surface): number => countBits(pairs & left);
    const [best] = surfaces.sort((one, other) => gain(other) - gain(one) || other.area - one.area);

    walls.push(wallOf(best, best.pairs & wanted));
    left &= ~best.pairs;
  }
  return walls;
}

function findSurfaces(corners: Corners, triangles: Triangles, tree: RayTree): Surface[] {
  const present = corners.filter((corner) => corner !== undefined);
  const extreme = (pick: typeof Math.min): Vec3 =>
    [0, 1, 2].map((axis) => pick(...present.map((corner) => corner[axis]))) as Vec3;
  const near = tree.near(extreme(Math.min), extreme(Math.max));
  const surfaces: Surface[] = [];
  const planes = near.map((triangle) => planeOf(triangles, triangle));

  for (const plane of planes) {
    const { triangle, normal, point } = plane;
    const offset = Vec3.dot(normal, point);
    const cornersInFront = corners.reduce(
      (bits, corner, index) => (corner && Vec3.dot(normal, corner) > offset ? bits | (1 << index) : bits),
      0,
    );
    const pairs = cornersInFront && blockedPairs(corners, cornersInFront, triangle, tree);
    if (pairs === 0) continue;

    const known = surfaces.find((surface) => surface.cornersInFront === cornersInFront && liesOn(surface, plane));
    if (known) known.pairs |= pairs;
    else
      surfaces.push({ normal, offset, isTwoSided: triangles.isTwoSided[triangle] > 0, cornersInFront, pairs, area: 0 });
  }

  for (const surface of surfaces) {
    for (const plane of planes) if (liesOn(surface, plane)) surface.area += triangles.areas[plane.triangle];
  }
  return surfaces;
}

function planeOf({ normals, corners }: Triangles, triangle: number): Plane {
  return {
    triangle,
    normal: Vec3.read(Vec3.create(), normals, triangle),
    point: Vec3.read(Vec3.create(), corners, triangle * 3),
  };
}

function liesOn({ normal, offset }: Surface, plane: Plane): boolean {
  return Vec3.dot(normal, plane.normal) > SAME_WAY && Math.abs(Vec3.dot(normal, plane.point) - offset) < SAME_METRES;
}

function blockedPairs(corners: Corners, cornersInFront: number, triangle: number, tree: RayTree): number {
  let pairs = 0;

  for (let pair = 0; pair < PAIRS.length; pair++) {
    const [one, other] = PAIRS[pair];
    const from = corners[one];
    const to = corners[other];
    if (!from || !to || ((cornersInFront >> one) & 1) === ((cornersInFront >> other) & 1)) continue;

    if (tree.distanceTo(triangle, from, Vec3.difference(to, from)) <= 1) pairs |= 1 << pair;
  }
  return pairs;
}

function pairsOf(surfaces: readonly Surface[]): number {
  return surfaces.reduce((all, { pairs }) => all | pairs, 0);
}

/** Those of the `blocked` pairs that have no way to each other by the other corners. */
function unconnectedPairs(corners: Corners, blocked: number): number {
  let groups = corners.map((_, corner) => corner);

  for (const [pair, [one, other]] of PAIRS.entries()) {
    const [kept, joined] = [groups[one], groups[other]];
    if (corners[one] && corners[other] && !((blocked >> pair) & 1))
      groups = groups.map((group) => (group === joined ? kept : group));
  }
  return (
    blocked &
    PAIRS.reduce((pairs, [one, other], pair) => (groups[one] === groups[other] ? pairs : pairs | (1 << pair)), 0)
  );
}

function wallOf({ normal, offset, isTwoSided, cornersInFront }: Surface, pairs: number): Wall {
  const ends = PAIRS.reduce(
    (bits, [one, other], pair) => ((pairs >> pair) & 1 ? bits | (1 << one) | (1 << other) : bits),
    0,
  );

  return {
    normal,
    offset: isTwoSided ? offset : offset - INSET,
    hiddenFromFront: ends & ~cornersInFront,
    hiddenFromBack: ends & cornersInFront,
  };
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}
