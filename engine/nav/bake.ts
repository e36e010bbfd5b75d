// Makes a navigation mesh from a level's triangles, and remembers the last few so that a restart is quick.

import { cos } from '../math/trig.ts';
import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { NavMesh } from './nav-mesh.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import { type Polygon, recastPolygons, type TriangleSoup, type Walker } from './recast-polygons.ts';

/** The walker's size and abilities, and which ground to keep. */
export interface BakeOptions extends Partial<Walker> {
  /** Keeps only the ground that can be walked to from these places, and so drops roofs and the insides of solids. */
  readonly from?: readonly ReadonlyVec3[];
}

interface Bake {
  readonly soup: TriangleSoup;
  readonly options: string;
  readonly mesh: NavMesh;
}

const DEFAULT_WALKER: Walker = { radius: 0.4, height: 1.8, climb: 0.3, slopeDegrees: 45 };
const REMEMBERED_BAKES = 3;
/** How far a place in `from` may be from the ground, in metres. */
const START_REACH = 30;

/** Newest first. A mesh depends on nothing but what it is stored under, so this is a cache and not state. */
const recentBakes: Bake[] = [];

function sameNumbers(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

/** The triangles that are level enough to stand on, nine numbers each. */
function groundTriangles({ positions, indices }: TriangleSoup, slopeDegrees: number): number[] {
  const leastUpward = cos((slopeDegrees * Math.PI) / 180);
  const ground: number[] = [];

  for (let index = 0; index < indices.length; index += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => Vec3.read(Vec3.create(), positions, indices[index + corner]));
    if (!Number.isFinite(Vec3.dot(a, b) + Vec3.dot(b, c))) {
      throw new Error(`Triangle ${index / 3} has a corner that is missing or not a number. Check its indices.`);
    }

    const normal = Vec3.crossProduct(Vec3.difference(b, a), Vec3.difference(c, a));
    if (normal[1] > leastUpward * Vec3.length(normal)) ground.push(...a, ...b, ...c);
  }
  return ground;
}

function keepReachable(polygons: Polygon[], ground: number[], from: readonly ReadonlyVec3[]): Polygon[] {
  const whole = new NavMesh(polygons, ground);
  const starts = from.map((place) => new NavPoint().read(place)).filter((start) => whole.locate(start, START_REACH));
  if (starts.length === 0) {
    throw new Error(
      `There is no walkable ground within ${START_REACH} m of the start, [${from[0].join(', ')}]. ` +
        'Move the start, or put a floor under it.',
    );
  }

  let count = 0;
  const newIndices = polygons.map((_, index) =>
    starts.some((start) => whole.connected(start.polygon, index)) ? count++ : NO_POLYGON,
  );
  return polygons
    .filter((_, index) => newIndices[index] !== NO_POLYGON)
    .map((polygon) => ({ ...polygon, neighbours: polygon.neighbours.map((index) => newIndices[index] ?? NO_POLYGON) }));
}

async function bake(soup: TriangleSoup, { from, ...given }: BakeOptions): Promise<NavMesh> {
  const walker = { ...DEFAULT_WALKER, ...given };
  const ground = groundTriangles(soup, walker.slopeDegrees);
  const polygons = await recastPolygons(soup, ground, walker);

  if (polygons.length === 0) {
    throw new Error(
      'The level has no walkable ground. Add a fixed floor a few metres wide, ' +
        `no steeper than ${walker.slopeDegrees}° and with ${walker.height} m of headroom.`,
    );
  }
  return new NavMesh(from?.length ? keepReachable(polygons, ground, from) : polygons, ground);
}

/** Bakes a navigation mesh. The first call loads Recast; the same input always gives the same mesh. */
export async function bakeNavMesh(geometry: TriangleSoup, options: BakeOptions = {}): Promise<NavMesh> {
  const optionsText = JSON.stringify(options);
  const known = recentBakes.find(
    ({ soup, options }) =>
      options === optionsText &&
      sameNumbers(soup.positions, geometry.positions) &&
      sameNumbers(soup.indices, geometry.indices),
  );
  if (known) return known.mesh;

  const soup = { positions: geometry.positions.slice(), indices: geometry.indices.slice() };
  const mesh = await bake(soup, options);
  recentBakes.unshift({ soup, options: optionsText, mesh });
  recentBakes.splice(REMEMBERED_BAKES);
  return mesh;
}
