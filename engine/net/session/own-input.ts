// This client's commands, from when they are made until the relay has settled their ticks.

import { type Command, copyCommand, createCommand, releaseCommand, trimCommand } from '../../sim/input/command.ts';
import { type CommandField, checkCommandFields } from '../../sim/input/command-field.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import { PRESSED_AT, type WireCommand } from '../protocol.ts';
import type { Pacer } from './pacer.ts';
import { toWire } from './wire-command.ts';

/** Fills in the next command from the input up to a time. It arrives as it does for a `CommandSource`. */
export type LocalPlayer = (command: Command, windowEndMs: number) => void;

/** No commands are made for ticks this far beyond the relay's last word. */
const MOST_TICKS_AHEAD = 2 * TICKS_PER_SECOND;

export class OwnInput {
  private readonly command = createCommand();
  private readonly unsettled = new Map<number, WireCommand>();
  private nextTick = 0;

  /** Goes on from the view angles and the fields of this command. */
  beginWith(command: Readonly<Command>): void {
    copyCommand(command, this.command);
  }

  /** Forgets the commands that were made while the connection was down, and never sent. */
  beginAgain(): void {
    this.unsettled.clear();
    this.nextTick = 0;
  }

  /** Makes the commands that are due. Those of ticks that are settled already would be of no use, and are skipped. */
  makeDue(
    player: LocalPlayer | undefined,
    pacer: Pacer,
    receivedTick: number,
    fields: readonly CommandField[] | undefined,
  ): { tick: number; commands: WireCommand[] } {
    const { command } = this;
    const tick = Math.max(this.nextTick, receivedTick);
    const lastTick = Math.min(pacer.inputTick ?? -1, receivedTick + MOST_TICKS_AHEAD);
    const commands: WireCommand[] = [];

    for (this.nextTick = tick; this.nextTick <= lastTick; this.nextTick++) {
      releaseCommand(command);
      player?.(command, pacer.windowEndMs(this.nextTick));
      trimCommand(command);
      checkCommandFields(command, fields);

      commands.push(toWire(command, fields));
      this.unsettled.set(this.nextTick, commands[commands.length - 1]);
    }
    return { tick, commands };
  }

  at(tick: number): WireCommand | null {
    return this.unsettled.get(tick) ?? null;
  }

  /** Takes the relay's word on a tick. Returns whether that lacks a press, which then comes in a later tick. */
  settle(tick: number, settled: WireCommand | null | undefined): boolean {
    const pressed = this.unsettled.get(tick)?.[PRESSED_AT] ?? 0;

    this.unsettled.delete(tick);
    return (pressed & ~(settled?.[PRESSED_AT] ?? 0)) !== 0;
  }
}
