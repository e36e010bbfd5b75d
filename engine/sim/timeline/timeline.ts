// The record of a match: every command and change from its start, and keyframes, so that any tick can be reached again.

import { NO_CHECKSUM } from '../../ecs/checksum.ts';
import type { World } from '../../ecs/world.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import { applyChange } from '../changes/apply-change.ts';
import { type Change, supersedes } from '../changes/change.ts';
import { diagnose } from '../checks/diagnose.ts';
import { SystemFault } from '../checks/fault.ts';
import type { TickInput } from '../input/seats.ts';
import type { CommandSource, SimDefinition } from '../rules/definition.ts';
import type { Match, Snapshot, SystemObserver } from '../simulation.ts';
import { TICKS_PER_SECOND } from '../time/rate.ts';
import { InputLog } from './input-log.ts';
import { Keyframes } from './keyframes.ts';
import { EventMarks } from './marks.ts';

const DEFAULT_MAX_BYTES = 96 * 1024 * 1024;
/** Four hours. A match that goes on for longer starts a new recording. */
export const MAX_RECORDED_TICKS: number = 4 * 3600 * TICKS_PER_SECOND;

/** A change, new code or an edit, made after `tick` ticks had run. Only a `change` can go into a file. */
export interface Entry {
  readonly tick: number;
  readonly change?: Change;
  /** New code. The old code stays in the keyframes, so that a seek shows what really happened. */
  readonly definition?: SimDefinition;
  readonly edit?: (world: World) => void;
}

export interface Recording {
  readonly log: InputLog;
  readonly entries: readonly Entry[];
}

/** The replay file that a recording came from. */
export interface RecordingSource {
  /** A sentence that names the release which recorded it, to follow the news that it plays differently. */
  readonly releaseNote: string;
  /** Whether the world, whose checksum is given, is as the file says that it was at its tick. */
  matches(world: WorldState, checksum: number): boolean;
}

export class Timeline {
  readonly match: Match;
  readonly maxBytes: number;
  /** The newest code, which `takeOver` brings in. In the past, the match runs the code of that time. */
  today: SimDefinition;
  /** The first tick that differed from the recording when it was played again. */
  divergedAt: number | null = null;
  /** Why recorded changes could not be made again, as happens under other rules. */
  readonly skipped = new Set<string>();
  /** The checksum of the state at `firstTick`. */
  firstChecksum!: number;
  /** The input of the tick after `lastTick`, if a system failed on it. */
  failedInput: TickInput | undefined;
  /** Set from when a replay is opened until it is taken over. It judges each tick when that is first played. */
  source: RecordingSource | undefined;
  log!: InputLog;
  entries!: Entry[];
  eventMarks!: EventMarks;

  private keyframes!: Keyframes;
  /** How many of the entries have been applied to the match. */
  private applied = 0;
  /** How many of the entries count as part of the start: see `keepChanges`. */
  private startingEntries = 0;
  private readonly recorded: CommandSource = (command, world, seat) =>
    this.log.read(world.tick - this.firstTick, command, seat);

  constructor(match: Match, maxBytes: number = DEFAULT_MAX_BYTES) {
    this.match = match;
    this.maxBytes = maxBytes;
    this.today = match.definition;
    this.resetRecording();
  }

  get firstTick(): number {
    return this.keyframes.firstTick;
  }

  get lastTick(): number {
    return this.firstTick + this.log.length;
  }

  /** The match at `firstTick`, before any change. */
  get start(): Snapshot {
    return this.keyframes.atOrBefore(this.firstTick);
  }

  get inPast(): boolean {
    return this.match.world.tick < this.lastTick;
  }

  /** Whether there is a tick or a change to go back past. */
  get canRewind(): boolean {
    return this.match.world.tick > this.firstTick || this.applied > this.startingEntries;
  }

  /** Whether the next new tick begins another recording, from which there is no way back. */
  get isFull(): boolean {
    return this.log.length >= MAX_RECORDED_TICKS;
  }

