// Clips placed on a line or a plane, weighted by where a parameter lies among them.

import type { ModelData } from '../model-data.ts';
import { findClip, type NameOrIndex } from './find-by-name.ts';

export interface BlendPoint {
  clip: NameOrIndex;
  /** A number on a line, such as speed, or a point on a plane, such as sideways and forward speed. */
  at: number | readonly [x: number, y: number];
  /** False lets the clip loop at its own pace instead of in step with the others. It suits an idle among gaits. */
  synchronized?: boolean;
  /** Plays the clip backwards, for instance to back away with a model that can only walk forwards. */
  reversed?: boolean;
}

interface BlendEntry {
  readonly clip: number;
  readonly duration: number;
  readonly x: number;
  readonly y: number;
  readonly synchronized: boolean;
  readonly reversed: boolean;
  weight: number;
}

/** A 1D or 2D blend. Its clips share one phase, so that their footfalls coincide. Made by `Animator.blend`. */
export class Blend {
  /** @internal The weights sum to one. */
  readonly entries: readonly BlendEntry[];

  /** @internal */
  constructor(model: ModelData, points: readonly BlendPoint[]) {
    if (points.length === 0) throw new Error(`A blend for "${model.name}" has no clips. Give it at least one.`);

    this.entries = points.map(({ clip: wanted, at, synchronized = true, reversed = false }): BlendEntry => {
      const clip = findClip(model, wanted);
      const [x, y] = typeof at === 'number' ? [at, 0] : at;
      return { clip, duration: model.clips[clip].duration, x, y, synchronized, reversed, weight: 1 / points.length };
    });
    this.set(0, 0);
  }

  /** Moves the parameter. At a clip's own point only that clip plays; past the outermost ones the nearest hold. */
  set(x: number, y = 0): void {
    if (!Number.isFinite(x + y)) return;

    let total = 0;
    for (const entry of this.entries) {
      entry.weight = this.#influence(entry, x, y);
      total += entry.weight;
    }
    for (const entry of this.entries) entry.weight /= total;
  }

  /** Gradient bands (Johansen 2009): a clip fades out on the way to each other one, and the least value counts. */
  #influence(entry: BlendEntry, x: number, y: number): number {
    let least = 1;

    for (const other of this.entries) {
      const towardsX = other.x - entry.x;
      const towardsY = other.y - entry.y;
      const squared = towardsX * towardsX + towardsY * towardsY;
      if (squared > 0) least = Math.min(least, 1 - ((x - entry.x) * towardsX + (y - entry.y) * towardsY) / squared);
    }
    return Math.max(least, 0);
  }
}
