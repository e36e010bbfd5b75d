// Saved code that has reached this client, and waits for the tick at which the whole room takes it.

import type { Timers } from '../../match/timers.ts';
import type { Stamp } from '../protocol.ts';
import { isSameStamp } from './setup.ts';

/** Saved code reaches every page of a dev server long before this. */
export const CODE_WAIT_MS = 10_000;
export const NO_CODE = 'The host has gone on with code that has not reached this game. Reload to join again.';
const POLL_MS = 100;

interface Offer {
  readonly stamp: Stamp;
  swap(): void;
}

export class CodeOffers {
  /** Of the code that runs. */
  stamp: Stamp;
  /** The newest offer, until the relay has been heard to go on with it. */
  unordered: Stamp | undefined;

  private readonly timers: Timers;
  /** Oldest first. */
  private offers: Offer[] = [];
  /** The newest that the relay has named, perhaps for a tick that is yet to be run. */
  private roomStamp: Stamp;

  constructor(stamp: Stamp, timers: Timers) {
    this.stamp = stamp;
    this.roomStamp = stamp;
    this.timers = timers;
  }

  add(stamp: Stamp, swap: () => void): void {
    this.offers.push({ stamp, swap });
    this.unordered = isSameStamp(stamp, this.roomStamp) ? undefined : stamp;
  }

  noteRoomStamp(stamp: Stamp): void {
    this.roomStamp = stamp;
    if (this.unordered && isSameStamp(this.unordered, stamp)) this.unordered = undefined;
  }

  /**
   * Goes on with the code of an order. If that has been passed or missed, the room's newer code stands in, and any
   * difference is repaired as a desync. False if neither has been offered.
   */
  follow(ordered: Stamp): boolean {
    return this.take(ordered) || this.take(this.roomStamp);
  }

  /** Goes on with the room's code, which may get here a little after the relay's word of it. False if it does not. */
  async awaitRoomCode(waitMs: number, isWanted: () => boolean): Promise<boolean> {
    const { timers } = this;
    const endMs = timers.nowMs() + waitMs;

    while (isWanted() && !this.take(this.roomStamp)) {
      if (timers.nowMs() >= endMs) return false;
      await new Promise<void>((goOn) => timers.after(POLL_MS, goOn));
    }
    return true;
  }

  takeNewest(): void {
    if (this.offers.length > 0) this.takeAt(this.offers.length - 1);
  }

  private take(stamp: Stamp): boolean {
    const index = this.offers.findIndex((offer) => isSameStamp(offer.stamp, stamp));

    if (index >= 0) this.takeAt(index);
    return isSameStamp(this.stamp, stamp);
  }

  private takeAt(index: number): void {
    const { stamp, swap } = this.offers[index];

    this.offers = this.offers.slice(index + 1);
    swap();
    this.stamp = stamp;
  }
}
