// Checks a change and makes it. A refused change leaves the match as it was.

import { declaredTunings } from '../../ecs/component.ts';
import { type Field, withoutEnumName } from '../../ecs/fields.ts';
import { labelId } from '../../ecs/labels.ts';
import { unknownName } from '../../ecs/unknown-name.ts';
import { Random } from '../../math/random.ts';
import { Transform } from '../components/transform.ts';
import { chooseInSlot } from '../rules/rules.ts';
import type { Match } from '../simulation.ts';
import { CHANGE_KINDS, type Change, type FieldValue } from './change.ts';

type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;

/** What the field takes, in words, if it cannot hold this value. */
function describeExpected({ kind, width, storage }: Field, value: FieldValue): string | undefined {
  if (kind === 'label') return typeof value === 'string' ? undefined : 'a text';
  if (kind === 'bool') return typeof value === 'boolean' ? undefined : 'true or false';

  const numbers: unknown[] = Array.isArray(value) ? value : [value];
  const stored = new storage(width);
  const isWhole = !(stored instanceof Float32Array || stored instanceof Float64Array);
  const fits = (number: unknown): boolean => {
    stored[0] = Number(number);
    return typeof number === 'number' && Number.isFinite(stored[0]) && (!isWhole || stored[0] === number);
  };

  if (Array.isArray(value) === width > 1 && numbers.length === width && numbers.every(fits)) return undefined;
  if (width > 1) return `${width} numbers`;
  return isWhole ? `a whole number that fits a ${kind}` : 'a number';
}

function editField({ world }: Match, { entity, component: name, field, value }: ChangeOf<'field'>): void {
  const component = world.components.find((each) => each.name === name);
  if (!component || !world.ref(entity) || !world.has(entity, component)) {
    throw new Error(`Entity ${entity} has no ${name}.`);
  }

  const { schema } = component;
  if (!Object.hasOwn(schema, field)) throw unknownName(`${name} field`, field, Object.keys(schema));

  const wanted = describeExpected(schema[field], withoutEnumName(name, field, schema[field], value));
  if (wanted) throw new Error(`${name}.${field} cannot be ${value}. Give ${wanted}.`);

  world.set(entity, component, { [field]: value });
  if (name === Transform.name && field === 'position') world.store(Transform).teleports[entity]++;
}

function spawnPrefab(match: Match, { prefab, at }: ChangeOf<'spawn'>): void {
  const { world, definition } = match;
  const { prefabs = {} } = definition;
  if (!Object.hasOwn(prefabs, prefab)) throw unknownName('prefab', prefab, Object.keys(prefabs));
  if (at?.length !== 3 || !at.every(Number.isFinite)) {
    throw new Error(`Cannot spawn ${prefab} at ${at}. Give three numbers.`);
  }

  const before = match.snapshot();
  const random = new Random();
  random.reseed(world.seed, labelId(prefab) + world.entityCount, world.tick);
  try {
    prefabs[prefab](world, [...at], random);
  } catch (error) {
    match.restore(before);
    throw error;
  }
}

function tune({ world }: Match, { tuning: name, field, value }: ChangeOf<'tuning'>): void {
  const tuning = declaredTunings.get(name);
  if (!tuning) throw unknownName('tuning', name, declaredTunings.keys());

  world.tune(tuning, field, value === null ? world.tuningTable.resting(tuning, field) : value);
}

export function applyChange(match: Match, change: Change): void {
  if (!CHANGE_KINDS.includes(change.kind)) throw unknownName('kind of change', change.kind, CHANGE_KINDS);

  if (change.kind === 'mods') match.setMods(change.names);
  else if (change.kind === 'slot') match.changeRules(chooseInSlot(match.rules, change.slot, change.choice));
  else if (change.kind === 'tuning') tune(match, change);
  else if (change.kind === 'field') editField(match, change);
  else if (change.kind === 'spawn') spawnPrefab(match, change);
  else if (match.world.ref(change.entity)) match.world.despawn(change.entity);
  else throw new Error(`There is no entity ${change.entity}.`);
}
