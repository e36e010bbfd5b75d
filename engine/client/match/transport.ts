// Decides where each tick comes from: the player, the bot, the recording, or a tool that has the wheel.

import type { Change } from '../../sim/changes/change.ts';
import { type Command, copyCommand, createCommand, dequantiseAngle } from '../../sim/input/command.ts';
import type { CommandSource } from '../../sim/rules/definition.ts';
import type { Timeline } from '../../sim/timeline/timeline.ts';
import type { Input } from '../input/input.ts';

/** A tool that runs the match by itself for a while, as a retake does. */
export interface Driver {
  tick(): void;
  seek(tick: number): void;
  change(change: Change): void;
  swapped(): void;
  takeOver(): void;
  /** Hands the match back. */
  stop(): void;
}

export class Transport {
  driver: Driver | undefined;
  /** Set for an opened replay, which a stray key must not cut short. */
  watching = false;

  private readonly input: Input;
  private readonly timeline: Timeline;
  private readonly probe: Command = createCommand();
  private readonly human: CommandSource = (command) => this.input.fill(command, this.windowEndMs);
  private windowEndMs = 0;

  constructor(timeline: Timeline, input: Input) {
    this.timeline = timeline;
    this.input = input;
  }

  /** Whether ticks are being made now, rather than played again. */
  get isLive(): boolean {
    return !this.driver && !this.timeline.inPast;
  }

  /** Returns true if an opened replay ran out under its viewer, who may not be ready to play. */
  tick(windowEndMs: number, bot: CommandSource | undefined): boolean {
    const { timeline, driver, watching } = this;
    this.windowEndMs = windowEndMs;

    if (driver) {
      driver.tick();
    } else if (!timeline.inPast) {
      timeline.step(bot ?? this.human);
    } else if (this.playerActs() && !bot && !watching) {
      this.stepIn();
    } else {
      timeline.play();
      if (timeline.inPast) return false;

      this.takeOver();
      return watching;
    }
    return false;
  }

  change(change: Change): void {
    if (this.driver) {
      this.driver.change(change);
      return;
    }

    const wasLive = this.isLive;
    this.timeline.change(change);
    if (!wasLive) this.takeOver();
  }

  /** Call after `timeline.today` has changed. */
  swapped(): void {
    const { timeline, driver } = this;

    if (driver) {
      driver.swapped();
    } else if (!timeline.inPast) {
      timeline.takeOver();
    } else if (this.watching) {
      // A replay is input to try code against, so the rest of it plays under the new code.
      const { tick } = timeline.match.world;

      // A rewind to the start stands before the changes made there, which the slice would lose.
      if (tick === timeline.firstTick) timeline.seek(tick);
      const { log, entries } = timeline.slice(tick, timeline.lastTick);
      const changes = entries.filter(({ change }) => change);
      timeline.setFuture({ log, entries: [{ tick, definition: timeline.today }, ...changes] });
    }
  }

  takeOver(): void {
    this.driver?.takeOver();
    this.timeline.takeOver();
    this.watching = false;
    this.adoptView();
  }

  /** Points the player's view where the match is looking. */
  adoptView(): void {
    const { yaw, pitch } = this.timeline.match.command;
    this.input.setView(dequantiseAngle(yaw), dequantiseAngle(pitch));
  }

  /** Takes over with what the player has just done, looking where the recording looked. */
  private stepIn(): void {
    const { yaw, pitch } = this.timeline.match.command;

    this.takeOver();
    this.timeline.step((command) => copyCommand({ ...this.probe, yaw, pitch }, command));
  }

  /** Uses up this tick's input, so that none piles up during playback. */
  private playerActs(): boolean {
    const { probe } = this;

    this.input.fill(probe, this.windowEndMs);
    return probe.pressed !== 0 || probe.moveX !== 0 || probe.moveY !== 0;
  }
}
