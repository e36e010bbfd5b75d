// Notices garbage collections, of which a page is never told, by leaving objects that only a `WeakRef` reaches.
// Reading one keeps its object alive until the task ends, so each look within a frame takes another.

import type { CollectionProbe } from '../../sim/profile/span-log.ts';

/** Enough are left for a frame with this many times the looks of the last, as when it runs more ticks. */
const HEADROOM = 3;
const FEWEST_SENTINELS = 8;
const MOST_SENTINELS = 1024;
/** For `afterFrame` and `renew`, so that a collection in a frame of very many ticks is still counted. */
const KEPT_FOR_THE_END = 2;

export class CollectionWatch implements CollectionProbe {
  private sentinels: WeakRef<object>[] = [];
  private looks = 0;
  private sawOutside = false;

  /** Call it last in each frame: a collection in the rest of the task would spare the new objects. */
  renew(): void {
    const count = Math.min(Math.max(this.looks * HEADROOM, FEWEST_SENTINELS), MOST_SENTINELS);

    if (this.look(0)) this.sawOutside = true;
    this.sentinels = Array.from({ length: count }, () => new WeakRef({}));
    this.looks = 0;
  }

  outsideSystems(): void {
    if (this.look(KEPT_FOR_THE_END)) this.sawOutside = true;
  }

  afterSystem(): boolean {
    return this.look(KEPT_FOR_THE_END);
  }

  afterFrame(): boolean {
    const saw = this.look(0) || this.sawOutside;

    this.sawOutside = false;
    return saw;
  }

  /** One collection takes all the objects, so only the first in a frame is seen. */
  private look(kept: number): boolean {
    this.looks++;
    if (this.sentinels.length <= kept || this.sentinels.pop()?.deref()) return false;

    this.sentinels.length = 0;
    return true;
  }
}
