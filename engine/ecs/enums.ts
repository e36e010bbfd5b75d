// Enums: small numbers with names. Code works with the numbers; tools show and take the names.

import { withSpellingCheck } from './spelling.ts';
import { unknownName } from './unknown-name.ts';

/** As many as a byte can tell apart. */
const MOST_NAMES = 256;

/** The result of `defineEnum`: each name's place in the list. */
export type Enum<Names extends readonly string[] = readonly string[]> = number extends Names['length']
  ? Readonly<Record<Names[number], number>>
  : {
      readonly [Place in keyof Names & `${number}` as Names[Place] &
        string]: Place extends `${infer Value extends number}` ? Value : never;
    };

/** Numbers these names from 0. Recordings store the numbers, so new names go at the end. */
export function defineEnum<const Names extends readonly string[]>(names: Names): Enum<Names> {
  const repeated = names.find((name, place) => names.indexOf(name) !== place);
  if (repeated !== undefined) throw new Error(`An enum lists "${repeated}" twice. Remove one.`);
  if (names.length < 1 || names.length > MOST_NAMES) {
    throw new Error(`An enum cannot have ${names.length} names. Give from 1 to ${MOST_NAMES}.`);
  }

  const values = Object.fromEntries(names.map((name, place) => [name, place]));
  return Object.freeze(withSpellingCheck('enum', values)) as Enum<Names>;
}

/** The number for a name. `title` says what takes it, for the error. */
export function enumValue(values: Enum, name: string, title: string): number {
  if (!Object.hasOwn(values, name)) throw unknownName(title, name, Object.keys(values));
  return values[name];
}

/** The name for a number, if it has one. */
export function enumName(values: Enum, value: unknown): string | undefined {
  return Object.keys(values).find((name) => values[name] === value);
}
