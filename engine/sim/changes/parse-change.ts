// The shape of a change, for those that come from a file or from a script.

import * as v from 'valibot';
import { unknownName } from '../../ecs/unknown-name.ts';
import { CHANGE_KINDS, type Change } from './change.ts';

const LONGEST_NAME = 200;
const LONGEST_QUOTE = 40;

const name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const number = v.pipe(v.number(), v.finite());
const entity = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
const fieldValue = v.union([number, v.boolean(), v.string(), v.array(number)]);

const changeSchema = v.variant('kind', [
  v.object({ kind: v.literal('mods'), names: v.array(name) }),
  v.object({ kind: v.literal('slot'), slot: name, choice: v.nullable(name) }),
  v.object({ kind: v.literal('tuning'), tuning: name, field: name, value: v.nullable(number) }),
  v.object({ kind: v.literal('field'), entity, component: name, field: name, value: fieldValue }),
  v.object({ kind: v.literal('spawn'), prefab: name, at: v.strictTuple([number, number, number]) }),
  v.object({ kind: v.literal('despawn'), entity }),
]);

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

  const result = v.safeParse(changeSchema, given);
  if (result.success) return result.output;

  const [{ key, value }] = result.issues[0].path as [v.IssuePathItem];
  const problem = value === undefined ? 'is missing' : `cannot be ${quote(value)}`;
  throw new Error(`The change's "${key}" ${problem}. Write it like { kind: "${kind}", ${EXAMPLES[kind]} }.`);
}

function quote(value: unknown): string {
  const text = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.slice(0, LONGEST_QUOTE);
}
