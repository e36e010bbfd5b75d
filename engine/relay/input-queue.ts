// One player's commands on their way into frames: on time, late or missing.

import { PRESSED_AT, type WireCommand } from '../net/protocol.ts';

const MOVE_X_AT = 0;
const MOVE_Y_AT = 1;
const HELD_AT = PRESSED_AT - 1;

/** After this many frames without input, a player stops walking and lets go of every action. */
export const IDLE_TICKS = 30;
/** The most presses of one action that wait for a frame. */
export const MAX_CARRIED_PRESSES = 8;

export class InputQueue {
  /** In the order of their ticks. */
  private readonly waiting: { tick: number; command: WireCommand }[] = [];
  /** A mask for each of the coming frames. */
  private readonly carriedPresses: number[] = [];
  private newestTick = -1;
  private isAwaited = false;
  private silentTicks = 0;
  /** What the player is taken to be doing. */
  private current?: WireCommand;
  /** What a null in a frame repeats. */
  private lastSent?: WireCommand;

  /** `nextTick` is the first frame that has not gone out. */
  add(tick: number, command: WireCommand, nextTick: number): void {
    if (tick <= this.newestTick) return;

    this.newestTick = tick;
    this.isAwaited = tick >= nextTick;
    this.waiting.push({ tick, command });
  }

  /** Whether the frame should wait. A tick that the player has skipped will never come. */
  holdsUp(tick: number): boolean {
    return this.isAwaited && this.newestTick < tick;
  }

  stopAwaiting(): void {
    this.isAwaited = false;
  }

  /** The command for the frame of `tick`, or null if it repeats the last. */
  take(tick: number, isConnected: boolean): WireCommand | null {
    if (this.newestTick < tick) this.isAwaited = false;
    this.silentTicks = this.waiting.length > 0 ? 0 : this.silentTicks + 1;

    const ownPresses = this.takeDue(tick);
    if (!this.current) return null;

    const isIdle = this.silentTicks >= (isConnected ? IDLE_TICKS : 1);
    if (isIdle) this.current = this.current.with(MOVE_X_AT, 0).with(MOVE_Y_AT, 0).with(HELD_AT, 0);

    const carried = this.carriedPresses.shift() ?? 0;
    this.carry(carried & ownPresses);

    const command = [...this.current];
    command[PRESSED_AT] = (ownPresses | carried) >>> 0;
    // An action counts as held in the tick of its press.
    command[HELD_AT] = (command[HELD_AT] | carried) >>> 0;
    if (this.lastSent && repeats(command, this.lastSent)) return null;

    this.lastSent = command;
    return command;
  }

  /** Takes in the commands up to `tick`, and returns the presses of the one that is on time. */
  private takeDue(tick: number): number {
    let ownPresses = 0;

    while (this.waiting.length > 0 && this.waiting[0].tick <= tick) {
      const [due] = this.waiting.splice(0, 1);
      this.current = due.command;

      if (due.tick === tick) ownPresses = due.command[PRESSED_AT];
      else this.carry(due.command[PRESSED_AT]);
    }
    return ownPresses;
  }

  /** Gives each press the first frame that has none of that action yet. */
  private carry(presses: number): void {
    let left = presses;

    for (let index = 0; left !== 0 && index < MAX_CARRIED_PRESSES; index++) {
      const before = this.carriedPresses[index] ?? 0;
      this.carriedPresses[index] = before | left;
      left &= before;
    }
  }
}

function repeats(command: WireCommand, last: WireCommand): boolean {
  return command.length === last.length && command.every((part, at) => part === (at === PRESSED_AT ? 0 : last[at]));
}
