// The record of a match: every command and mod switch, and a keyframe each second, so that any kept tick can be
// reached again.

import { type Command, copyCommand } from './command.ts';
import type { CommandSource } from './definition.ts';
import { TICKS_PER_SECOND } from './rate.ts';
import type { Match, Snapshot } from './simulation.ts';

const KEYFRAME_TICKS = TICKS_PER_SECOND;
const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;

/** A keyframe and the commands that followed it. */
interface Stretch {
  readonly keyframe: Snapshot;
  readonly bytes: number;
  readonly commands: Command[];
}

/** The bytes of the typed arrays within a value, which are nearly all of a snapshot's weight. */
function weigh(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 0;

  const parts = value instanceof Map ? [...value.values()] : Object.values(value);
  return parts.reduce((sum: number, part) => sum + weigh(part), 0);
}

export class Timeline {
  private readonly match: Match;
  private readonly maxBytes: number;
  private readonly stretches: Stretch[] = [];

  constructor(match: Match, maxBytes: number = DEFAULT_MAX_BYTES) {
    this.match = match;
    this.maxBytes = maxBytes;
    this.addKeyframe();
  }

  get firstTick(): number {
    return this.stretches[0].keyframe.world.tick;
  }

  get lastTick(): number {
    const { keyframe, commands } = this.latest;
    return keyframe.world.tick + commands.length;
  }

  /** Runs and records a tick. After a seek this takes over from the past, and the old future is forgotten. */
  step(source?: CommandSource): void {
    this.forgetFuture();
    if (this.latest.commands.length >= KEYFRAME_TICKS) this.addKeyframe();

    this.match.step(source);
    this.latest.commands.push({ ...this.match.command });
  }

  /** Changes the match between two ticks, as a mod switch or an edit does. */
  change(apply: (match: Match) => void): void {
    apply(this.match);
    this.forgetFuture();
    this.addKeyframe();
  }

  /** Shows what happened at a tick. No events are delivered on the way. */
  seek(tick: number): void {
    const { match, firstTick, lastTick } = this;
    if (!Number.isInteger(tick) || tick < firstTick || tick > lastTick) {
      throw new Error(`Cannot seek to tick ${tick}. The recording holds ticks ${firstTick} to ${lastTick}.`);
    }

    const { keyframe, commands } = this.stretches.findLast((each) => each.keyframe.world.tick <= tick) as Stretch;
    match.restore(keyframe);
    match.events.muted = true;
    try {
      for (const recorded of commands.slice(0, tick - keyframe.world.tick)) {
        match.step((command) => copyCommand(recorded, command));
      }
    } finally {
      match.events.muted = false;
    }
  }

  private get latest(): Stretch {
    return this.stretches[this.stretches.length - 1];
  }

  private forgetFuture(): void {
    const { tick } = this.match.world;
    while (this.latest.keyframe.world.tick > tick) this.stretches.pop();
    this.latest.commands.length = tick - this.latest.keyframe.world.tick;
  }

  private addKeyframe(): void {
    const keyframe = this.match.snapshot();
    this.stretches.push({ keyframe, bytes: weigh(keyframe), commands: [] });

    let bytes = this.stretches.reduce((sum, stretch) => sum + stretch.bytes, 0);
    while (bytes > this.maxBytes && this.stretches.length > 1) bytes -= (this.stretches.shift() as Stretch).bytes;
  }
}
