// Runs Recast over triangles and copies its polygons out of WebAssembly. The only importer of Recast.

import type { RecastPolyMesh, RecastPolyMeshDetail } from '@recast-navigation/core';
import { NO_POLYGON } from './nav-point.ts';

/** Triangles that face outwards when their corners run anticlockwise. */
export interface TriangleSoup {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

/** Who walks on the mesh, in metres. */
export interface Walker {
  readonly radius: number;
  readonly height: number;
  /** The highest step. */
  readonly climb: number;
  readonly slopeDegrees: number;
}

/** A convex polygon. Seen from above, its corners run anticlockwise. */
export interface Polygon {
  /** Three numbers a corner. */
  readonly corners: number[];
  /** The polygon beyond the edge that starts at each corner. */
  readonly neighbours: number[];
  /** Its part of Recast's detail mesh: triangles that roughly follow the ground inside it, nine numbers each. */
  readonly detail: number[];
}

const FINEST_CELL = 0.2;
/** A level too wide for this many of the finest cells gets coarser ones, which bounds the bake's time and memory. */
const MAX_CELLS_ACROSS = 1200;
const CELL_HEIGHT = 0.1;
const MAX_CORNERS = 6;
/** Recast marks an unused corner, and an edge with no neighbour, by setting this bit. */
const ABSENT_BIT = 0x8000;

let loading: Promise<void> | undefined;

/** The box around the triangles that can be stood on, with room for a walker. */
function groundBounds(ground: readonly number[], { height, radius }: Walker): [number[], number[]] {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];

  for (let index = 0; index < ground.length; index++) {
    low[index % 3] = Math.min(low[index % 3], ground[index]);
    high[index % 3] = Math.max(high[index % 3], ground[index]);
  }
  return [low.map((value) => Math.floor(value - radius)), high.map((value) => Math.ceil(value + height))];
}

function copyPolygons(mesh: RecastPolyMesh, detailMesh: RecastPolyMeshDetail): Polygon[] {
  const { x, y, z } = mesh.bmin();
  const origin = [x, y, z];
  const scale = [mesh.cs(), mesh.ch(), mesh.cs()];

  return Array.from({ length: mesh.npolys() }, (_, index) => {
    const polygon: Polygon = { corners: [], neighbours: [], detail: [] };

    for (let slot = index * MAX_CORNERS * 2, end = slot + MAX_CORNERS; slot < end; slot++) {
      const vertex = mesh.polys(slot);
      if (vertex === 0xffff) break;

      const neighbour = mesh.polys(slot + MAX_CORNERS);
      polygon.neighbours.push(neighbour & ABSENT_BIT ? NO_POLYGON : neighbour);
      for (let axis = 0; axis < 3; axis++) {
        polygon.corners.push(origin[axis] + mesh.verts(vertex * 3 + axis) * scale[axis]);
      }
    }

    const [firstVertex, , firstTriangle, triangles] = [0, 1, 2, 3].map((part) => detailMesh.meshes(index * 4 + part));
    for (let triangle = firstTriangle; triangle < firstTriangle + triangles; triangle++) {
      for (let corner = 0; corner < 3; corner++) {
        const vertex = (firstVertex + detailMesh.tris(triangle * 4 + corner)) * 3;
        polygon.detail.push(detailMesh.verts(vertex), detailMesh.verts(vertex + 1), detailMesh.verts(vertex + 2));
      }
    }
    return polygon;
  });
}

/** `ground` is the triangles of `soup` that are level enough to stand on, nine numbers each. */
export async function recastPolygons(soup: TriangleSoup, ground: number[], walker: Walker): Promise<Polygon[]> {
  if (ground.length === 0) return [];

  const recast = await import('@recast-navigation/core');
  const { generateSoloNavMeshData } = await import('@recast-navigation/generators');
  loading ??= recast.init();
  await loading;

  const [low, high] = groundBounds(ground, walker);
  const cell = Math.max(FINEST_CELL, Math.max(high[0] - low[0], high[2] - low[2]) / MAX_CELLS_ACROSS);
  const settings = {
    bounds: [low, high] as [[number, number, number], [number, number, number]],
    cs: cell,
    ch: CELL_HEIGHT,
    walkableSlopeAngle: walker.slopeDegrees,
    walkableHeight: Math.round(walker.height / CELL_HEIGHT),
    walkableClimb: Math.round(walker.climb / CELL_HEIGHT),
    walkableRadius: Math.ceil(walker.radius / cell),
    maxEdgeLen: Math.round(12 / cell),
    maxSimplificationError: 1.1,
    maxVertsPerPoly: MAX_CORNERS,
    minRegionArea: 6,
    detailSampleDist: 10,
    detailSampleMaxError: 2,
    buildBvTree: false,
  };

  const { navMeshData, intermediates } = generateSoloNavMeshData(soup.positions, soup.indices, settings, true);
  const { buildContext, heightfield, compactHeightfield, contourSet, polyMesh, polyMeshDetail } = intermediates;
  const polygons = polyMesh && polyMeshDetail ? copyPolygons(polyMesh, polyMeshDetail) : undefined;

  navMeshData?.destroy();
  buildContext.destroy();
  if (heightfield) recast.freeHeightfield(heightfield);
  if (compactHeightfield) recast.freeCompactHeightfield(compactHeightfield);
  if (contourSet) recast.freeContourSet(contourSet);
  if (polyMesh) recast.freePolyMesh(polyMesh);
  if (polyMeshDetail) recast.freePolyMeshDetail(polyMeshDetail);

  if (!polygons) throw new Error('The level is too intricate for a navigation mesh. Give it simpler colliders.');
  return polygons;
}
