// The search behind a flow field, over the pieces of one layout. It spreads out from the target only as far as it is
// asked about, and in an order that the questions cannot change.

import { type Crossings, crossingsOf } from './crossings.ts';
import type { Layout, Link } from './layout.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import { PriorityQueue } from './priority-queue.ts';

/** In the place of a crossing: only the target lies ahead. */
export const NONE = -1;

export class WaySearch {
  readonly layout: Layout;
  readonly graph: Crossings;
  readonly target: NavPoint = new NavPoint();
  /** For each crossing: the distance to the target, the next crossing, and which of its sides is further away. */
  readonly costs: Float64Array;
  readonly next: Int32Array;
  readonly farSide: Uint8Array;

  private readonly queue: PriorityQueue;

  constructor(layout: Layout) {
    this.layout = layout;
    this.graph = crossingsOf(layout);
    this.costs = new Float64Array(this.graph.count).fill(Infinity);
    this.next = new Int32Array(this.graph.count);
    this.farSide = new Uint8Array(this.graph.count);
    this.queue = new PriorityQueue(this.costs);
  }

  restart(target: NavPoint): void {
    this.target.copy(target);
    this.queue.clear();
    this.costs.fill(Infinity);
    if (target.polygon !== NO_POLYGON) this.relax(NONE, target.polygon);
  }

  /** The link that a crossing stands for, if it is one. */
  linkOf(crossing: number): Link | undefined {
    return crossing >= this.graph.firstLink ? this.layout.links[crossing - this.graph.firstLink] : undefined;
  }

  /** A crossing's seam, as an edge of the polygon that is further from the target. */
  edgeOf(crossing: number): number {
    return this.graph.edges[crossing * 2 + this.farSide[crossing]];
  }

  /** What it costs to take a link and walk on to a place. */
  private lengthThrough(crossing: number, x: number, z: number): number {
    const { from, to, cost } = this.linkOf(crossing) as Link;
    const own = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
    // Were a link straight down free, the search would pass it over as settled.
    return Math.max(own + cost, 1e-3) + Math.sqrt((x - to.x) * (x - to.x) + (z - to.z) * (z - to.z));
  }

  /** Offers each crossing of a polygon the way through `source`, or with none, the way straight to the target. */
  private relax(source: number, polygon: number): void {
    const { starts, members, places, sides, firstLink } = this.graph;
    const { costs } = this;
    const x = source === NONE ? this.target.x : places[source * 2];
    const z = source === NONE ? this.target.z : places[source * 2 + 1];
    const base = source === NONE ? 0 : costs[source];
    const behind = source === NONE || source >= firstLink ? NO_POLYGON : sides[source * 2 + 1 - this.farSide[source]];

    for (let slot = starts[polygon]; slot < starts[polygon + 1]; slot++) {
      const crossing = members[slot];
      if (costs[crossing] <= base) continue;

      const far = sides[crossing * 2] === polygon ? 1 : 0;
      const isLink = crossing >= firstLink;
      // A link is taken from its first side only.
      if (isLink ? far === 1 : sides[crossing * 2 + far] === behind) continue;

      const gapX = places[crossing * 2] - x;
      const gapZ = places[crossing * 2 + 1] - z;
      const cost = base + (isLink ? this.lengthThrough(crossing, x, z) : Math.sqrt(gapX * gapX + gapZ * gapZ));
      if (cost >= costs[crossing]) continue;

      costs[crossing] = cost;
      this.next[crossing] = source;
      this.farSide[crossing] = far;
      this.queue.push(crossing);
    }
  }

  /** The crossing by which the shortest way leaves a point's polygon, searching on until no better one can turn up. */
  bestCrossing(from: NavPoint): number {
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
      // Written so that a place that is not a number ends the search too.
      if (!(lowest >= frontier) || queue.size === 0) return best;

      let entered = false;
      while (!entered && queue.size > 0 && costs[queue.front] <= lowest) {
        const crossing = queue.pop();
        const far = sides[crossing * 2 + farSide[crossing]];
        this.relax(crossing, far);
        entered = far === polygon;
      }
    }
  }
}
