// Runs Recast over triangles and copies its polygons out of WebAssembly. The only importer of Recast.

import type * as Library from '@recast-navigation/core';
import type { Vec3 } from '../../math/vector.ts';
import { NO_POLYGON } from '../nav-point.ts';
import type { Polygon } from '../polygon.ts';

export type Recast = typeof Library;

/** Lengths are in metres, unless they are named as cells. */
export interface RecastSettings {
  readonly low: Vec3;
  readonly high: Vec3;
  readonly cell: number;
  readonly cellHeight: number;
  readonly slopeDegrees: number;
  readonly heightCells: number;
  readonly climbCells: number;
  readonly radiusCells: number;
  /** The margin that is looked at, but gets no polygons. */
  readonly borderCells: number;
  /** Keeps a cell further from drops, but also takes out stairs and steep ramps. */
  readonly dropsLedges: boolean;
  /** `watershed` gives the best shapes. The others never lay a region over itself, and `monotone` leaves no holes. */
  readonly regions: 'watershed' | 'layers' | 'monotone';
  readonly leastIslandCells: number;
  readonly wallErrorCells: number;
  readonly longestWallCells: number;
  readonly detailSpacing: number;
  readonly detailError: number;
  /** Making polygons takes time in proportion to the cube of each outline's corners. This bounds the sum. */
  readonly mostOutlineWork: number;
}

export interface RecastResult {
  /** Undefined if a step failed, or the outlines were too intricate. */
  readonly polygons: Polygon[] | undefined;
  readonly warnings: string[];
}

const MAX_CORNERS = 6;
/** Smaller regions are merged into their neighbours. */
const MERGED_REGION_CELLS = 400;
/** Recast marks an unused corner, and an edge with no neighbour, by setting this bit. */
const ABSENT_BIT = 0x8000;
/** Recast logs these as warnings, though it loses nothing. */
const HARMLESS = /Expanding max contours|Removing dangling face/;

let loading: Promise<void> | undefined;

export async function loadRecast(): Promise<Recast> {
  const recast = await import('@recast-navigation/core');
  loading ??= recast.init();
  await loading;
  return recast;
}

function copyPolygons(mesh: Library.RecastPolyMesh, detailMesh: Library.RecastPolyMeshDetail): Polygon[] {
  const { x, z } = mesh.bmin();
  const cell = mesh.cs();

  return Array.from({ length: mesh.npolys() }, (_, index) => {
    const corners: number[] = [];
    const neighbours: number[] = [];
    const detail: number[] = [];

    for (let slot = index * MAX_CORNERS * 2, end = slot + MAX_CORNERS; slot < end; slot++) {
      const vertex = mesh.polys(slot);
      if (vertex === 0xffff) break;

      const neighbour = mesh.polys(slot + MAX_CORNERS);
      neighbours.push(neighbour & ABSENT_BIT ? NO_POLYGON : neighbour);
      corners.push(x + mesh.verts(vertex * 3) * cell, z + mesh.verts(vertex * 3 + 2) * cell);
    }

    const [firstVertex, , firstTriangle, triangles] = [0, 1, 2, 3].map((part) => detailMesh.meshes(index * 4 + part));
    for (let triangle = firstTriangle; triangle < firstTriangle + triangles; triangle++) {
      for (let corner = 0; corner < 3; corner++) {
        const vertex = (firstVertex + detailMesh.tris(triangle * 4 + corner)) * 3;
        detail.push(detailMesh.verts(vertex), detailMesh.verts(vertex + 1), detailMesh.verts(vertex + 2));
      }
    }
    return { corners, neighbours, detail };
  });
}

