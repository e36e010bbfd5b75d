// The input of a match's current tick: which seats are taken, and the command of each.

import type { ReadonlyWorld } from '../../ecs/world.ts';
import type { CommandSource } from '../rules/definition.ts';
import { type Command, copyCommand, createCommand, releaseCommand, trimCommand } from './command.ts';
import { type CommandField, checkCommandFields } from './command-field.ts';
import { IDLE_COMMAND, MAX_SEATS, seatsIn, type TickInput } from './seats.ts';

export class SeatInput implements TickInput {
  taken = 0;
  /** The objects stay the same for the whole match. */
  readonly commands: readonly Command[] = Array.from({ length: MAX_SEATS }, createCommand);

  /** Asks the source for the next command of each of these seats. */
  fill(seats: number, source: CommandSource | undefined, world: ReadonlyWorld, fields?: readonly CommandField[]): void {
    for (const seat of seatsIn(seats)) {
      const command = this.commands[seat];

      releaseCommand(command);
      source?.(command, world, seat);
      checkCommandFields(command, fields);
    }
    for (const seat of seatsIn(this.taken)) trimCommand(this.commands[seat]);
  }

  copy(): TickInput {
    const commands: Command[] = [];

    for (const seat of seatsIn(this.taken)) commands[seat] = { ...this.commands[seat] };
    return { taken: this.taken, commands };
  }

  restore({ taken, commands }: TickInput): void {
    this.taken = taken;
    for (let seat = 0; seat < MAX_SEATS; seat++) copyCommand(commands[seat] ?? IDLE_COMMAND, this.commands[seat]);
  }
}

/** A source that gives the commands of a known input. */
export function sourceOf({ commands }: TickInput): CommandSource {
  return (command, _world, seat = 0) => copyCommand(commands[seat] ?? IDLE_COMMAND, command);
}
