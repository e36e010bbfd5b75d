// The shape of a change, for those that come from a file or from a script.
// It is checked without valibot, which every game would otherwise download for this alone.

import { unknownName } from '../../ecs/unknown-name.ts';
import { CHANGE_KINDS, type Change } from './change.ts';

const LONGEST_NAME = 200;
const LONGEST_QUOTE = 40;

type Test = (value: unknown) => boolean;

const isNumber: Test = Number.isFinite;
const isName: Test = (value) => typeof value === 'string' && value.length <= LONGEST_NAME;
const isEntity: Test = (value) => typeof value === 'number' && value === value >>> 0;
const isListOf = (test: Test, value: unknown): value is unknown[] => Array.isArray(value) && [...value].every(test);

const FIELDS: Readonly<Record<Change['kind'], Readonly<Record<string, Test>>>> = {
  mods: { names: (value) => isListOf(isName, value) },
  slot: { slot: isName, choice: (value) => value === null || isName(value) },
  tuning: { tuning: isName, field: isName, value: (value) => value === null || isNumber(value) },
  field: {
    entity: isEntity,
    component: isName,
    field: isName,
    value: (value) => isNumber(value) || ['boolean', 'string'].includes(typeof value) || isListOf(isNumber, value),
  },
  spawn: { prefab: isName, at: (value) => isListOf(isNumber, value) && value.length === 3 },
  despawn: { entity: isEntity },
};

const EXAMPLES: Readonly<Record<Change['kind'], string>> = {
  mods: 'names: ["dash"]',
  slot: 'slot: "movement", choice: "off"',
  tuning: 'tuning: "game.Move", field: "runSpeed", value: 6',
  field: 'entity: 1, component: "engine.Transform", field: "position", value: [0, 1, 0]',
  spawn: 'prefab: "crate", at: [0, 1, 0]',
  despawn: 'entity: 1',
};

/** A copy of the change, with only the fields of its kind. */
export function parseChange(given: unknown): Change {
  const kind = (given as Change | undefined)?.kind;
  if (kind === undefined) throw new Error(`A change is an object with a "kind": one of ${CHANGE_KINDS.join(', ')}.`);
  if (!CHANGE_KINDS.includes(kind)) throw unknownName('kind of change', kind, CHANGE_KINDS);

  const fields = Object.entries(FIELDS[kind]).map(([name, test]) => {
    const value = (given as Record<string, unknown>)[name];
    if (test(value)) return [name, structuredClone(value)];

    const quote = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
    const problem = value === undefined ? 'is missing' : `cannot be ${quote.slice(0, LONGEST_QUOTE)}`;
    throw new Error(`The change's "${name}" ${problem}. Write it like { kind: "${kind}", ${EXAMPLES[kind]} }.`);
  });
  return { kind, ...Object.fromEntries(fields) };
}
