// Catches misspelt field names where no compiler does. Only a name that is close to a real one is an error: libraries
// probe objects for properties of their own, and a typed program may pass an event more values than it declares.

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

/** Throws if `given`, which is not a field of `owner`, is close to one of these. */
export function checkSpelling(owner: string, given: string, fields: readonly string[]): void {
  if (fields.some((name) => isMisspelling(given, name))) throw unknownName(`${owner} field`, given, fields);
}

/** By owner. Objects with the same prototype and fields share a layout, which keeps their readers fast in every world. */
const checkers = new Map<string, object>();

function createChecker(owner: string): object {
  const check = (key: string | symbol, fields: object): void => {
    if (typeof key === 'symbol' || key in Object.prototype || PROBES.includes(key)) return;
    checkSpelling(owner, key, Object.keys(fields));
  };

  return new Proxy(
    {},
    {
      get(target: object, key: string | symbol, fields: object): unknown {
        check(key, fields);
        return Reflect.get(target, key, fields);
      },
      set(target: object, key: string | symbol, value: unknown, fields: object): boolean {
        check(key, fields);
        return Reflect.set(target, key, value, fields);
      },
    },
  );
}

/** Makes the use of a misspelt field throw. The check is the object's prototype, so a real field never reaches it. */
export function withSpellingCheck<Fields extends object>(owner: string, fields: Fields): Fields {
  if (!checkers.has(owner)) checkers.set(owner, createChecker(owner));
  return Object.setPrototypeOf(fields, checkers.get(owner) as object);
}
