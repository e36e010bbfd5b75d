// The frame loop: runs the ticks that are due, then draws. Time and frames come from an injected host.

import { TickClock } from '../../sim/time/tick-clock.ts';
import { DisplayClock } from './display-clock.ts';
import { FrameCap } from './frame-cap.ts';
import type { LoopHost } from './host.ts';
import { type FrameTiming, type Meters, MeterWindow } from './meters.ts';

const MIN_SPEED = 0.1;
const MAX_SPEED = 8;

/** A batch that has taken this long cannot catch up. Its remaining ticks are dropped, so that frames still draw. */
const BATCH_WORK_MS = 50;

/** What the loop runs. If one of these throws, the loop pauses and the error goes on to the host. */
export interface LoopCallbacks {
  /** Starts every display frame, drawn or not. The place to poll input. */
  beginFrame?(stampMs: number): void;
  /** Runs one tick on the input stamped up to `windowEndMs`, which is `Infinity` under `step`. */
  tick(windowEndMs: number): void;
  /** Draws the world `alpha` of the way from the previous tick to the newest. `frameMs` is `FrameTiming.intervalMs`. */
  render(alpha: number, frameMs: number): void;
  /** Follows every drawn frame. The object is reused. */
  endFrame?(frame: Readonly<FrameTiming>): void;
  /** Reports the meters every `meterRefreshMs`, and once on pausing. The object is reused. */
  onMeters?(meters: Readonly<Meters>): void;
}

/** Another clock than the loop's own, such as a room's. */
export interface Pace {
  /** Runs all that is due in a frame, and returns how many ticks that has moved the match on. */
  advance(): number;
  alpha(): number;
}

/** Makes a loop that is paused and idle until `resume`, `step` or `invalidate`. */
export function createLoop(host: LoopHost, callbacks: LoopCallbacks): Loop {
  return new Loop(host, callbacks);
}

/** Controls time. Nothing here changes the length of a tick, only how many run. */
export class Loop {
  /** Real time between updates of `meters`. */
  meterRefreshMs = 500;
  /** While set, it runs in each frame in place of `tick`, and `speed` has no effect. */
  pace: Pace | undefined;

  readonly #host: LoopHost;
  readonly #callbacks: LoopCallbacks;
  readonly #unsubscribe: () => void;
  readonly #ticks = new TickClock();
  readonly #display = new DisplayClock();
  readonly #cap = new FrameCap();
  readonly #meters = new MeterWindow();
  readonly #frame: FrameTiming = { intervalMs: 0, updateMs: 0, renderMs: 0, ticks: 0 };
  readonly #awaitingFrame: (() => void)[] = [];

  #speed = 1;
  #paused = true;
  #stale = false;
  #disposed = false;
  #request: number | null = null;
  #lastDrawMs = Number.NaN;

  constructor(host: LoopHost, callbacks: LoopCallbacks) {
    this.#host = host;
    this.#callbacks = callbacks;
    this.#unsubscribe = host.onVisibilityChange(() => this.#interrupt());
  }

  get paused(): boolean {
    return this.#paused;
  }

  get meters(): Readonly<Meters> {
    return this.#meters.meters;
  }

  /** As `meters`, but a pause leaves them at what was last played. */
  get playedMeters(): Readonly<Meters> {
    return this.#meters.played;
  }

  /** Game time per unit of real time, from 0.1 to 8. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (!(speed >= MIN_SPEED && speed <= MAX_SPEED)) {
      throw new RangeError(`Speed ${speed} is out of range. Use ${MIN_SPEED} to ${MAX_SPEED}, or pause.`);
    }

    if (speed !== this.#speed) this.#ticks.setSpeed(speed);
    this.#speed = speed;
  }

  /** The most frames to draw in a second, or null for as many as the display shows. Ticks are not affected. */
  get frameCap(): number | null {
    return this.#cap.limit;
  }

  set frameCap(limit: number | null) {
    if (limit !== null && !(limit >= 1 && Number.isFinite(limit))) {
      throw new RangeError(`Frame cap ${limit} is out of range. Use a rate such as 30, 60 or 120, or null for none.`);
    }

    this.#cap.limit = limit;
  }

