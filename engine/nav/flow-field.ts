// The way to one target from everywhere. The search spreads out from the target only as far as it is asked about, and
// in an order that the questions cannot change. So every answer depends on the mesh and the target alone, and a field
// is a cache that needs no place in a snapshot.

import type { Vec3 } from '../math/vector.ts';
import { type Crossings, crossingsOf } from './crossings.ts';
import type { NavMesh } from './nav-mesh.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import { PriorityQueue } from './priority-queue.ts';

/** In the place of a crossing: only the target lies ahead. */
const NONE = -1;
const ARRIVED = -2;
/** A corner nearer than this, in metres, counts as reached: heading for it would make a walker dither. */
const REACHED = 0.25;
/** The most of a seam's length that clearance takes from each end. */
const MAX_INSET = 0.4;

/** The shortest ways from everywhere on a mesh to one target, shared by any number of walkers. */
export class FlowField {
  /** How far from corners the ways keep where there is room, in metres beyond the walker's radius. */
  clearance = 0.3;

  private readonly mesh: NavMesh;
  private readonly graph: Crossings;
  private readonly target = new NavPoint();
  /** For each crossing: the distance to the target, the next crossing, and which of its sides is further away. */
  private readonly costs: Float64Array;
  private readonly next: Int32Array;
  private readonly farSide: Uint8Array;
  private readonly queue: PriorityQueue;

  constructor(mesh: NavMesh) {
    this.mesh = mesh;
    this.graph = crossingsOf(mesh);
    this.costs = new Float64Array(this.graph.count).fill(Infinity);
    this.next = new Int32Array(this.graph.count);
    this.farSide = new Uint8Array(this.graph.count);
    this.queue = new PriorityQueue(this.costs);
  }

  /** Leads the field to a point of the mesh. Naming the same point again costs nothing. */
  leadTo(target: NavPoint): this {
    if (target.polygon === this.target.polygon && target.x === this.target.x && target.z === this.target.z) return this;

    this.target.copy(target);
    this.queue.clear();
    this.costs.fill(Infinity);
    if (target.polygon !== NO_POLYGON) this.relax(NONE, target.polygon);
    return this;
  }

  /** The walking distance to the target, seen from above, to within a few metres. Infinity if there is no way. */
  distance(from: NavPoint): number {
    if (!this.mesh.connected(from.polygon, this.target.polygon)) return Infinity;

    const crossing = this.bestCrossing(from);
    const x = (crossing === NONE ? this.target.x : this.graph.places[crossing * 2]) - from.x;
    const z = (crossing === NONE ? this.target.z : this.graph.places[crossing * 2 + 1]) - from.z;
    return Math.sqrt(x * x + z * z) + (crossing === NONE ? 0 : this.costs[crossing]);
  }

  /** Sets the x and z of `out` to the next corner on the way, or to the target. Returns false if there is no way. */
  steer(from: NavPoint, out: NavPoint): boolean {
    const { mesh, target } = this;
    if (!mesh.connected(from.polygon, target.polygon)) return false;

    let crossing = this.pullString(out.copy(from), this.firstCrossing(from));
    while (crossing !== ARRIVED && Math.abs(out.x - from.x) + Math.abs(out.z - from.z) < REACHED) {
      const line = this.edgeOf(crossing) * 3;
      const corner = new NavPoint().copy(out);
      crossing = this.pullString(corner, this.next[crossing]);

      if (mesh.isClear(from, corner)) {
        out.copy(corner);
      } else {
        // A hairpin: the walker must get through the seam before it can turn.
        out.x += mesh.edges.lines[line] * REACHED;
        out.z += mesh.edges.lines[line + 1] * REACHED;
        break;
      }
    }
    return true;
  }

  /** The corners of the whole way, ending with the target; empty if there is none. */
  path(from: NavPoint): Vec3[] {
    const { mesh, target } = this;
    if (!mesh.connected(from.polygon, target.polygon)) return [];

    const corners: Vec3[] = [];
    const corner = new NavPoint().copy(from);

    for (let crossing = this.firstCrossing(from); ; crossing = this.next[crossing]) {
      crossing = this.pullString(corner, crossing);
      mesh.slide(corner, [0, 0, 0]);
      corners.push([corner.x, corner.y, corner.z]);
      if (crossing === ARRIVED) return corners;
    }
  }

  private firstCrossing(from: NavPoint): number {
    return this.mesh.isClear(from, this.target) ? NONE : this.bestCrossing(from);
  }

  /** A crossing's seam, as an edge of the polygon that is further from the target. */
  private edgeOf(crossing: number): number {
    return this.graph.edges[crossing * 2 + this.farSide[crossing]];
  }

