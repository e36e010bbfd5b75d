// A mesh's polygons as flat arrays of edges.

import { NO_POLYGON } from './nav-point.ts';
import { edgeOf, type Outline } from './polygon.ts';

/** Seen from inside its polygon, an edge runs from right to left. */
export interface Edges {
  /** A polygon's edges are `first[polygon]` up to, but not including, `first[polygon + 1]`. */
  readonly first: Int32Array;
  /** The polygon beyond each edge, or `NO_POLYGON` for a wall. */
  readonly beyond: Int32Array;
  /** Right x, right z, left x, left z. */
  readonly ends: Float64Array;
  /** Outward normal x and z, and the normal's product with any point of the edge. */
  readonly lines: Float64Array;
  /** 1 for an edge that goes straight on from the one before it, as a further part of the same side. */
  readonly continues: Uint8Array;
}

/** Normals that differ by less than this belong to one straight side. */
const SAME_DIRECTION = 1e-7;

function emptyEdges(polygonCount: number, edgeCount: number): Edges {
  return {
    first: new Int32Array(polygonCount + 1),
    beyond: new Int32Array(edgeCount),
    ends: new Float64Array(edgeCount * 4),
    lines: new Float64Array(edgeCount * 3),
    continues: new Uint8Array(edgeCount),
  };
}

function writeOutline(edges: Edges, polygon: number, { corners, neighbours }: Outline): void {
  const { first, beyond, ends, lines, continues } = edges;

  for (let corner = 0, edge = first[polygon]; corner < neighbours.length; corner++, edge++) {
    const [rightX, rightZ, leftX, leftZ] = edgeOf(corners, corner);
    const length = Math.sqrt((leftX - rightX) * (leftX - rightX) + (leftZ - rightZ) * (leftZ - rightZ)) || 1;
    const normalX = (rightZ - leftZ) / length;
    const normalZ = (leftX - rightX) / length;
    const turn = Math.abs(normalX - lines[edge * 3 - 3]) + Math.abs(normalZ - lines[edge * 3 - 2]);

    beyond[edge] = neighbours[corner];
    ends.set([rightX, rightZ, leftX, leftZ], edge * 4);
    lines.set([normalX, normalZ, normalX * rightX + normalZ * rightZ], edge * 3);
    continues[edge] = Number(corner > 0 && turn < SAME_DIRECTION);
    // Rounding must not put a point outside one part of a side and inside another.
    if (continues[edge]) lines.copyWithin(edge * 3, edge * 3 - 3, edge * 3);
  }
  first[polygon + 1] = first[polygon] + neighbours.length;
}

export function edgesOf(outlines: readonly Outline[]): Edges {
  const edgeCount = outlines.reduce((sum, { neighbours }) => sum + neighbours.length, 0);
  const edges = emptyEdges(outlines.length, edgeCount);

  for (const [polygon, outline] of outlines.entries()) writeOutline(edges, polygon, outline);
  return edges;
}

/** A copy with `count` polygons, in which some have new outlines. Those beyond the old count all must. */
export function withOutlines(old: Edges, count: number, outlines: ReadonlyMap<number, Outline>): Edges {
  let edgeCount = 0;
  for (let polygon = 0; polygon < count; polygon++) {
    edgeCount += outlines.get(polygon)?.neighbours.length ?? old.first[polygon + 1] - old.first[polygon];
  }

  const edges = emptyEdges(count, edgeCount);
  for (let polygon = 0; polygon < count; polygon++) {
    const outline = outlines.get(polygon);
    if (outline) {
      writeOutline(edges, polygon, outline);
      continue;
    }

    // Unchanged polygons are copied a run at a time.
    const [from, at] = [old.first[polygon], edges.first[polygon]];
    for (; polygon + 1 < count && !outlines.has(polygon + 1); polygon++) {
      edges.first[polygon + 1] = at + old.first[polygon + 1] - from;
    }

    const to = old.first[polygon + 1];
    edges.beyond.set(old.beyond.subarray(from, to), at);
    edges.ends.set(old.ends.subarray(from * 4, to * 4), at * 4);
    edges.lines.set(old.lines.subarray(from * 3, to * 3), at * 3);
    edges.continues.set(old.continues.subarray(from, to), at);
    edges.first[polygon + 1] = at + to - from;
  }
  return edges;
}

/** A polygon's corners, without those that only divide a straight side. */
export function cornersOf({ first, ends, continues }: Edges, polygon: number): number[] {
  const corners: number[] = [];

  for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
    if (!continues[edge]) corners.push(ends[edge * 4], ends[edge * 4 + 1]);
  }
  return corners;
}

export function neighboursOf({ first, beyond }: Edges, polygon: number): number[] {
  return [...beyond.subarray(first[polygon], first[polygon + 1])].filter((other) => other !== NO_POLYGON);
}

/** For each polygon, the lowest one that can be walked to from it. */
export function labelIslands({ first, beyond }: Edges): Int32Array {
  const islands = new Int32Array(first.length - 1).fill(NO_POLYGON);

  for (let root = 0; root < islands.length; root++) {
    if (islands[root] !== NO_POLYGON) continue;

    islands[root] = root;
    const found = [root];
    for (const polygon of found) {
      for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
        if (beyond[edge] === NO_POLYGON || islands[beyond[edge]] !== NO_POLYGON) continue;

        islands[beyond[edge]] = root;
        found.push(beyond[edge]);
      }
    }
  }
  return islands;
}
