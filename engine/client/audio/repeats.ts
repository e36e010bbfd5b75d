// Tells which sounds an earlier view of a split screen has already played in this frame.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import { runningView } from './running-view.ts';

export class Repeats {
  /** For each sound and place, the first view that asked for it. */
  private readonly firstViews = new Map<string, number>();
  private frame = 0;

  isRepeat(name: string, at: ReadonlyVec3 | undefined): boolean {
    const { frame, index, count } = runningView;
    if (count === 1 || index < 0) return false;

    if (frame !== this.frame) this.firstViews.clear();
    this.frame = frame;

    const key = `${name} ${at}`;
    const first = this.firstViews.get(key) ?? index;
    this.firstViews.set(key, first);
    return first !== index;
  }
}
