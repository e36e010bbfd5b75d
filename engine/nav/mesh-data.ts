// A baked mesh as plain arrays, which can pass from a worker to its page.

import { type Edges, edgesOf, labelIslands } from './edges.ts';
import { type Floors, type Ground, groundOf } from './ground.ts';
import type { Polygon } from './polygon.ts';
import { gridOf, type ShapeGrid } from './shape-grid.ts';

export interface MeshData {
  readonly edges: Edges;
  readonly islands: Int32Array;
  readonly index: ShapeGrid;
  readonly ground: Ground;
  readonly isTiled: boolean;
  readonly walker: Walker;
  readonly warnings: readonly string[];
}

/** Who walks on the mesh, in metres. */
export interface Walker {
  readonly radius: number;
  readonly height: number;
  /** The highest step. */
  readonly climb: number;
  readonly slopeDegrees: number;
}

/** What a bake leaves. */
export interface Baked {
  readonly polygons: readonly Polygon[];
  readonly floors: Floors;
  readonly isTiled: boolean;
  readonly walker: Walker;
  readonly warnings: readonly string[];
}

const INDEX_CELL = 2;

export function meshDataOf({ polygons, floors, isTiled, walker, warnings }: Baked): MeshData {
  const boxes = new Float64Array(polygons.length * 4);
  for (const [polygon, { corners }] of polygons.entries()) {
    const xs = corners.filter((_, index) => index % 2 === 0);
    const zs = corners.filter((_, index) => index % 2 === 1);
    boxes.set([Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs)], polygon * 4);
  }

  const edges = edgesOf(polygons);
  const ground = groundOf(polygons, floors);
  return { edges, islands: labelIslands(edges), index: gridOf(boxes, INDEX_CELL), ground, isTiled, walker, warnings };
}
