// A retake: loops a span of the recording, and runs its input again through each new version of the code.

import { applyChange } from '../../sim/changes/apply-change.ts';
import { type Change, describeChange, supersedes } from '../../sim/changes/change.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import type { Entry, Recording, Timeline } from '../../sim/timeline/timeline.ts';
import type { Timers } from '../timers.ts';
import { runTake, type Take, type TakeSetup } from './take.ts';
import { chooseFollowed } from './tracks.ts';

const MOST_SPAN_SECONDS = 60;
/** The first take is always among them. */
const MOST_TAKES = 8;
/** A dragged slider makes a take only once it has rested for this long. */
const REST_MS = 200;

export interface TickRange {
  readonly from: number;
  readonly to: number;
}

export function checkSpan({ firstTick, lastTick }: Timeline, from: number, to: number): void {
  if (!(Number.isInteger(from) && Number.isInteger(to) && from >= firstTick && from < to && to <= lastTick)) {
    throw new Error(`Cannot retake ticks ${from} to ${to}. Mark a span within ticks ${firstTick} to ${lastTick}.`);
  }
  if (to - from > MOST_SPAN_SECONDS * TICKS_PER_SECOND) {
    throw new Error(`A retake spans at most ${MOST_SPAN_SECONDS} seconds. Mark a shorter span.`);
  }
}

/** Unlike an edit or a spawn, a setting means the same at any tick. */
function isSetting({ kind }: Change): boolean {
  return kind === 'mods' || kind === 'slot' || kind === 'tuning';
}

export class Retake {
  readonly from: number;
  readonly to: number;
  /** The first is the span as recorded, and the last is the one that plays. */
  readonly takes: Take[] = [];

  private readonly main: Timeline;
  private readonly timers: Timers;
  private readonly onRewind: () => void;
  private readonly setup: TakeSetup;
  private readonly recorded: Recording;
  /** The changes made since the retake began. Each take makes them at the start of the span. */
  private changes: Change[] = [];
  /** The take that the latest change calls for, while it waits for further changes. */
  private pendingTake: { readonly label: string; cancel(): void } | undefined;

  /** Leaves the match at the start of the span. `onRewind` follows each later return there. */
  constructor(main: Timeline, { from, to }: TickRange, timers: Timers, onRewind: () => void) {
    const { match, today } = main;

    this.main = main;
    this.from = from;
    this.to = to;
    this.timers = timers;
    this.onRewind = onRewind;

    main.seek(from);
    this.setup = { match, start: match.snapshot(), followed: chooseFollowed(match), nowMs: () => timers.nowMs() };
    this.recorded = main.slice(from, to);
    this.takes.push(runTake(this.setup, this.recorded, today, 'as recorded'));

    // What was saved or changed after the span is usually the very thing that the user wants to try on it.
    for (const { tick, change } of main.entries) if (tick > to && change && isSetting(change)) this.remember(change);
    if (this.changes.length > 0 || this.setup.start.rules.definition !== today) this.runNextTake('as it is now');
    this.playing.timeline.seek(from);
  }

  get playing(): Take {
    return this.takes[this.takes.length - 1];
  }

  tick(): void {
    const { timeline } = this.playing;

    // Playing on with a change that the take does not hold would spoil its record.
    if (this.pendingTake) return;
    if (timeline.inPast) timeline.play();
    else this.rewind();
  }

  /** Goes to the nearest tick that the playing take has. */
  seek(tick: number): void {
    this.addPendingTake();
    this.playing.timeline.seek(Math.min(Math.max(tick, this.from), this.playing.endTick));
  }

  /** The match takes the change at once, which checks it and lets the tools show it. The take follows. */
  change(change: Change): void {
    applyChange(this.setup.match, change);
    this.remember(change);

    this.cancelPendingTake();
    this.pendingTake = {
      label: describeChange(change),
      cancel: this.timers.after(REST_MS, () => this.addPendingTake()),
    };
  }

  /** Runs the span with today's code and all changes so far, and plays that from its start. */
  addTake(label: string): void {
    this.runNextTake(label);
    this.rewind();
  }

  /** Adds the take that the latest changes call for, without waiting any longer. */
  addPendingTake(): void {
    if (this.pendingTake) this.addTake(this.pendingTake.label);
  }

  /** Puts the playing take into the main recording, and goes to the tick on show there. */
  keepTake(): void {
    const { main } = this;
    const { tick } = main.match.world;

    this.addPendingTake();
    main.seek(this.from);
    main.setFuture(this.playing.timeline);
    main.seek(Math.min(tick, this.playing.endTick));
  }

  /** Records the mods and tuning that were tried, wherever the main recording stands. Returns why any were refused. */
  keepSettings(): string[] {
    const refusals: string[] = [];

    for (const change of this.changes.filter(isSetting)) {
      try {
        this.main.change(change);
      } catch (error) {
        refusals.push((error as Error).message);
      }
    }
    return refusals;
  }

  cancelPendingTake(): void {
    this.pendingTake?.cancel();
    this.pendingTake = undefined;
  }

  private remember(change: Change): void {
    this.changes = [...this.changes.filter((earlier) => !supersedes(change, earlier)), change];
  }

  private runNextTake(label: string): void {
    const { from: tick, changes, recorded } = this;
    const { today } = this.main;
    const stillHolds = ({ change, definition }: Entry): boolean =>
      !definition && !(change && changes.some((later) => supersedes(later, change)));
    const entries = [
      { tick, definition: today },
      ...changes.map((change) => ({ tick, change })),
      ...recorded.entries.filter(stillHolds),
    ];

    this.cancelPendingTake();
    this.takes.push(runTake(this.setup, { log: recorded.log, entries }, today, label, this.playing));
    if (this.takes.length > MOST_TAKES) this.takes.splice(1, 1);
  }

  private rewind(): void {
    this.playing.timeline.seek(this.from);
    this.onRewind();
  }
}
