// Adds up how long each flying key was held, by the events' own times, so that a tap is a tap however slow frames are.

import { Vec3 } from '../../../../math/vector.ts';
import { THRUST } from '../../../inspect/flying.ts';

/** A stall must not fling the camera away. */
const LONGEST_STEP_MS = 1000;
const SHIFTED_FACTOR = 3;

type Key = Pick<KeyboardEvent, 'type' | 'code' | 'timeStamp' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

export class FlightKeys {
  private readonly held = new Set<string>();
  private flown = Vec3.create();
  private countedToMs = 0;
  private isShifted = false;

  get isFlying(): boolean {
    return this.held.size > 0;
  }

  /** Returns whether the key flies. */
  onKey({ type, code, timeStamp, shiftKey, ctrlKey, metaKey }: Key): boolean {
    this.countTo(timeStamp);
    this.isShifted = shiftKey;

    // While Command is down, macOS reports no other key's release.
    if (metaKey) this.releaseAll();
    if (type === 'keyup') return this.held.delete(code);
    if (ctrlKey || metaKey || !Object.hasOwn(THRUST, code)) return false;

    // A press may have waited for a slow frame to end.
    if (!this.isFlying) this.countedToMs = timeStamp;
    this.held.add(code);
    return true;
  }

  releaseAll(): void {
    this.held.clear();
  }

  /** The seconds flown along each of the camera's axes since the last call. */
  take(nowMs: number): Vec3 {
    this.countTo(nowMs);

    const { flown } = this;
    this.flown = Vec3.create();
    return flown;
  }

  private countTo(timeMs: number): void {
    if (timeMs <= this.countedToMs) return;

    const seconds = Math.min(timeMs - this.countedToMs, LONGEST_STEP_MS) / 1000;
    const factor = this.isShifted ? SHIFTED_FACTOR : 1;
    for (const code of this.held) this.flown = Vec3.moved(this.flown, THRUST[code], seconds * factor);
    this.countedToMs = timeMs;
  }
}