/** Fills `open` with the cells that a walker can stand in. `corners` has nine numbers a triangle. */
function findOpenCells(
  recast: Recast,
  context: Library.RecastBuildContext,
  corners: Float32Array,
  settings: RecastSettings,
  open: Library.RecastCompactHeightfield,
): boolean {
  const { low, high, cell, cellHeight, heightCells, climbCells } = settings;
  const count = corners.length / 9;
  const [vertices, indices, areas] = [
    new recast.VerticesArray(),
    new recast.TrianglesArray(),
    new recast.TriangleAreasArray(),
  ];
  const solid = recast.allocHeightfield();

  try {
    vertices.copy(corners);
    indices.copy(new Int32Array(count * 3).map((_, index) => index));
    areas.copy(new Uint8Array(count));
    recast.markWalkableTriangles(context, settings.slopeDegrees, vertices, count * 3, indices, count, areas);

    const { width, height } = recast.calcGridSize(low, high, cell);
    if (!recast.createHeightfield(context, solid, width, height, low, high, cell, cellHeight)) return false;
    if (!recast.rasterizeTriangles(context, vertices, count * 3, indices, areas, count, solid, climbCells))
      return false;

    recast.filterLowHangingWalkableObstacles(context, climbCells, solid);
    if (settings.dropsLedges) recast.filterLedgeSpans(context, heightCells, climbCells, solid);
    recast.filterWalkableLowHeightSpans(context, heightCells, solid);

    if (!recast.buildCompactHeightfield(context, heightCells, climbCells, solid, open)) return false;
    return recast.erodeWalkableArea(context, settings.radiusCells, open);
  } finally {
    for (const array of [vertices, indices, areas]) array.destroy();
    recast.freeHeightfield(solid);
  }
}

function buildRegions(
  recast: Recast,
  context: Library.RecastBuildContext,
  { regions, borderCells, leastIslandCells }: RecastSettings,
  open: Library.RecastCompactHeightfield,
): boolean {
  if (regions === 'layers') return recast.buildLayerRegions(context, open, borderCells, leastIslandCells);
  if (regions === 'monotone') return recast.buildRegionsMonotone(context, open, borderCells, leastIslandCells, 0);

  return (
    recast.buildDistanceField(context, open) &&
    recast.buildRegions(context, open, borderCells, leastIslandCells, MERGED_REGION_CELLS)
  );
}

function outlineWork(outlines: Library.RecastContourSet): number {
  const sizes = Array.from({ length: outlines.nconts() }, (_, index) => outlines.conts(index).nverts());
  return sizes.reduce((sum, size) => sum + size * size * size, 0);
}

/** `corners` has nine numbers a triangle. */
export function runRecast(recast: Recast, corners: Float32Array, settings: RecastSettings): RecastResult {
  const { wallErrorCells, longestWallCells, detailSpacing, detailError } = settings;
  const { RC_CONTOUR_TESS_WALL_EDGES, RC_LOG_PROGRESS } = recast.Recast;
  const context = new recast.RecastBuildContext();
  const open = recast.allocCompactHeightfield();
  const outlines = recast.allocContourSet();
  const mesh = recast.allocPolyMesh();
  const detail = recast.allocPolyMeshDetail();

  try {
    const isBuilt =
      findOpenCells(recast, context, corners, settings, open) &&
      buildRegions(recast, context, settings, open) &&
      recast.buildContours(context, open, wallErrorCells, longestWallCells, outlines, RC_CONTOUR_TESS_WALL_EDGES) &&
      outlineWork(outlines) <= settings.mostOutlineWork &&
      recast.buildPolyMesh(context, outlines, MAX_CORNERS, mesh) &&
      recast.buildPolyMeshDetail(context, mesh, open, detailSpacing, detailError, detail);

    const logs = context.logs.filter(({ category, msg }) => category !== RC_LOG_PROGRESS && !HARMLESS.test(msg));
    return { polygons: isBuilt ? copyPolygons(mesh, detail) : undefined, warnings: logs.map(({ msg }) => msg) };
  } finally {
    context.destroy();
    recast.freeCompactHeightfield(open);
    recast.freeContourSet(outlines);
    recast.freePolyMesh(mesh);
    recast.freePolyMeshDetail(detail);
  }
}