  get bytes(): number {
    return this.keyframes.bytes + this.log.bytes;
  }

  /** Runs and records a tick, taking over if this is the past. A `SystemFault` leaves the match as it was. */
  step(source?: CommandSource, taken?: number): void {
    this.takeOver();
    if (this.isFull) this.resetRecording();

    this.log.push(this.match.input, this.run(source, taken));
    this.failedInput = undefined;
  }

  /** Runs the next recorded tick. */
  play(): void {
    this.applyDue();

    const { world } = this.match;
    const index = world.tick - this.firstTick;
    const checksum = this.run(this.recorded, this.log.taken(index));
    const earlier = this.log.checksum(index);
    const isSame = earlier === NO_CHECKSUM ? (this.source?.matches(world, checksum) ?? true) : earlier === checksum;

    if (!isSame) this.divergedAt ??= world.tick;
    this.log.setChecksum(index, checksum);
    this.applyDue();
  }

  /** Makes a change and records it, taking over if this is the past. If it is refused, the future is kept. */
  change(change: Change): void {
    this.addEntry({ tick: this.match.world.tick, change });
  }

  edit(edit: (world: World) => void): void {
    this.addEntry({ tick: this.match.world.tick, edit });
  }

  /** Drops the future, and continues from here with the newest code. */
  takeOver(): void {
    if (this.inPast || this.applied < this.entries.length) this.dropFuture();
    this.source = undefined;
    if (this.match.definition === this.today) return;

    this.match.setDefinition(this.today);
    this.applied = this.entries.push({ tick: this.lastTick, definition: this.today });
  }

  /** Shows what happened at a tick, after the changes made there. No events are delivered, and no system is timed. */
  seek(tick: number): void {
    this.seekKeyframe(tick);
    this.playQuietly(tick);
  }

  /** The quick part of a seek: it goes to the last keyframe at or before the tick. */
  seekKeyframe(tick: number): void {
    const { firstTick, lastTick } = this;
    if (!Number.isInteger(tick) || tick < firstTick || tick > lastTick) {
      throw new Error(`Cannot seek to tick ${tick}. The recording holds ticks ${firstTick} to ${lastTick}.`);
    }

    const keyframe = this.keyframes.atOrBefore(tick);
    this.restore(keyframe);
    this.applied = this.entries.findLastIndex((entry) => entry.tick < keyframe.world.tick) + 1;
    this.applyDue();
  }

  /** Goes to the first tick, before the changes made there, which no earlier tick could undo. */
  seekStart(): void {
    this.restore(this.start);
    this.applied = 0;
    this.applyDue(this.startingEntries);
  }

  /** Makes the changes so far part of the start, so that `seekStart` keeps them. Call it before the first tick. */
  keepChanges(): void {
    this.startingEntries = this.entries.length;
  }

  /** Plays up to a tick with no events, and with this observer instead of the match's own. */
  playQuietly(tick: number, observer?: SystemObserver): void {
    const { match } = this;
    const usual = match.observer;

    match.observer = observer;
    match.events.muted = true;
    try {
      while (match.world.tick < tick) this.play();
    } finally {
      match.observer = usual;
      match.events.muted = false;
    }
  }

  /** Returns a function that goes back to this place in the recording at once. `snapshot` must be of this place. */
  bookmark(snapshot: Snapshot = this.match.snapshot()): () => void {
    const { applied } = this;

    return () => {
      this.restore(snapshot);
      this.applied = applied;
    };
  }

  /** What followed the state that a seek to `from` shows, up to `to`. */
  slice(from: number, to: number): Recording {
    return {
      log: this.log.slice(from - this.firstTick, to - this.firstTick),
      entries: this.entries.filter(({ tick }) => tick > from && tick <= to),
    };
  }

