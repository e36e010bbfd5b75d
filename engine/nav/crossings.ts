// The graph that paths are searched on: points spaced along every seam between two polygons. With several on a long
// seam, distances stay close to the truth however large the polygons are.

import type { NavMesh } from './nav-mesh.ts';

/** The longest stretch of a seam that one point stands for, in metres. */
const SPACING = 4;

export class Crossings {
  readonly count: number;
  /** Two numbers a crossing: x and z. */
  readonly places: Float64Array;
  /** Two numbers a crossing: the polygons on either side. */
  readonly sides: Int32Array;
  /** Two numbers a crossing: its seam as an edge of each of those polygons. */
  readonly edges: Int32Array;
  /** A polygon's crossings are `members[starts[polygon]]` up to, but not including, `members[starts[polygon + 1]]`. */
  readonly starts: Int32Array;
  readonly members: Int32Array;

  constructor(mesh: NavMesh) {
    const { first, beyond, ends } = mesh.edges;
    const byPolygon = Array.from({ length: mesh.polygonCount }, (): number[] => []);
    const places: number[] = [];
    const sides: number[] = [];
    const edges: number[] = [];

    for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
      for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
        const other = beyond[edge];
        if (other <= polygon) continue;

        const [x, z, endX, endZ] = ends.subarray(edge * 4, edge * 4 + 4);
        let twin = first[other];
        while (twin < first[other + 1] - 1 && (ends[twin * 4] !== endX || ends[twin * 4 + 1] !== endZ)) twin++;

        const parts = Math.ceil(Math.sqrt((endX - x) * (endX - x) + (endZ - z) * (endZ - z)) / SPACING);
        for (let part = 0; part < parts; part++) {
          const share = (part + 0.5) / parts;
          byPolygon[polygon].push(sides.length / 2);
          byPolygon[other].push(sides.length / 2);
          places.push(x + (endX - x) * share, z + (endZ - z) * share);
          sides.push(polygon, other);
          edges.push(edge, twin);
        }
      }
    }

    this.count = sides.length / 2;
    this.places = Float64Array.from(places);
    this.sides = Int32Array.from(sides);
    this.edges = Int32Array.from(edges);
    this.members = Int32Array.from(byPolygon.flat());
    this.starts = new Int32Array(mesh.polygonCount + 1);
    for (const [polygon, list] of byPolygon.entries()) this.starts[polygon + 1] = this.starts[polygon] + list.length;
  }
}

const graphs = new WeakMap<NavMesh, Crossings>();

/** A mesh's graph, built once for all the fields on it. */
export function crossingsOf(mesh: NavMesh): Crossings {
  const graph = graphs.get(mesh) ?? new Crossings(mesh);
  graphs.set(mesh, graph);
  return graph;
}
