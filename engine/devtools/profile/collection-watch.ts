// Notices garbage collections, of which a page is never told, by leaving objects that only a `WeakRef` reaches.
// Reading one keeps its object alive until the task ends, so each look within a frame takes another.

import type { CollectionProbe } from '../../sim/profile/span-log.ts';

/** Enough are left for a frame with this many times the looks of the last, as when it runs more ticks. */
const HEADROOM = 3;
const FEWEST_SENTINELS = 8;
const MOST_SENTINELS = 1024;
/** For `afterFrame` and `renew`, so that a collection in a frame of very many ticks is still counted. */
const KEPT_FOR_THE_END = 2;
/** A report that comes within this many frames of a lost sentinel is taken to be of the same collection. */
const REPORT_FRAMES = 2;

export class CollectionWatch implements CollectionProbe {
  private sentinels: WeakRef<object>[] = [];
  private looks = 0;
  private sawOutside = false;
  private heardOfFull = false;
  private framesSinceSeen = Number.POSITIVE_INFINITY;

  /**
   * A full collection marks the heap over many frames and spares all that was made meanwhile, so it takes no sentinel.
   * It takes this registry's older object, which is reported in a later task.
   */
  private readonly fullCollections = new FinalizationRegistry<undefined>(() => {
    this.heardOfFull = true;
    this.fullCollections.register({}, undefined);
  });

  constructor() {
    this.fullCollections.register({}, undefined);
  }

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
    const isNews = this.heardOfFull && this.framesSinceSeen > REPORT_FRAMES;

    this.sawOutside = false;
    this.heardOfFull = false;
    this.framesSinceSeen++;
    return saw || isNews;
  }

  /** One collection takes all the objects, so only the first in a frame is seen. */
  private look(kept: number): boolean {
    this.looks++;
    if (this.sentinels.length <= kept || this.sentinels.pop()?.deref()) return false;

    this.sentinels.length = 0;
    this.framesSinceSeen = 0;
    return true;
  }
}
