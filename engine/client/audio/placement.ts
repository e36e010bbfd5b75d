// How a sound at a place reaches the listener: how loud, from which side, and how dull.

import { Quat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';

/** Never wholly in one ear, which is tiring in headphones. */
const WIDEST_PAN = 0.85;
/** Nearer than this, in metres, a sound moves to the middle rather than flipping from ear to ear. */
const HEAD_RADIUS = 1;
/** Air takes the top off with distance. A sound straight behind is duller again, which tells it from one ahead. */
const TONE = { clearHertz: 16_000, halvingMetres: 25, behindShare: 0.35 };

export interface Placement {
  gain: number;
  /** From -1 (left) to 1 (right). */
  pan: number;
  cutoffHertz: number;
}

export class Ears {
  private readonly position = Vec3.create();
  private readonly unturn = Quat.create();
  private readonly offset = Vec3.create();
  private readonly placement: Placement = { gain: 1, pan: 0, cutoffHertz: TONE.clearHertz };

  /** Unturned, the listener faces -Z, as a camera does. */
  moveTo(position: ArrayLike<number>, rotation: ArrayLike<number>): void {
    Vec3.copy(this.position, position);
    Quat.conjugate(this.unturn, rotation);
  }

  /** A sound with no place is at the listener. The result is reused. */
  place(at: ReadonlyVec3 | undefined, reach: number): Readonly<Placement> {
    const { offset, placement } = this;

    Vec3.transformQuat(offset, Vec3.subtract(offset, at ?? this.position, this.position), this.unturn);

    const distance = Vec3.length(offset);
    const span = Math.max(distance, HEAD_RADIUS);
    const behind = Math.max(0, offset[2] / span);

    placement.gain = 1 / (1 + (distance / reach) ** 2);
    placement.pan = (WIDEST_PAN * offset[0]) / span;
    placement.cutoffHertz = (TONE.clearHertz * TONE.behindShare ** behind) / (1 + distance / TONE.halvingMetres);
    return placement;
  }
}
