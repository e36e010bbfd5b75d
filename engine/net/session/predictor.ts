// Runs a match on the relay's frames as far as they go, and on guesses beyond. A wrong guess is rolled back.

import { SystemFault } from '../../sim/checks/fault.ts';
import type { Outcome } from '../../sim/rules/definition.ts';
import type { Snapshot } from '../../sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import type { Timeline } from '../../sim/timeline/timeline.ts';
import { CHECKPOINT_TICKS, type Frame, type Order, type WireCommand } from '../protocol.ts';
import type { EventLedger } from './event-ledger.ts';
import { type PlayedFrame, playFrame, wasRight } from './play-frame.ts';

/** Past this, the client waits for the relay. It also bounds the length of a rollback. */
export const MOST_PREDICTED_TICKS = 24;
/** While guesses are right, a snapshot is taken this often, so that the next rollback need not go far back. */
const SAVE_EVERY_TICKS = 4;
/** A frame that is older than this when it is run, as after a stall, is too old to be shown or heard. */
const STALE_TICKS = TICKS_PER_SECOND;

export interface PredictorHooks {
  /** By seat, the commands that are known before the relay has settled their tick: this client's own. */
  knownCommands(tick: number): readonly (WireCommand | null)[];
  /** False if the order must wait, and its tick with it. */
  carryOut(order: Order): boolean;
  /** A checkpoint's state is final. */
  onCheckpoint(snapshot: Snapshot): void;
  /** Comes before each tick from the one on show onwards. */
  beforeTick(): void;
  beforeRollback(): void;
  /** The match is back at the tick that was on show, or as near to it as it could get. */
  afterRollback(ticks: number): void;
}

interface Save {
  readonly tick: number;
  readonly snapshot: Snapshot;
  restore(): void;
}

export class Predictor {
  /** Every tick before this one has been run on the relay's frame. */
  confirmedTick: number;
  /** How the match stands there. */
  outcome: Outcome;
  /** The seats of the last confirmed tick. */
  seats: Pick<Frame, 'taken' | 'bots'>;

  private readonly timeline: Timeline;
  private readonly ledger: EventLedger;
  private readonly hooks: PredictorHooks;
  /** The relay's frames from `confirmedTick` on. */
  private readonly frames: Frame[] = [];
  /** The ticks that have been run from `confirmedTick` on. */
  private guesses: PlayedFrame[] = [];
  /** In order of tick. While there are guesses, the first is at or before `confirmedTick`. */
  private saves: Save[] = [];
  /** The game failed in this tick on a guess, so it waits for the relay's frame. */
  private failedTick = -1;
  /** Until then, stale frames are from before this client came, and none of their events is its concern. */
  private hasGuessed = false;

  constructor(timeline: Timeline, ledger: EventLedger, hooks: PredictorHooks) {
    const { match } = timeline;

    this.timeline = timeline;
    this.ledger = ledger;
    this.hooks = hooks;
    this.confirmedTick = match.world.tick;
    this.outcome = match.outcome;
    this.seats = { taken: match.input.taken, bots: 0 };
  }

  /** The first tick whose frame has not come. */
  get receivedTick(): number {
    return this.confirmedTick + this.frames.length;
  }

  private get tick(): number {
    return this.timeline.match.world.tick;
  }

  receive(frames: readonly Frame[]): void {
    for (const frame of frames) this.frames.push(frame);
  }

  /**
   * Runs the frames that have come, for as long as `hasTime` allows, and then guesses up to `wantedTick`. It rolls
   * back at most once. A `SystemFault` in a confirmed tick is thrown.
   */
  advance(wantedTick: number, hasTime: () => boolean): void {
    const shownTick = this.tick;

    try {
      this.confirmRightGuesses();
      if (this.guesses.length > 0 && this.frames.length > 0) this.rollBack(shownTick);
      while (this.tick < Math.max(wantedTick, this.receivedTick) && hasTime() && this.runNext(shownTick));
    } finally {
      this.ledger.deliver(this.confirmedTick, this.tick);
    }
  }

  private confirmRightGuesses(): void {
    const { guesses, frames } = this;

    while (guesses.length > 0 && frames.length > 0 && wasRight(guesses[0], frames[0])) {
      this.confirm(guesses.shift() as PlayedFrame);
    }
  }

  private rollBack(shownTick: number): void {
    const { confirmedTick, hooks } = this;
    const [save] = this.saves;

    hooks.beforeRollback();
    try {
      save.restore();
      this.timeline.playQuietly(confirmedTick);
      this.saves = [save];
      this.guesses = [];
      this.ledger.undoFrom(confirmedTick);
      while (this.tick < shownTick && this.runNext(shownTick));
    } finally {
      hooks.afterRollback(shownTick - save.tick);
    }
  }

  /** False if the next tick has to wait. */
  private runNext(shownTick: number): boolean {
    return this.frames.length > 0 ? this.runConfirmed(shownTick) : this.runGuess(shownTick);
  }

  private runConfirmed(shownTick: number): boolean {
    const { timeline, frames, ledger } = this;
    const { events } = timeline.match;

    // Each order is taken off as it is done, since the tick may be tried again.
    for (const order of frames[0].orders ?? []) {
      if (!this.hooks.carryOut(order)) return false;
      frames[0] = { ...frames[0], orders: frames[0].orders?.slice(1) };
    }

    ledger.isStale = frames.length > STALE_TICKS;
    events.muted = ledger.isStale && !this.hasGuessed;
    try {
      this.confirm(this.play(frames[0], shownTick));
    } finally {
      ledger.isStale = false;
      events.muted = false;
    }
    return true;
  }

  private runGuess(shownTick: number): boolean {
    const { tick, guesses } = this;
    if (guesses.length >= MOST_PREDICTED_TICKS || tick === this.failedTick || this.timeline.isFull) return false;
    if (guesses.length === 0 || (tick >= shownTick && tick % SAVE_EVERY_TICKS === 0)) this.save();

    this.hasGuessed = true;
    try {
      guesses.push(this.play({ ...this.seats, commands: this.hooks.knownCommands(tick) }, shownTick));
      return true;
    } catch (error) {
      if (!(error instanceof SystemFault)) throw error;
      this.failedTick = tick;
      return false;
    }
  }

  /** A tick that fails leaves no trace. */
  private play(frame: Frame, shownTick: number): PlayedFrame {
    const { tick, timeline } = this;
    if (tick >= shownTick - 1 && !this.ledger.isStale) this.hooks.beforeTick();

    try {
      const played = playFrame(timeline, frame);
      if (this.tick % CHECKPOINT_TICKS === 0) this.save();
      return played;
    } catch (error) {
      // A failed system has been undone by the timeline, but a failed `outcome` has not.
      if (this.tick > tick) timeline.seek(tick);
      this.ledger.undoFrom(tick);
      throw error;
    }
  }

  private confirm({ outcome }: PlayedFrame): void {
    const { taken, bots } = this.frames.shift() as Frame;

    this.confirmedTick++;
    this.outcome = outcome;
    this.seats = { taken, bots };

    while (this.saves.length > 1 && this.saves[1].tick <= this.confirmedTick) this.saves.shift();
    if (this.confirmedTick % CHECKPOINT_TICKS === 0) this.hooks.onCheckpoint(this.saves[0].snapshot);
  }

  private save(): void {
    const { tick, timeline } = this;
    if (this.saves.at(-1)?.tick === tick) return;

    const snapshot = timeline.match.snapshot();
    this.saves.push({ tick, snapshot, restore: timeline.bookmark(snapshot) });
    if (tick === this.confirmedTick) this.saves = this.saves.slice(-1);
  }
}
