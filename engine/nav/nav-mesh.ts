// A navigation mesh: where walkers can be, and how they move about on it. It never changes, so worlds can share one.

import type { ReadonlyVec3 } from '../math/vector.ts';
import { Edges } from './edges.ts';
import { Ground } from './ground.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import type { Polygon } from './recast-polygons.ts';
import { ShapeGrid } from './shape-grid.ts';

/** How far outside its polygon a point may be, in metres. It covers the rounding of positions to 32 bits. */
const TOLERANCE = 1e-4;
/** The most edges that one slide crosses or is turned by. */
const MAX_SLIDE_STEPS = 12;

function labelIslands(polygons: readonly Polygon[]): Int32Array {
  const islands = new Int32Array(polygons.length).fill(-1);

  for (let root = 0; root < polygons.length; root++) {
    const open = [root];
    for (const polygon of open) {
      if (polygon === NO_POLYGON || islands[polygon] >= 0) continue;
      islands[polygon] = root;
      open.push(...polygons[polygon].neighbours);
    }
  }
  return islands;
}

/** The ground that can be walked on, from `bakeNavMesh`. */
export class NavMesh {
  readonly polygonCount: number;
  /** @internal */
  readonly edges: Edges;

  private readonly islands: Int32Array;
  private readonly index: ShapeGrid;
  private readonly ground: Ground;
  private readonly candidate = new NavPoint();

  /** @internal */
  constructor(polygons: readonly Polygon[], groundTriangles: readonly number[]) {
    this.polygonCount = polygons.length;
    this.edges = new Edges(polygons);
    this.islands = labelIslands(polygons);
    this.index = new ShapeGrid(polygons.map((polygon) => polygon.corners));
    this.ground = new Ground(polygons, groundTriangles);
  }

  /** Whether any path joins two polygons. */
  connected(first: number, second: number): boolean {
    return first !== NO_POLYGON && second !== NO_POLYGON && this.islands[first] === this.islands[second];
  }

  /**
   * Moves a point to the nearest place on the mesh, or on the part that is connected to the polygon `near`.
   * With none within `reach` metres it returns false and leaves the point where it was, with no polygon.
   */
  locate(point: NavPoint, reach: number, near: number = NO_POLYGON): boolean {
    const { index, candidate } = this;
    const { x, y, z } = point;
    let nearest = reach * reach;
    point.polygon = NO_POLYGON;

    for (let row = index.row(z - reach), lastRow = index.row(z + reach); row <= lastRow; row++) {
      const end = index.starts[row * index.columns + index.column(x + reach) + 1];

      for (let slot = index.starts[row * index.columns + index.column(x - reach)]; slot < end; slot++) {
        candidate.polygon = index.shapes[slot];
        if (near !== NO_POLYGON && !this.connected(near, candidate.polygon)) continue;

        candidate.x = x;
        candidate.z = z;
        this.clampToPolygon(candidate);
        const level = (candidate.x - x) * (candidate.x - x) + (candidate.z - z) * (candidate.z - z);
        if (level >= nearest) continue;

        this.ground.setHeight(candidate);
        const squared = level + (candidate.y - y) * (candidate.y - y);
        if (squared >= nearest) continue;

        nearest = squared;
        point.copy(candidate);
      }
    }
    return point.polygon !== NO_POLYGON;
  }

  /** Moves a point by the level part of `step`, over the ground and along any wall. Returns whether it met a wall. */
  slide(point: NavPoint, step: ReadonlyVec3): boolean {
    const { first, beyond, lines } = this.edges;
    let { x, z, polygon } = point;
    let endX = x + step[0];
    let endZ = z + step[2];
    let metWall = false;

    for (let steps = 0; steps < MAX_SLIDE_STEPS; steps++) {
      let exit = -1;
      let share = Infinity;
      let overshoot = 0;

      for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
        const after = lines[edge * 3] * endX + lines[edge * 3 + 1] * endZ - lines[edge * 3 + 2];
        if (after <= TOLERANCE) continue;

        const before = Math.min(0, lines[edge * 3] * x + lines[edge * 3 + 1] * z - lines[edge * 3 + 2]);
        const crossing = before / (before - after);
        if (crossing > share || (crossing === share && beyond[edge] === NO_POLYGON)) continue;

        exit = edge;
        share = crossing;
        overshoot = after;
      }

      if (exit < 0) {
        x = endX;
        z = endZ;
        break;
      }

      x += (endX - x) * share;
      z += (endZ - z) * share;
      if (beyond[exit] === NO_POLYGON) {
        endX -= lines[exit * 3] * overshoot;
        endZ -= lines[exit * 3 + 1] * overshoot;
        metWall = true;
      } else {
        polygon = beyond[exit];
      }
    }

