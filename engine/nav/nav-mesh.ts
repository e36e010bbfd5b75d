// A navigation mesh: where walkers can be, and how they move about on it. A baked one never changes, so worlds can share
// it. `liveNavMesh` gives each world its own view of one.

import type { ReadonlyVec3 } from '../math/vector.ts';
import { linesOf } from './debug-lines.ts';
import { setHeight } from './ground.ts';
import { enterPiece, type Layout, leadsFromAny, leadsTo, locatePiece, piecesOf, polygonOf } from './layout.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import { isLineClear, slideAcross } from './tracing.ts';

/** The ground that can be walked on, from `bakeNavMesh` or `liveNavMesh`. */
export class NavMesh {
  readonly polygonCount: number;
  /** What the bake could not do as asked, each with its place. `bakeNavMesh` also prints them. */
  readonly warnings: readonly string[];
  /** @internal Only `liveNavMesh` replaces it, on the meshes that it made. */
  layout: Layout;

  private readonly start = new NavPoint();
  private readonly end = new NavPoint();

  /** @internal */
  constructor(layout: Layout) {
    this.polygonCount = layout.data.islands.length;
    this.warnings = layout.data.warnings;
    this.layout = layout;
  }

  /** Whether a way leads from any part of one polygon to any part of another. */
  connected(first: number, second: number): boolean {
    const { layout } = this;
    if (layout.cuts.size === 0) return leadsTo(layout, first, second);

    return piecesOf(layout, second).some((piece) => leadsFromAny(layout, piecesOf(layout, first), piece));
  }

  /** Whether a way leads from one point to another. Unlike `connected`, it knows which side of an obstacle each is on. */
  canReach(from: NavPoint, to: NavPoint): boolean {
    const { layout, start, end } = this;
    enterPiece(layout, start.copy(from));
    return enterPiece(layout, end.copy(to)) && leadsTo(layout, start.polygon, end.polygon);
  }

  /**
   * Moves a point to the nearest place on the mesh, or on the part that can be reached from the polygon `near`.
   * With none within `reach` metres it returns false and leaves the point where it was, with no polygon.
   */
  locate(point: NavPoint, reach: number, near: number = NO_POLYGON): boolean {
    const { layout } = this;
    const found = locatePiece(layout, point, reach, near === NO_POLYGON ? undefined : piecesOf(layout, near));
    point.polygon = polygonOf(layout, point.polygon);
    return found;
  }

  /**
   * Moves a point by the level part of `step`, over the ground and along any wall. Returns whether it met a wall.
   * A point that an obstacle has closed on is first put out at the nearest side.
   */
  slide(point: NavPoint, step: ReadonlyVec3): boolean {
    const metWall = this.slideLevel(point, step);
    const isShutIn = metWall && this.start.polygon === NO_POLYGON;

    if (!isShutIn) setHeight(this.layout.data.ground, point);
    return metWall;
  }

  /** As `slide`, but leaves the point's height as it is, in a quarter of the time. */
  slideLevel(point: NavPoint, step: ReadonlyVec3): boolean {
    const { layout, start } = this;
    const wasFree = enterPiece(layout, start.copy(point));
    if (!wasFree && start.polygon === NO_POLYGON) return true;

    const metWall = slideAcross(layout.edges, point.copy(start), step);
    point.polygon = polygonOf(layout, point.polygon);
    return metWall || !wasFree;
  }

  /** Whether a walker can go straight from one point of the mesh to another. */
  isClear(from: NavPoint, to: NavPoint): boolean {
    const { layout, start, end } = this;
    if (layout.cuts.size === 0) return isLineClear(layout.edges, from, to);

    const areFree = enterPiece(layout, start.copy(from)) && enterPiece(layout, end.copy(to));
    return areFree && isLineClear(layout.edges, start, end);
  }

  /** For drawing, six numbers a line: the walls, the seams between polygons, and each direction of each open link. */
  debugEdges(): { walls: Float32Array; seams: Float32Array; links: Float32Array } {
    const { walls, seams, links } = linesOf(this.layout);
    return { walls: walls.slice(), seams: seams.slice(), links: links.slice() };
  }
}
