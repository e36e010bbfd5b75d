// The whole bake, from triangles to plain arrays. It runs in a worker where there is one.
//
// The tiled bake finds every route. A level for which the bake in one piece does as well gets that one's mesh, which has
// fewer polygons and keeps the numbers that replays of the level have stored.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import { bakedLayout } from '../layout.ts';
import { type Baked, type MeshData, meshDataOf, type Walker } from '../mesh-data.ts';
import { NavMesh } from '../nav-mesh.ts';
import { NavPoint, NO_POLYGON } from '../nav-point.ts';
import { findLoss } from './find-loss.ts';
import { bakeInOnePiece } from './one-piece.ts';
import { loadRecast } from './recast.ts';
import { bakeInTiles } from './tiled.ts';
import { Facing, readTriangles, type TriangleSoup } from './triangles.ts';

export interface BakeJob {
  readonly soup: TriangleSoup;
  readonly given: Partial<Walker>;
  readonly from: readonly ReadonlyVec3[];
}

/** It steps and climbs as a default `Character` does. */
const DEFAULT_WALKER: Walker = { radius: 0.4, height: 1.8, climb: 0.35, slopeDegrees: 46 };
/** Keeps ground that is exactly as steep as allowed from being lost to rounding. */
const SLOPE_SLACK = 0.02;
/** How far a place in `from` may be from the ground, in metres. */
const START_REACH = 30;
/** A level with more polygons than this is too intricate to try in one piece. */
const MAX_CHECKED_POLYGONS = 20_000;

/** A mesh, and the polygons that it was made of. */
interface Candidate {
  readonly baked: Baked;
  readonly mesh: NavMesh;
}

function candidateOf(baked: Baked): Candidate {
  return { baked, mesh: new NavMesh(bakedLayout(meshDataOf(baked))) };
}

/** The mesh of the ground that can be walked to from these places, or undefined if none is near any. */
function reachableMesh(baked: Baked, from: readonly ReadonlyVec3[]): Candidate | undefined {
  const whole = candidateOf(baked);
  if (from.length === 0) return whole;

  const { mesh } = whole;
  const { islands } = mesh.layout;
  const starts = from.map((place) => new NavPoint().read(place)).filter((start) => mesh.locate(start, START_REACH));
  const kept = new Set(starts.map((start) => islands[start.polygon]));
  if (kept.size === 0) return undefined;

  let count = 0;
  const newIndices = islands.map((island) => (kept.has(island) ? count++ : NO_POLYGON));
  const polygons = baked.polygons
    .filter((_, index) => newIndices[index] !== NO_POLYGON)
    .map((polygon) => ({ ...polygon, neighbours: polygon.neighbours.map((index) => newIndices[index] ?? NO_POLYGON) }));
  return candidateOf({ ...baked, polygons });
}

export async function bakeBest({ soup, given, from }: BakeJob): Promise<Candidate> {
  const walker = { ...DEFAULT_WALKER, ...given };
  const slopeDegrees = Math.min(90, walker.slopeDegrees + SLOPE_SLACK);
  const triangles = readTriangles(soup, slopeDegrees);
  const hasGround = triangles.facings.includes(Facing.ground);
  const tiled = hasGround ? bakeInTiles(await loadRecast(), triangles, { ...walker, slopeDegrees }) : undefined;

  if (!tiled?.polygons.length) {
    throw new Error(
      'The level has no walkable ground. Add a fixed floor a few metres wide, ' +
        `no steeper than ${walker.slopeDegrees}° and with ${walker.height} m of headroom.`,
    );
  }

  const fine = reachableMesh(tiled, from);
  if (!fine) {
    throw new Error(
      `There is no walkable ground within ${START_REACH} m of the start, [${from[0].join(', ')}]. ` +
        'Move the start, or put a floor under it.',
    );
  }

  const whole = tiled.polygons.length <= MAX_CHECKED_POLYGONS && bakeInOnePiece(await loadRecast(), soup, given);
  const coarse = whole && reachableMesh(whole, from);
  return coarse && !findLoss(coarse.mesh, fine.mesh) ? coarse : fine;
}

export async function runBake(job: BakeJob): Promise<MeshData> {
  return (await bakeBest(job)).mesh.layout.data;
}
