// Cuts what obstacles cover out of a mesh's polygons.

import { cornersOf, labelIslands, neighboursOf, withOutlines } from './edges.ts';
import { setHeight } from './ground.ts';
import { bakedLayout, type Layout } from './layout.ts';
import type { MeshData } from './mesh-data.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import { centerOf, edgeOf, type Outline, SAME_PLACE, type Seam, sharedStretch, withSeams } from './polygon.ts';
import { columnAt, rowAt } from './shape-grid.ts';

/** Where a walker's feet cannot be: a rectangle seen from above, between two heights. */
export interface Footprint {
  readonly x: number;
  readonly z: number;
  /** A unit vector along its width. */
  readonly alongX: number;
  readonly alongZ: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly bottom: number;
  readonly top: number;
}

type Corners = readonly number[];
/** The places where `normalX x + normalZ z` is at most `limit`. */
type HalfPlane = readonly [normalX: number, normalZ: number, limit: number];

function sidesOf({ x, z, alongX, alongZ, halfWidth, halfDepth }: Footprint): HalfPlane[] {
  const side = (normalX: number, normalZ: number, half: number): HalfPlane => [
    normalX,
    normalZ,
    normalX * x + normalZ * z + half,
  ];

  return [
    side(-alongZ, alongX, halfDepth),
    side(alongZ, -alongX, halfDepth),
    side(alongX, alongZ, halfWidth),
    side(-alongX, -alongZ, halfWidth),
  ];
}

/** The parts of a convex polygon inside and outside a half-plane. Either may have no corners. */
function split(corners: Corners, [normalX, normalZ, limit]: HalfPlane): [inside: Corners, outside: Corners] {
  const depths = Array.from({ length: corners.length / 2 }, (_, corner) => {
    const depth = limit - normalX * corners[corner * 2] - normalZ * corners[corner * 2 + 1];
    return Math.abs(depth) < 10 * SAME_PLACE ? 0 : depth;
  });
  if (depths.every((depth) => depth >= 0)) return [corners, []];
  if (depths.every((depth) => depth <= 0)) return [[], corners];

  const inside: number[] = [];
  const outside: number[] = [];
  for (const [corner, depth] of depths.entries()) {
    const [x, z, endX, endZ] = edgeOf(corners, corner);
    const nextDepth = depths[(corner + 1) % depths.length];
    if (depth >= 0) inside.push(x, z);
    if (depth <= 0) outside.push(x, z);
    if (depth * nextDepth >= 0) continue;

    const share = depth / (depth - nextDepth);
    for (const part of [inside, outside]) part.push(x + (endX - x) * share, z + (endZ - z) * share);
  }
  return [inside, outside];
}

/** What a footprint leaves of a piece of a polygon, or undefined if it does not touch the piece. */
function subtract({ ground }: MeshData, polygon: number, piece: Corners, footprint: Footprint): Corners[] | undefined {
  const remains: Corners[] = [];
  let covered = piece;

  for (const side of sidesOf(footprint)) {
    const [inside, outside] = split(covered, side);
    if (inside.length === 0) return undefined;

    if (outside.length > 0) remains.push(outside);
    covered = inside;
  }

  const [x, z] = centerOf(covered);
  const middle = new NavPoint().read([x, 0, z], 0, polygon);
  setHeight(ground, middle);
  return middle.y > footprint.bottom && middle.y < footprint.top ? remains : undefined;
}

function polygonsUnder({ index }: MeshData, { x, z, halfWidth, halfDepth }: Footprint): Set<number> {
  const reach = halfWidth + halfDepth;
  const polygons = new Set<number>();

  for (let row = rowAt(index, z - reach); row <= rowAt(index, z + reach); row++) {
    const start = index.starts[row * index.columns + columnAt(index, x - reach)];
    const end = index.starts[row * index.columns + columnAt(index, x + reach) + 1];
    for (const polygon of index.shapes.subarray(start, end)) polygons.add(polygon);
  }
  return polygons;
}

/** The pieces that are left of each polygon that a footprint touches. */
function cutPolygons(data: MeshData, footprints: readonly Footprint[]): Map<number, Corners[]> {
  const remains = new Map<number, Corners[]>();

  for (const footprint of footprints) {
    for (const polygon of polygonsUnder(data, footprint)) {
      const before = remains.get(polygon) ?? [cornersOf(data.edges, polygon)];
      const after = before.map((piece) => subtract(data, polygon, piece, footprint));
      if (after.every((pieces) => pieces === undefined)) continue;

      remains.set(
        polygon,
        after.flatMap((pieces, index) => pieces ?? [before[index]]),
      );
    }
  }
  return remains;
}

/** A piece, joined to each of `others` that it shares a stretch of a side with. */
function joinPiece(corners: Corners, others: readonly (readonly [piece: number, corners: Corners])[]): Outline {
  const seams: Seam[] = [];

  for (let edge = 0; edge < corners.length / 2; edge++) {
    for (const [other, otherCorners] of others) {
      for (let otherEdge = 0; otherEdge < otherCorners.length / 2; otherEdge++) {
        const stretch = sharedStretch(edgeOf(corners, edge), edgeOf(otherCorners, otherEdge));
        if (stretch) seams.push({ edge, stretch, other });
      }
    }
  }
  return withSeams({ corners, neighbours: new Array(corners.length / 2).fill(NO_POLYGON) }, seams);
}

/** The layout of a mesh with these footprints taken out, and no links. */
export function carve(data: MeshData, footprints: readonly Footprint[]): Layout {
  const remains = cutPolygons(data, footprints);
  if (remains.size === 0) return bakedLayout(data);

  // A polygon's first piece keeps its number, so that only its neighbours need joining again.
  const parents: number[] = [];
  const cuts = new Map<number, number[]>();
  for (const [polygon, pieces] of remains) {
    cuts.set(
      polygon,
      pieces.map((_, index) => (index === 0 ? polygon : data.islands.length + parents.push(polygon) - 1)),
    );
  }

  const piecesIn = (polygon: number): [number, Corners][] =>
    remains.get(polygon)?.map((corners, index) => [(cuts.get(polygon) as number[])[index], corners]) ?? [
      [polygon, cornersOf(data.edges, polygon)],
    ];
  const withNeighbours = (polygon: number): number[] => [...new Set([polygon, ...neighboursOf(data.edges, polygon)])];

  const outlines = new Map<number, Outline>();
  for (const polygon of new Set([...remains.keys()].flatMap(withNeighbours))) {
    const around = withNeighbours(polygon).flatMap(piecesIn);
    outlines.set(polygon, { corners: [], neighbours: [] });

    for (const [piece, corners] of piecesIn(polygon)) {
      outlines.set(
        piece,
        joinPiece(
          corners,
          around.filter(([other]) => other !== piece),
        ),
      );
    }
  }

  const edges = withOutlines(data.edges, data.islands.length + parents.length, outlines);
  return { ...bakedLayout(data), edges, islands: labelIslands(edges), cuts, parents };
}
