// Finds the walls that part the corners of a cell. A pixel tests which side of each it is on, and takes no light from
// the probes behind. So no wall leaks, however thin it is beside the cell.

import { Vec3 } from '../../math/vector.ts';
import { ALL_CORNERS, CORNERS } from '../probe-grid.ts';
import { type FlatSurface, heightOver, isLarge } from './flat-surfaces.ts';
import type { RayTree } from './ray-tree.ts';

/** Each two corners. A set of them is a number with a bit for each. */
const PAIRS = Array.from({ length: CORNERS * CORNERS }, (_, index) => [index >> 3, index & 7]).filter(
  ([one, other]) => one < other,
);
const MOST_WALLS = 6;
/** Square metres. A wider surface hides probes even where there is a way round it, as beside a door. */
const WIDE_AREA = 6;
const PARALLEL = 0.99;

export interface Cell {
  /** To its first probe. */
  readonly steps: Vec3;
  readonly middle: Vec3;
  /** The places of its probes. A buried one has none. */
  readonly corners: readonly (Vec3 | undefined)[];
  /** The surfaces in and around it, each with its triangles there. */
  readonly surfaces: ReadonlyMap<FlatSurface, readonly number[]>;
  /** The large ones whose planes pass through it, the largest first. */
  readonly crossing: readonly FlatSurface[];
}

export interface Wall {
  readonly surface: FlatSurface;
  /** A bit for each corner. */
  readonly hiddenFromFront: number;
  readonly hiddenFromBack: number;
}

/** A surface, and the pairs of corners that it lies between. */
interface Blocker {
  readonly surface: FlatSurface;
  readonly pairs: number;
}

/** A bit for each. */
export function cornersInFront({ corners }: Cell, surface: FlatSurface): number {
  let bits = 0;

  for (const [index, corner] of corners.entries()) if (corner && heightOver(surface, corner) > 0) bits |= 1 << index;
  return bits;
}

export function buriedCorners({ corners }: Cell): number {
  return corners.reduce((bits, corner, index) => (corner ? bits : bits | (1 << index)), 0);
}

/** Light blends around clutter and pillars that it can pass, since a hard edge there would show. */
export function findWalls(cell: Cell, tree: RayTree): Wall[] {
  const all = Array.from(cell.surfaces.keys(), (surface) => ({ surface, pairs: blockedPairs(cell, surface, tree) }));
  const blockers = all.filter(({ pairs }) => pairs !== 0);
  if (blockers.length === 0) return [];

  const large = blockers.filter(({ surface }) => isLarge(surface));
  const groups = connectedGroups(cell, pairsOf(blockers));
  const wanted =
    pairsOf(large.filter(({ surface }) => surface.area > WIDE_AREA)) | (pairsOf(blockers) & pairsBetween(groups));
  const walls: Wall[] = [];

  for (let left = wanted; left !== 0 && walls.length < MOST_WALLS; ) {
    const gain = ({ pairs }: Blocker): number => countBits(pairs & left);
    const choice = pairsOf(large) & left ? large : blockers;
    const [best] = choice.sort((one, other) => gain(other) - gain(one) || other.surface.area - one.surface.area);

    walls.push(wallOf(cell, best.surface, best.pairs & wanted, groups));
    left &= ~best.pairs;
  }

  // At a house's corner one wall may part all the probes, and yet its plane runs on past the other wall.
  for (const surface of cell.crossing) {
    const wall = wallOf(cell, surface, 0, groups);
    const isKnown = walls.some(
      (known) =>
        Math.abs(Vec3.dot(known.surface.normal, surface.normal)) > PARALLEL &&
        endsOf(wall) === (endsOf(wall) & endsOf(known)),
    );

    if (endsOf(wall) !== 0 && !isKnown && walls.length < MOST_WALLS) walls.push(wall);
  }
  return walls;
}

function endsOf({ hiddenFromFront, hiddenFromBack }: Wall): number {
  return hiddenFromFront | hiddenFromBack;
}

function blockedPairs(cell: Cell, surface: FlatSurface, tree: RayTree): number {
  const inFront = cornersInFront(cell, surface);
  const triangles = cell.surfaces.get(surface) ?? [];
  let pairs = 0;

  for (let pair = 0; inFront !== 0 && pair < PAIRS.length; pair++) {
    const [one, other] = PAIRS[pair];
    const from = cell.corners[one];
    const to = cell.corners[other];
    if (!from || !to || ((inFront >> one) & 1) === ((inFront >> other) & 1)) continue;

    const between = Vec3.difference(to, from);
    if (triangles.some((triangle) => tree.distanceTo(triangle, from, between) <= 1)) pairs |= 1 << pair;
  }
  return pairs;
}

function pairsOf(blockers: readonly Blocker[]): number {
  return blockers.reduce((all, { pairs }) => all | pairs, 0);
}

/** The sets of corners that have a way to each other, if only by the other corners. */
function connectedGroups({ corners }: Cell, blocked: number): number[] {
  let groups = corners.map((corner, index) => (corner ? 1 << index : 0));

  for (const [pair, [one, other]] of PAIRS.entries()) {
    const joined = groups[one] | groups[other];
    if (corners[one] && corners[other] && !((blocked >> pair) & 1))
      groups = groups.map((group) => (group & joined ? joined : group));
  }
  return [...new Set(groups)].filter(Boolean);
}

function pairsBetween(groups: readonly number[]): number {
  const isWithin = ([one, other]: readonly number[]): boolean =>
    groups.some((group) => (group >> one) & (group >> other) & 1);
  return PAIRS.reduce((pairs, ends, pair) => (isWithin(ends) ? pairs : pairs | (1 << pair)), 0);
}

/** It parts the `pairs`, and hides each group that lies wholly on one side if there are corners on the other. */
function wallOf(cell: Cell, surface: FlatSurface, pairs: number, groups: readonly number[]): Wall {
  const inFront = cornersInFront(cell, surface);
  const isBetween = inFront !== 0 && (inFront | buriedCorners(cell)) !== ALL_CORNERS;
  let ends = 0;

  for (const [pair, [one, other]] of PAIRS.entries()) if ((pairs >> pair) & 1) ends |= (1 << one) | (1 << other);
  for (const group of isBetween ? groups : [])
    if ((group & inFront) === 0 || (group & inFront) === group) ends |= group;
  return { surface, hiddenFromFront: ends & ~inFront, hiddenFromBack: ends & inFront };
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}
