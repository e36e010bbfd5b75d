// Keeps a client's ticks in step with the relay's clock, far enough ahead that its input arrives just in time.

import { clamp } from '../../math/scalar.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';

const TICK_MS = TICK_SECONDS * 1000;
const PING_EVERY_MS = 200;
const KEPT_SAMPLES = 12;
/** Input is sent this much earlier than a quick ping says it must be, for jitter and the wait for the next frame. */
const MARGIN_TICKS = 2;
/** Up to this ping there is no input delay. Half of the rest becomes delay, and the other half prediction. */
const UNDELAYED_PING_MS = 100;
const MOST_DELAY_TICKS = 15;
/** A small error is worked off by running this much faster or slower, which nobody sees. */
const MOST_SLEW = 0.05;
/** A larger error is jumped over. */
const JUMP_TICKS = 12;

interface Sample {
  readonly pingMs: number;
  /** The relay's clock when the ping arrived, less this client's when it left, in ticks. */
  readonly lead: number;
}

/** A stall only ever makes samples larger, so a low one is nearest to the truth. */
function lowerQuartile(values: number[]): number {
  return values.sort((first, second) => first - second)[values.length >> 2];
}

export class Pacer {
  pingMs = 0;
  /** How many ticks after it is given a command takes effect. It has a fraction, as it changes smoothly. */
  delayTicks = 0;
  /** The tick whose input is due to be sent, with a fraction. Undefined until the relay's clock is known. */
  inputTick: number | undefined;

  private samples: Sample[] = [];
  private lead = 0;
  private nowMs = 0;
  private lastPingMs = Number.NEGATIVE_INFINITY;

  /** The tick that is due to be shown, with a fraction. */
  get shownTick(): number | undefined {
    return this.inputTick === undefined ? undefined : this.inputTick - this.delayTicks;
  }

  /** Whether a ping should be sent now. If so, it counts as sent. */
  takePing(nowMs: number): boolean {
    if (nowMs - this.lastPingMs < PING_EVERY_MS) return false;

    this.lastPingMs = nowMs;
    return true;
  }

  notePong(sentMs: number, clock: number | null, nowMs: number): void {
    if (clock === null) {
      this.samples = [];
      return;
    }

    this.samples = [
      ...this.samples.slice(1 - KEPT_SAMPLES),
      { pingMs: nowMs - sentMs, lead: clock - sentMs / TICK_MS },
    ];
    this.pingMs = lowerQuartile(this.samples.map(({ pingMs }) => pingMs));
    this.lead = lowerQuartile(this.samples.map(({ lead }) => lead));
  }

  /** Call when the relay's clock may have stood still or begun again. */
  forgetClock(): void {
    this.samples = [];
    this.inputTick = undefined;
    this.lastPingMs = Number.NEGATIVE_INFINITY;
  }

  advance(nowMs: number): void {
    const elapsed = (nowMs - this.nowMs) / TICK_MS;
    this.nowMs = nowMs;
    if (this.samples.length === 0) {
      this.inputTick = undefined;
      return;
    }

    const wantedTick = nowMs / TICK_MS + this.lead + MARGIN_TICKS;
    const wantedDelay = clamp((this.pingMs - UNDELAYED_PING_MS) / 2 / TICK_MS, 0, MOST_DELAY_TICKS);
    const slewed = (value: number, wanted: number): number =>
      value + clamp(wanted - value, -MOST_SLEW * elapsed, MOST_SLEW * elapsed);

    if (this.inputTick === undefined || Math.abs(this.inputTick + elapsed - wantedTick) > JUMP_TICKS) {
      this.inputTick = wantedTick;
      this.delayTicks = wantedDelay;
    } else {
      this.inputTick = slewed(this.inputTick + elapsed, wantedTick);
      this.delayTicks = slewed(this.delayTicks, wantedDelay);
    }
  }

  /** The time up to which the player's input belongs to a tick that is due. */
  windowEndMs(tick: number): number {
    return this.nowMs - ((this.inputTick ?? tick) - tick) * TICK_MS;
  }
}