  /** Stops ticking, even in the middle of a batch, and draws the newest tick once more. */
  pause(): void {
    if (this.#paused) return;

    this.#paused = true;
    this.#stale = true;
    // Part of a period is a poor measure, but better than none.
    if (this.playedMeters.renderRate === 0) this.#meters.publish(this.#ticks.droppedMs);
    this.#interrupt();
    this.#publishMeters();
  }

  resume(): void {
    this.#paused = false;
    this.#schedule();
  }

  /** Pauses, runs `count` ticks before returning, and asks for one redraw. */
  step(count = 1): void {
    if (!Number.isInteger(count) || count < 0) {
      throw new RangeError(`Cannot step ${count} ticks. Use a whole number, 0 or more.`);
    }

    this.pause();
    this.invalidate();

    const startMs = this.#host.now();
    for (let done = 0; done < count; done++) this.#callbacks.tick(Number.POSITIVE_INFINITY);

    this.#frame.ticks += count;
    this.#frame.updateMs += this.#host.now() - startMs;
  }

  /** Says that the picture is out of date, so that a paused loop draws once. */
  invalidate(): void {
    this.#stale = true;
    this.#schedule();
  }

  /** Asks for a frame and settles after the attempt to draw it. A hidden page draws none until it is shown. */
  nextFrame(): Promise<void> {
    this.invalidate();
    return new Promise((resolve) => this.#awaitingFrame.push(resolve));
  }

  /** Stops the loop for good. */
  dispose(): void {
    this.#disposed = true;
    this.#paused = true;
    this.#unsubscribe();
    this.#interrupt();
  }

  /** Breaks the run of real time, so that the gap until the next frame is neither caught up nor measured. */
  #interrupt(): void {
    this.#ticks.stop();
    this.#meters.clear();
    this.#lastDrawMs = Number.NaN;
    this.#schedule();
  }

  #schedule(): void {
    const wanted = (this.#stale || !this.#paused) && !this.#disposed && !this.#host.isHidden();

    if (wanted) {
      this.#request ??= this.#host.requestFrame(this.#onFrame);
    } else if (this.#request !== null) {
      this.#host.cancelFrame(this.#request);
      this.#request = null;
    }
  }

  readonly #onFrame = (stampMs: number): void => {
    const nowMs = this.#display.steady(stampMs);
    let drawing = false;
    this.#request = null;

    try {
      this.#callbacks.beginFrame?.(stampMs);
      if (!this.#paused && this.pace) this.#follow(this.pace);
      else if (!this.#paused) this.#update(nowMs);

      drawing = !this.#disposed && (this.#paused || this.#cap.admit(nowMs));
      if (drawing) this.#draw(nowMs);
    } catch (error) {
      // Going on would repeat the error in every frame, and so would the redraw that pausing asks for.
      this.pause();
      if (drawing) this.#stale = false;
      throw error;
    } finally {
      this.#schedule();
    }
  };

  #update(nowMs: number): void {
    const due = this.#ticks.advance(nowMs);
    const startMs = this.#host.now();
    let workMs = 0;

    for (let done = 0; done < due && !this.#paused && workMs < BATCH_WORK_MS; done++) {
      this.#callbacks.tick(this.#ticks.takeTick());
      this.#frame.ticks += 1;
      workMs = this.#host.now() - startMs;
    }

    if (workMs >= BATCH_WORK_MS) this.#ticks.dropBacklog(0);
    this.#frame.updateMs += workMs;
  }

  #follow(pace: Pace): void {
    const startMs = this.#host.now();

    this.#ticks.stop();
    this.#frame.ticks += pace.advance();
    this.#frame.updateMs += this.#host.now() - startMs;
  }

  #draw(nowMs: number): void {
    const frame = this.#frame;
    const measured = !Number.isNaN(this.#lastDrawMs);

    frame.intervalMs = measured ? nowMs - this.#lastDrawMs : 0;
    this.#lastDrawMs = this.#paused ? Number.NaN : nowMs;
    this.#stale = false;

    // Promise callbacks run after this frame returns, so resolving first still reports a finished draw.
    for (const resolve of this.#awaitingFrame.splice(0)) resolve();

    const startMs = this.#host.now();
    this.#callbacks.render(this.pace?.alpha() ?? this.#ticks.alpha, frame.intervalMs);
    frame.renderMs = this.#host.now() - startMs;

    if (measured && !this.#paused) this.#meters.add(frame);
    if (this.#meters.elapsedMs >= this.meterRefreshMs) this.#publishMeters();

    this.#callbacks.endFrame?.(frame);
    frame.ticks = 0;
    frame.updateMs = 0;
  }

  #publishMeters(): void {
    const meters = this.#meters.publish(this.#ticks.droppedMs);
    this.#callbacks.onMeters?.(meters);
  }
}
