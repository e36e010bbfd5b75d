// A command as the list of whole numbers that travels.

import { clamp } from '../../math/scalar.ts';
import { COMMAND_PARTS, type Command, PITCH_MAX } from '../../sim/input/command.ts';
import type { CommandField } from '../../sim/input/command-field.ts';
import { PRESSED_AT, type WireCommand } from '../protocol.ts';

export function toWire(command: Readonly<Command>, fields: readonly CommandField[] = []): WireCommand {
  return [...COMMAND_PARTS.map((part) => command[part]), ...fields.map(({ name }) => command.fields?.[name] ?? 0)];
}

/** Another client may have sent any numbers. The match trims the rest of them, and a field clamps its own. */
export function fromWire(wire: WireCommand, command: Command, fields: readonly CommandField[] = []): void {
  for (const [index, part] of COMMAND_PARTS.entries()) command[part] = wire[index] ?? 0;
  command.pitch = clamp(command.pitch, -PITCH_MAX, PITCH_MAX);
  if (fields.length === 0) return;

  command.fields = Object.fromEntries(fields.map(({ name }, index) => [name, wire[COMMAND_PARTS.length + index] | 0]));
}

/** What a seat does in a tick for which it says nothing. */
export function repeated(wire: WireCommand): WireCommand {
  return wire.with(PRESSED_AT, 0);
}

export function isSameCommand(first: WireCommand, second: WireCommand): boolean {
  return first.length === second.length && first.every((value, index) => value === second[index]);
}