  /** Forgets the recording, and begins another at this state. */
  restartAt(snapshot: Snapshot): void {
    this.restore(snapshot);
    this.resetRecording();
    this.divergedAt = null;
    this.failedInput = undefined;
    this.takeOver();
  }

  /** Makes a recording the future of the current tick. */
  setFuture({ log, entries }: Recording): void {
    this.dropFuture();
    this.log.append(log);
    this.entries = [...this.entries, ...entries];
    this.applyDue();
  }

  private resetRecording(): void {
    this.keyframes = new Keyframes(this.match.snapshot());
    this.firstChecksum = this.match.world.checksum();
    this.eventMarks = new EventMarks();
    this.log = new InputLog();
    this.entries = [];
    this.applied = 0;
    this.startingEntries = 0;
  }

  private dropFuture(): void {
    const { tick } = this.match.world;

    if (tick < this.lastTick) this.failedInput = undefined;
    this.log.length = tick - this.firstTick;
    this.entries.length = this.applied;
    this.keyframes.dropAfter(tick);
    this.eventMarks.dropAfter(tick);
    if (this.divergedAt !== null && this.divergedAt > tick) this.divergedAt = null;
  }

  private addEntry(entry: Entry): void {
    const { match, entries } = this;
    const isOldCode = match.definition !== this.today;
    const undo = isOldCode ? this.bookmark() : undefined;

    try {
      if (isOldCode) match.setDefinition(this.today);
      this.apply(entry);
    } catch (error) {
      undo?.();
      throw error;
    }

    this.dropFuture();
    this.source = undefined;
    if (isOldCode) entries.push({ tick: entry.tick, definition: this.today });

    // Only tuning changes merge. Switching a mod off and on again runs its clean-up, so both are kept.
    const last = entries.length > this.startingEntries ? entries.at(-1) : undefined;
    const earlier = last?.tick === entry.tick ? last.change : undefined;
    if (earlier && entry.change?.kind === 'tuning' && supersedes(entry.change, earlier)) entries.pop();
    this.applied = entries.push(entry);
  }

  private apply({ change, definition, edit }: Entry): void {
    if (change) applyChange(this.match, change);
    if (definition) this.match.setDefinition(definition);
    edit?.(this.match.world);
  }

  private applyDue(limit: number = this.entries.length): void {
    const { tick } = this.match.world;

    while (this.applied < limit && this.entries[this.applied].tick <= tick) {
      try {
        this.apply(this.entries[this.applied++]);
      } catch (error) {
        this.skipped.add(`A change at tick ${tick} was left out. ${(error as Error).message}`);
      }
    }
  }

  private restore(snapshot: Snapshot): void {
    const { match } = this;

    match.world.rerunning = snapshot.rules.definition !== this.today;
    match.restore(snapshot);
    match.world.rerunning = false;
  }

  /** Returns the checksum of the new state. A keyframe is taken before the entries of its tick. */
  private run(source: CommandSource | undefined, taken: number | undefined): number {
    const { match } = this;
    const { world } = match;
    const { tick } = world;
    let checksum: number;

    try {
      world.rerunning = match.definition !== this.today;
      match.step(source, taken);
      checksum = world.checksum();
      if (Number.isNaN(checksum)) throw new Error(`${world.findNaN()} became NaN.`);
    } catch (error) {
      throw this.recover(tick, error);
    } finally {
      world.rerunning = false;
    }

    this.eventMarks.note(world.tick, match.events.thisTick);
    if (this.keyframes.isDue(world.tick)) this.keyframes.add(match.snapshot(), this.maxBytes - this.log.bytes);
    return checksum;
  }

  private recover(goodTick: number, error: unknown): SystemFault {
    const { match } = this;
    const { running } = match;
    const input = match.input.copy();

    if (running && goodTick === this.lastTick) this.failedInput = input;
    this.seek(goodTick);
    return (running && diagnose(match, input)) || new SystemFault(running ?? 'bot', goodTick, error);
  }
}
