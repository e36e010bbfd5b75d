// A game's own numbers in a command, such as a throttle or a cursor on the ground.

import { clamp } from '../../math/scalar.ts';
import { COMMAND_PARTS, type Command } from './command.ts';

export const MAX_COMMAND_FIELDS = 8;
export const COMMAND_FIELD_NAME = /^[a-zA-Z]\w{0,31}$/;

/** A command holds a signed 32-bit number of steps. */
const MOST_STEPS = 0x7fff_ffff;

/** The values that a command field can take: the multiples of `step` from `min` to `max`. */
export interface CommandFieldRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The result of `defineCommandField`. Like the view angles, a field keeps its value until it is set again. */
export interface CommandField {
  readonly name: string;
  /** Until the field is first set, this is the value in its range that is nearest to 0. */
  get(command: Readonly<Command>): number;
  /** Rounds to a step, and clamps to the range. */
  set(command: Command, value: number): void;
}

/** Declares a further field of every command. List it under `commandFields` in `defineSim`. */
export function defineCommandField(name: string, { min, max, step }: CommandFieldRange): CommandField {
  if (!isCommandFieldName(name)) {
    throw new Error(`A command field cannot be named "${name}". Give a word that no part of a command has yet.`);
  }
  if (!(min < max && step > 0 && Math.max(-min, max) / step <= MOST_STEPS)) {
    throw new Error(
      `The command field "${name}" cannot go from ${min} to ${max} in steps of ${step}. ` +
        `Give a min below the max, and a step above 0 that reaches both within ${MOST_STEPS} steps of 0.`,
    );
  }

  return {
    name,
    get: ({ fields }) => clamp((fields?.[name] ?? 0) * step, min, max),
    set(command, value): void {
      const steps = Math.round(clamp(value, min, max) / step) | 0;
      if (steps !== (command.fields?.[name] ?? 0)) command.fields = { ...command.fields, [name]: steps };
    },
  };
}

export function isCommandFieldName(name: string): boolean {
  return COMMAND_FIELD_NAME.test(name) && !(name in Object.prototype) && !COMMAND_PARTS.some((part) => part === name);
}

/** A field that is not listed would reach no other player. */
export function checkCommandFields({ fields }: Readonly<Command>, listed: readonly CommandField[] = []): void {
  for (const name in fields) {
    if (fields[name] === 0 || listed.some((field) => field.name === name)) continue;
    throw new Error(`The command field "${name}" was set, but is not listed. Add it to "commandFields" in defineSim.`);
  }
}
