// Finds a start for a glTF that marks none: open ground on the main floor, near the middle and looking towards it.

import { atan2 } from '../../math/trig.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { Bounds } from '../../physics/bounds.ts';
import { groupBy } from '../group-by.ts';
import { isScenery } from '../list-objects.ts';
import type { LevelObject } from '../object.ts';
import { RADIANS_PER_DEGREE } from '../reading/make-object.ts';
import { rounded } from './placement.ts';
import { castGrid, type Hit, placeSolid, touchesBox, type WorldMesh } from './world-triangles.ts';

/** The ground is sampled on a square grid with this many places along a side. */
const SAMPLES = 64;
/** In metres. Further out there is mostly backdrop. */
const WIDEST_SEARCH = 128;
const NARROWEST_SEARCH = 16;
const HEADROOM = 2.2;
/** The free space that is wanted all round, and what will do in a narrow level. */
const CLEARANCES = [3, 1, 0.4];
/** Lower things are stepped over. */
const STEP = 0.3;
/** The upward part of a floor's normal. */
const LEAST_FLATNESS = 0.95;
/** Of the places on a floor, so many are tried for each clearance. */
const MOST_TRIES = 48;

/** Strictly, a floor is level and faces up, and is not under the top of a solid with no underside between. */
function floorsOf(column: readonly Hit[], isStrict: boolean): Vec3[] {
  const hits = column.toSorted((a, b) => a.at[1] - b.at[1]);

  return hits.flatMap(({ at, up }) => {
    const above = hits.find((hit) => hit.at[1] > at[1] + 0.01);
    const isOpen = !above || (above.at[1] > at[1] + HEADROOM && (above.up < 0 || !isStrict));
    const isFloor = isStrict ? up > LEAST_FLATNESS : Math.abs(up) > Math.SQRT1_2;

    return isFloor && isOpen ? [at] : [];
  });
}

/** Of the large storeys, the one that most objects stand on, or else the lowest: so neither a roof nor the sea. */
function mainFloor(places: readonly Vec3[], meshes: readonly WorldMesh[]): Vec3[] {
  const storeyAt = (height: number): number => Math.round(height / HEADROOM);
  const standing = groupBy(meshes, ({ bounds }) => storeyAt(bounds.center[1] - bounds.half[1]));
  const countOn = (storey: number): number =>
    standing.get(storey)?.filter(({ bounds }) => bounds.half[1] > STEP).length ?? 0;

  const storeys = [...groupBy(places, (at) => storeyAt(at[1]))];
  const largest = Math.max(...storeys.map(([, floor]) => floor.length));
  const large = storeys.filter(([, floor]) => floor.length >= largest / 2);

  return large.sort(([a], [b]) => countOn(b) - countOn(a) || a - b)[0]?.[1] ?? [];
}

function firstClear(meshes: readonly WorldMesh[], places: readonly Vec3[]): Vec3 | undefined {
  for (const clearance of CLEARANCES) {
    const half: Vec3 = [clearance, (HEADROOM - STEP) / 2, clearance];
    const boxes = places.map((at) => ({ at, half, center: Vec3.raised(at, STEP + half[1]) }));

    const clear = boxes.find((box) => !meshes.some((mesh) => touchesBox(mesh, box)));
    if (clear) return clear.at;
  }
  return undefined;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** A square around the object that is most in the middle. A sea or a sky has no say, unless there is nothing else. */
function searchArea(all: readonly Bounds[]): { middle: ReadonlyVec3; width: number } {
  const small = all.filter(({ half }) => Math.max(...half) < WIDEST_SEARCH / 2);
  const boxes = small.length > 0 ? small : all;
  const mean = [0, 1, 2].map((axis) => median(boxes.map(({ center }) => center[axis])));

  const [{ center: middle }] = boxes.toSorted(
    (a, b) => Vec3.distanceXZ(a.center, mean) - Vec3.distanceXZ(b.center, mean),
  );
  const width = boxes.reduce(
    (most, { center, half }) =>
      Math.max(most, ...[0, 2].map((at) => 2 * (Math.abs(center[at] - middle[at]) + half[at]))),
    NARROWEST_SEARCH,
  );
  return { middle, width: Math.min(width, WIDEST_SEARCH) };
}

/** Undefined if there is no fixed ground within `reach`. */
export function findStart(objects: readonly LevelObject[], reach: number): { at: Vec3; turn: number } | undefined {
  const meshesOf = (object: LevelObject): WorldMesh[] =>
    object.prefab.solids?.map((solid) => placeSolid(solid, object)) ?? [];
  const fixed = objects.filter(isScenery).flatMap(meshesOf);
  const all = [...fixed, ...objects.filter((object) => !isScenery(object)).flatMap(meshesOf)];
  if (fixed.length === 0) return undefined;

  const { middle, width } = searchArea(fixed.map(({ bounds }) => bounds));
  const columns = castGrid(fixed, { middle, width, lines: SAMPLES });
  const isInReach = (at: Vec3): boolean => at.every((part) => Math.abs(part) < reach);
  const floorOf = (isStrict: boolean): Vec3[] =>
    mainFloor(columns.flatMap((hits) => floorsOf(hits, isStrict)).filter(isInReach), all);

  const strict = floorOf(true);
  const places = strict.length > 0 ? strict : floorOf(false);
  places.sort((a, b) => Vec3.distanceXZ(a, middle) - Vec3.distanceXZ(b, middle));

  // The tries lie ever further apart, from the middle to the rim.
  const tries = Array.from({ length: MOST_TRIES }, (_, index) => index / MOST_TRIES).flatMap((share) => {
    const place = places[Math.floor(share * share * places.length)];
    return place ? [place] : [];
  });
  const at = firstClear(all, tries) ?? places[0];
  if (!at) return undefined;

  const turn = Math.round(atan2(at[0] - middle[0], at[2] - middle[2]) / RADIANS_PER_DEGREE) + 0;
  return { at: at.map(rounded) as Vec3, turn };
}
