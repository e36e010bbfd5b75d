// The seats in a saved state: the last command of each that is taken, from which its next one begins.

import * as v from 'valibot';
import { wholeNumber } from '../ecs/resource-codec.ts';
import { type Command, copyCommand, createCommand } from '../sim/input/command.ts';
import { isCommandFieldName } from '../sim/input/command-field.ts';
import { MAX_SEATS, seatsIn, type TickInput } from '../sim/input/seats.ts';
import type { SimDefinition } from '../sim/rules/definition.ts';
import { seatCount } from '../sim/rules/seating.ts';
import type { OnMismatch } from './mismatch.ts';

/** Until the first tick trims it, a command holds whatever the scenario wrote. */
const part = v.pipe(v.number(), v.finite());

export const seatsSchema = v.map(
  wholeNumber(0, MAX_SEATS - 1),
  v.object({
    ...v.entriesFromList(['moveX', 'moveY', 'yaw', 'pitch', 'held', 'pressed'], part),
    fields: v.map(v.pipe(v.string(), v.check(isCommandFieldName)), wholeNumber(-(2 ** 31), 2 ** 31 - 1)),
  }),
);

type SeatsData = v.InferOutput<typeof seatsSchema>;

export function writeSeats({ taken, commands }: TickInput): SeatsData {
  return new Map(
    seatsIn(taken).map((seat) => {
      const { fields = {}, ...parts } = commands[seat];
      return [seat, { ...parts, fields: new Map(Object.entries(fields).filter(([, steps]) => steps !== 0)) }];
    }),
  );
}

export function readSeats(data: SeatsData, definition: SimDefinition, onMismatch: OnMismatch): TickInput {
  const commands: Command[] = [];
  let taken = 0;

  const isListed = ([name]: [string, number]): boolean => {
    if (definition.commandFields?.some((field) => field.name === name)) return true;

    onMismatch(`The saved state has the command field "${name}", and this game has not.`, 'It is left out.');
    return false;
  };

  for (const [seat, { fields, ...parts }] of data) {
    if (seat >= seatCount(definition)) {
      onMismatch(`The saved state has a player in seat ${seat}, and this game has no such seat.`, 'The player leaves.');
    }

    const listed = [...fields].filter(isListed);
    commands[seat] = copyCommand(parts, createCommand());
    if (listed.length > 0) commands[seat].fields = Object.fromEntries(listed);
    taken |= 1 << seat;
  }
  return { taken, commands };
}
