// The shape of a change, for those that come from a file or from a script.

import * as v from 'valibot';
import { unknownName } from '../ecs/unknown-name.ts';
import { CHANGE_KINDS, type Change } from './change.ts';

const name = v.pipe(v.string(), v.maxLength(200));
const number = v.pipe(v.number(), v.finite());
const entity = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));

export const changeSchema: v.GenericSchema<Change> = v.variant('kind', [
  v.object({ kind: v.literal('mods'), names: v.array(name) }),
  v.object({ kind: v.literal('slot'), slot: name, choice: v.nullable(name) }),
  v.object({ kind: v.literal('tuning'), tuning: name, field: name, value: v.nullable(number) }),
  v.object({
    kind: v.literal('field'),
    entity,
    component: name,
    field: name,
    value: v.union([number, v.boolean(), v.string(), v.array(number)]),
  }),
  v.object({ kind: v.literal('spawn'), prefab: name, at: v.tuple([number, number, number]) }),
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

/** A copy of a script's change. Whatever passes can also be read back from a replay file. */
export function parseChange(given: unknown): Change {
  const result = v.safeParse(changeSchema, given, { abortEarly: true });
  if (result.success) return result.output;

  const kind = (given as Change | undefined)?.kind;
  if (kind === undefined) throw new Error(`A change is an object with a "kind": one of ${CHANGE_KINDS.join(', ')}.`);
  if (!CHANGE_KINDS.includes(kind)) throw unknownName('kind of change', kind, CHANGE_KINDS);

  const [issue] = result.issues;
  const problem = issue.input === undefined ? 'is missing' : `cannot be ${issue.received.slice(0, 40)}`;
  throw new Error(
    `The change's "${v.getDotPath(issue)}" ${problem}. Write it like { kind: "${kind}", ${EXAMPLES[kind]} }.`,
  );
}
