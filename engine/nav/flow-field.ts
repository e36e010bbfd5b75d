// The way to one target from everywhere. Every answer depends on the mesh and the target alone, so a field is a cache
// that needs no place in a snapshot.

import type { Entity } from '../ecs/component.ts';
import type { Vec3 } from '../math/vector.ts';
import { ARRIVED, pullString } from './funnel.ts';
import { enterPiece, type Layout, leadsTo, leavePiece, polygonOf, withLinkKinds } from './layout.ts';
import type { NavMesh } from './nav-mesh.ts';
import { NavPoint } from './nav-point.ts';
import { findNextCorner } from './next-corner.ts';
import { isLineClear, slideAcross } from './tracing.ts';
import { NONE, WaySearch } from './way-search.ts';

/** How near to a link's start a walker must be to take it, in metres, unless the game says otherwise. */
const LINK_REACH = 0.5;

/** The shortest ways from everywhere on a mesh to one target, shared by any number of walkers. */
export class FlowField {
  /** How far from corners the ways keep where there is room, in metres beyond the walker's radius. */
  clearance = 0.3;

  private readonly mesh: NavMesh;
  private readonly target = new NavPoint();
  /** The place that the query in progress is about. It names its piece of the layout. */
  private readonly start = new NavPoint();
  private readonly linkKinds: readonly string[] | undefined;
  /** The mesh's layout when the search began. */
  private layout: Layout;
  private search: WaySearch;

  /** With `linkKinds`, the ways take only links of those kinds. */
  constructor(mesh: NavMesh, { linkKinds }: { readonly linkKinds?: readonly string[] } = {}) {
    this.mesh = mesh;
    this.linkKinds = linkKinds && [...linkKinds];
    this.layout = mesh.layout;
    this.search = this.createSearch();
  }

  /** Leads the field to a point of the mesh. Naming the same point again costs nothing. */
  leadTo(target: NavPoint): this {
    if (target.polygon === this.target.polygon && target.x === this.target.x && target.z === this.target.z) return this;

    this.target.copy(target);
    this.restart();
    return this;
  }

  /** The walking distance to the target, seen from above, to within a few metres. Infinity if there is no way. */
  distance(from: NavPoint): number {
    if (!this.startAt(from)) return Infinity;

    const { search, start } = this;
    const crossing = search.bestCrossing(start);
    const x = (crossing === NONE ? search.target.x : search.graph.places[crossing * 2]) - start.x;
    const z = (crossing === NONE ? search.target.z : search.graph.places[crossing * 2 + 1]) - start.z;
    return Math.sqrt(x * x + z * z) + (crossing === NONE ? 0 : search.costs[crossing]);
  }

  /**
   * Sets the x and z of `out` to the next corner on the way, the start of the next link, or the target.
   * Returns false if there is no way.
   */
  steer(from: NavPoint, out: NavPoint): boolean {
    if (!this.startAt(from)) return false;

    const { search } = this;
    findNextCorner(search, this.start, this.firstCrossing(), this.clearance, out);
    out.polygon = polygonOf(search.layout, out.polygon);
    return true;
  }

  /**
   * If the way goes on by a link that starts within `reach` metres, sets `out` to the link's far end and returns the
   * entity that has the `NavLink`. Otherwise it returns 0.
   */
  linkAt(from: NavPoint, out: NavPoint, reach: number = LINK_REACH): Entity {
    const isNear = ({ x, z }: NavPoint): boolean =>
      (x - from.x) * (x - from.x) + (z - from.z) * (z - from.z) <= reach * reach;
    if (!this.mesh.layout.links.some((link) => isNear(link.from)) || !this.startAt(from)) return 0;

    const { search, start, clearance } = this;
    const corner = new NavPoint().copy(start);

    for (let crossing = this.firstCrossing(); ; crossing = search.next[crossing]) {
      crossing = pullString(search, corner, crossing, clearance);
      if (crossing === ARRIVED || !isNear(corner)) return 0;

      const link = search.linkOf(crossing);
      if (!link) continue;

      leavePiece(search.layout, out.copy(link.to));
      return link.entity;
    }
  }

  /** The corners of the whole way, with both ends of each link, ending with the target; empty if there is none. */
  path(from: NavPoint): Vec3[] {
    if (!this.startAt(from)) return [];

    const { search, clearance } = this;
    const corners: Vec3[] = [];
    const corner = new NavPoint().copy(this.start);

    const addCorner = (): void => {
      slideAcross(search.layout.edges, corner, [0, 0, 0]);
      const place = new NavPoint().copy(corner);
      leavePiece(search.layout, place);
      corners.push([place.x, place.y, place.z]);
    };

    for (let crossing = this.firstCrossing(); ; crossing = search.next[crossing]) {
      crossing = pullString(search, corner, crossing, clearance);
      addCorner();
      if (crossing === ARRIVED) return corners;

      const link = search.linkOf(crossing);
      if (!link) continue;

      corner.copy(link.to);
      addCorner();
    }
  }

  private createSearch(): WaySearch {
    const { layout, linkKinds } = this;
    return new WaySearch(linkKinds ? withLinkKinds(layout, linkKinds) : layout);
  }

  /** A target that an obstacle covers is replaced by the nearest open place. */
  private restart(): void {
    const { layout } = this.mesh;
    if (this.layout !== layout) {
      this.layout = layout;
      this.search = this.createSearch();
    }

    const target = new NavPoint().copy(this.target);
    enterPiece(layout, target);
    this.search.restart(target);
  }

  /** Begins a query, and returns whether there is a way. */
  private startAt(from: NavPoint): boolean {
    if (this.layout !== this.mesh.layout) this.restart();

    const { layout } = this.search;
    enterPiece(layout, this.start.copy(from));
    return leadsTo(layout, this.start.polygon, this.search.target.polygon);
  }

  private firstCrossing(): number {
    const { search, start } = this;
    return isLineClear(search.layout.edges, start, search.target) ? NONE : search.bestCrossing(start);
  }
}
