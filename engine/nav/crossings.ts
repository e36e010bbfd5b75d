// The graph that paths are searched on: points spaced along every seam between two polygons. With several on a long
// seam, distances stay close to the truth however large the polygons are. Each link is a further point, at its start.
// Here a polygon is a piece of the layout.

import type { Edges } from './edges.ts';
import type { Layout } from './layout.ts';

/** The longest stretch of a seam that one point stands for, in metres. */
const SPACING = 4;

/** The edge of the polygon beyond `edge` that runs back along it. */
function twinOf({ first, beyond, ends }: Edges, edge: number): number {
  let twin = first[beyond[edge]];
  let nearest = Infinity;

  for (let other = twin; other < first[beyond[edge] + 1]; other++) {
    const gap = Math.abs(ends[other * 4] - ends[edge * 4 + 2]) + Math.abs(ends[other * 4 + 1] - ends[edge * 4 + 3]);
    if (gap >= nearest) continue;

    nearest = gap;
    twin = other;
  }
  return twin;
}

export class Crossings {
  readonly count: number;
  /** The crossings from this one on are the layout's links, in their order. */
  readonly firstLink: number;
  /** Two numbers a crossing: x and z. */
  readonly places: Float64Array;
  /** Two numbers a crossing: the polygons on either side. A link leads from the first to the second. */
  readonly sides: Int32Array;
  /** Two numbers a crossing: its seam as an edge of each of those polygons. */
  readonly edges: Int32Array;
  /** A polygon's crossings are `members[starts[polygon]]` up to, but not including, `members[starts[polygon + 1]]`. */
  readonly starts: Int32Array;
  readonly members: Int32Array;

  constructor(layout: Layout) {
    const { first, beyond, ends } = layout.edges;
    const polygonCount = layout.islands.length;
    const places: number[] = [];
    const sides: number[] = [];
    const edges: number[] = [];

    for (let polygon = 0; polygon < polygonCount; polygon++) {
      for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
        const other = beyond[edge];
        if (other <= polygon) continue;

        const [x, z, endX, endZ] = [ends[edge * 4], ends[edge * 4 + 1], ends[edge * 4 + 2], ends[edge * 4 + 3]];
        const twin = twinOf(layout.edges, edge);

        const parts = Math.ceil(Math.sqrt((endX - x) * (endX - x) + (endZ - z) * (endZ - z)) / SPACING);
        for (let part = 0; part < parts; part++) {
          const share = (part + 0.5) / parts;
          places.push(x + (endX - x) * share, z + (endZ - z) * share);
          sides.push(polygon, other);
          edges.push(edge, twin);
        }
      }
    }

    this.firstLink = sides.length / 2;
    for (const { from, to } of layout.links) {
      places.push(from.x, from.z);
      sides.push(from.polygon, to.polygon);
    }

    this.count = sides.length / 2;
    this.places = new Float64Array(places);
    this.sides = new Int32Array(sides);
    this.edges = new Int32Array(edges);

    this.starts = new Int32Array(polygonCount + 1);
    for (const polygon of sides) this.starts[polygon + 1]++;
    for (let polygon = 0; polygon < polygonCount; polygon++) this.starts[polygon + 1] += this.starts[polygon];

    const free = this.starts.slice();
    this.members = new Int32Array(sides.length);
    for (let side = 0; side < sides.length; side++) this.members[free[sides[side]]++] = side >> 1;
  }
}

const graphs = new WeakMap<Layout, Crossings>();

/** A layout's graph, built once for all the fields on it. */
export function crossingsOf(layout: Layout): Crossings {
  const graph = graphs.get(layout) ?? new Crossings(layout);
  graphs.set(layout, graph);
  return graph;
}
