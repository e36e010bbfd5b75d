// Catches misspelt field names where no compiler does. Only a name that is close to a real one counts, since libraries
// probe objects for properties of their own.

import distance from 'leven';
import { unknownName } from './unknown-name.ts';

/** One wrong letter is a slip in a name of this many letters, and each further multiple allows another, up to two. */
const LETTERS_PER_SLIP = 3;
const MOST_SLIPS = 2;
/** What `await` and `JSON.stringify` look for on any object. */
const PROBES = ['then', 'toJSON'];

const sortedLetters = (name: string): string => [...name].sort().join('');

function isMisspelling(given: string, name: string): boolean {
  const typed = given.toLowerCase();
  const meant = name.toLowerCase();
  const slips = distance(typed, meant);

  // Two swapped letters count as two slips.
  if (slips === 2 && sortedLetters(typed) === sortedLetters(meant)) return true;
  return slips <= Math.min(MOST_SLIPS, Math.floor(meant.length / LETTERS_PER_SLIP));
}

/** The warnings that have been printed, so that a system does not repeat one in every tick. */
const warnings = new Set<string>();

/** Warns of each unknown key that is close to a field which was left out. A typed program may pass such a key. */
export function warnOfMisspeltKeys(owner: string, given: object, fields: readonly string[]): void {
  for (const key of Object.keys(given)) {
    if (fields.includes(key) || !fields.some((name) => !(name in given) && isMisspelling(key, name))) continue;

    const { message } = unknownName(`${owner} field`, key, fields);
    if (!warnings.has(message)) console.warn(message);
    warnings.add(message);
  }
}

/** By owner. Objects with the same prototype and fields share a layout, which keeps their readers fast in every world. */
const checkers = new Map<string, object>();

function createChecker(owner: string): object {
  const unknown = (key: string | symbol, fields: object): Error =>
    unknownName(`${owner} field`, key, Object.keys(fields));

  const check = (key: string | symbol, fields: object): void => {
    if (typeof key === 'symbol' || key in Object.prototype || PROBES.includes(key)) return;
    if (Object.keys(fields).some((name) => isMisspelling(key, name))) throw unknown(key, fields);
  };

  return new Proxy(
    {},
    {
      get(target: object, key: string | symbol, fields: object): unknown {
        check(key, fields);
        return Reflect.get(target, key, fields);
      },
      set(target: object, key: string | symbol, value: unknown, fields: object): boolean {
        if (!Object.isExtensible(fields)) throw unknown(key, fields);

        check(key, fields);
        return Reflect.set(target, key, value, fields);
      },
    },
  );
}

/**
 * Makes the use of a misspelt field throw. The check is the object's prototype, so a real field never reaches it. A
 * strict comparison with a plain object then fails, so tuning and events get it only while a fault is diagnosed.
 */
export function withSpellingCheck<Fields extends object>(owner: string, fields: Fields): Fields {
  if (!checkers.has(owner)) checkers.set(owner, createChecker(owner));
  return Object.setPrototypeOf(fields, checkers.get(owner) as object);
}