  /** Offers each crossing of a polygon the way through `source`, or with none, the way straight to the target. */
  private relax(source: number, polygon: number): void {
    const { starts, members, places, sides } = this.graph;
    const { costs } = this;
    const x = source === NONE ? this.target.x : places[source * 2];
    const z = source === NONE ? this.target.z : places[source * 2 + 1];
    const base = source === NONE ? 0 : costs[source];
    const behind = source === NONE ? NO_POLYGON : sides[source * 2 + 1 - this.farSide[source]];

    for (let slot = starts[polygon]; slot < starts[polygon + 1]; slot++) {
      const crossing = members[slot];
      if (costs[crossing] <= base) continue;

      const gapX = places[crossing * 2] - x;
      const gapZ = places[crossing * 2 + 1] - z;
      const cost = base + Math.sqrt(gapX * gapX + gapZ * gapZ);
      const far = sides[crossing * 2] === polygon ? 1 : 0;
      if (cost >= costs[crossing] || sides[crossing * 2 + far] === behind) continue;

      costs[crossing] = cost;
      this.next[crossing] = source;
      this.farSide[crossing] = far;
      this.queue.push(crossing);
    }
  }

  /** The crossing by which the shortest way leaves a point's polygon, searching on until no better one can turn up. */
  private bestCrossing(from: NavPoint): number {
    const { starts, members, places, sides } = this.graph;
    const { costs, queue, farSide } = this;
    const { polygon } = from;
    if (polygon === this.target.polygon) return NONE;

    for (;;) {
      const frontier = queue.size > 0 ? costs[queue.front] : Infinity;
      let best = NONE;
      let lowest = Infinity;

      for (let slot = starts[polygon]; slot < starts[polygon + 1]; slot++) {
        const crossing = members[slot];
        if (costs[crossing] >= lowest || sides[crossing * 2 + farSide[crossing]] !== polygon) continue;

        const gapX = places[crossing * 2] - from.x;
        const gapZ = places[crossing * 2 + 1] - from.z;
        const cost = costs[crossing] + Math.sqrt(gapX * gapX + gapZ * gapZ);
        if (cost >= lowest) continue;

        lowest = cost;
        best = crossing;
      }
      if (lowest < frontier || queue.size === 0) return best;

      let entered = false;
      while (!entered && queue.size > 0 && costs[queue.front] <= lowest) {
        const crossing = queue.pop();
        const far = sides[crossing * 2 + farSide[crossing]];
        this.relax(crossing, far);
        entered = far === polygon;
      }
    }
  }

  /**
   * Narrows a funnel from `apex` through the seams from `start` on, and moves `apex` to the first corner that the
   * funnel closes on, or to the target. Returns the crossing that the corner lies on, or `ARRIVED`.
   */
  private pullString(apex: NavPoint, start: number): number {
    const { ends } = this.mesh.edges;
    const { x, z } = apex;
    let leftX = 0;
    let leftZ = 0;
    let rightX = 0;
    let rightZ = 0;
    let leftCrossing = NONE;
    let rightCrossing = NONE;

    for (let crossing = start; ; crossing = this.next[crossing]) {
      let newLeftX = this.target.x - x;
      let newLeftZ = this.target.z - z;
      let newRightX = newLeftX;
      let newRightZ = newLeftZ;

      if (crossing !== NONE) {
        const at = this.edgeOf(crossing) * 4;
        const alongX = ends[at + 2] - ends[at];
        const alongZ = ends[at + 3] - ends[at + 1];
        const inset = Math.min(MAX_INSET, this.clearance / Math.sqrt(alongX * alongX + alongZ * alongZ));
        newRightX = ends[at] + alongX * inset - x;
        newRightZ = ends[at + 1] + alongZ * inset - z;
        newLeftX = ends[at + 2] - alongX * inset - x;
        newLeftZ = ends[at + 3] - alongZ * inset - z;

        // A seam that the apex stands on gives the funnel no direction.
        if (leftCrossing === NONE && newRightZ * newLeftX - newRightX * newLeftZ < 1e-3) continue;
      }

      // `az * bx - ax * bz` is positive when b lies to the left of a.
      const rightNarrows = rightZ * newRightX - rightX * newRightZ >= 0;
      const leftNarrows = leftZ * newLeftX - leftX * newLeftZ <= 0;
      const closesLeft = rightNarrows && leftZ * newRightX - leftX * newRightZ > 0;
      const closesRight = leftNarrows && rightZ * newLeftX - rightX * newLeftZ < 0;
      const behind = !rightNarrows && !leftNarrows && crossing === NONE;

      if (closesLeft || closesRight || behind) {
        apex.x = x + (closesLeft ? leftX : rightX);
        apex.z = z + (closesLeft ? leftZ : rightZ);
        const corner = closesLeft ? leftCrossing : rightCrossing;
        apex.polygon = this.graph.sides[corner * 2 + 1 - this.farSide[corner]];
        return corner;
      }
      if (crossing === NONE) {
        apex.copy(this.target);
        return ARRIVED;
      }

      if (rightNarrows) {
        rightX = newRightX;
        rightZ = newRightZ;
        rightCrossing = crossing;
      }
      if (leftNarrows) {
        leftX = newLeftX;
        leftZ = newLeftZ;
        leftCrossing = crossing;
      }
    }
  }
}