    point.x = x;
    point.z = z;
    point.polygon = polygon;
    this.ground.setHeight(point);
    return metWall;
  }

  /** Whether a walker can go straight from one point of the mesh to another. */
  isClear(from: NavPoint, to: NavPoint): boolean {
    const { first, beyond, lines } = this.edges;
    const { x, z } = from;
    const alongX = to.x - x;
    const alongZ = to.z - z;
    let { polygon } = from;

    for (let steps = 0; steps < this.polygonCount && polygon !== NO_POLYGON; steps++) {
      if (polygon === to.polygon) return true;

      let next = NO_POLYGON;
      let share = Infinity;
      for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
        const speed = lines[edge * 3] * alongX + lines[edge * 3 + 1] * alongZ;
        if (speed <= 0) continue;

        // Walls stand a little back, so that a line that grazes one is clear.
        const margin = beyond[edge] === NO_POLYGON ? 2 * TOLERANCE : 0;
        const crossing = (lines[edge * 3 + 2] + margin - lines[edge * 3] * x - lines[edge * 3 + 1] * z) / speed;
        if (crossing >= share) continue;

        share = crossing;
        next = beyond[edge];
      }

      // The line ends over this polygon, so `to` is on another storey.
      if (share > 1 + TOLERANCE) return false;
      polygon = next;
    }
    return false;
  }

  /** Every edge once, for drawing: six numbers a line, with the walls apart from the seams between polygons. */
  debugEdges(): { walls: Float32Array; seams: Float32Array } {
    const { first, beyond, ends } = this.edges;
    const walls: number[] = [];
    const seams: number[] = [];

    for (let polygon = 0; polygon < this.polygonCount; polygon++) {
      for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
        if (beyond[edge] > polygon) continue;

        for (const end of [edge * 4, edge * 4 + 2]) {
          const point = this.candidate.read([ends[end], 0, ends[end + 1]], 0, polygon);
          this.ground.setHeight(point);
          (beyond[edge] === NO_POLYGON ? walls : seams).push(point.x, point.y, point.z);
        }
      }
    }
    return { walls: Float32Array.from(walls), seams: Float32Array.from(seams) };
  }

  /** Moves a point that is outside its polygon to the nearest place on the polygon's boundary. */
  private clampToPolygon(point: NavPoint): void {
    const { first, ends, lines } = this.edges;
    const { x, z, polygon } = point;
    let nearest = Infinity;

    for (let edge = first[polygon]; edge < first[polygon + 1]; edge++) {
      if (lines[edge * 3] * x + lines[edge * 3 + 1] * z <= lines[edge * 3 + 2]) continue;

      const alongX = ends[edge * 4 + 2] - ends[edge * 4];
      const alongZ = ends[edge * 4 + 3] - ends[edge * 4 + 1];
      const offsetX = x - ends[edge * 4];
      const offsetZ = z - ends[edge * 4 + 1];
      const share = Math.max(
        0,
        Math.min(1, (offsetX * alongX + offsetZ * alongZ) / (alongX * alongX + alongZ * alongZ)),
      );
      const gapX = offsetX - alongX * share;
      const gapZ = offsetZ - alongZ * share;
      if (gapX * gapX + gapZ * gapZ >= nearest) continue;

      nearest = gapX * gapX + gapZ * gapZ;
      point.x = x - gapX;
      point.z = z - gapZ;
    }
  }
}
