// The rules in a saved state: the mods that are on, the choices of system and the tuning that has been changed.

import * as v from 'valibot';
import { declaredTunings } from '../ecs/component.ts';
import { finiteNumber } from '../ecs/resource-codec.ts';
import { checkTuningValue, type TuningChanges } from '../ecs/tuning-table.ts';
import { makeRules, type Rules } from '../sim/rules/rules.ts';
import type { Snapshot } from '../sim/simulation.ts';
import type { OnMismatch } from './mismatch.ts';
import { nameSchema } from './state-file.ts';

/** These names become the keys of objects. */
const key = v.pipe(nameSchema, v.notValue('__proto__'));

export const rulesSchema = v.object({
  mods: v.array(nameSchema),
  systems: v.map(key, nameSchema),
  tuning: v.map(key, v.map(key, finiteNumber())),
});

type RulesData = v.InferOutput<typeof rulesSchema>;

export function writeRules({ rules, world }: Snapshot): RulesData {
  const tuning = Object.entries(world.tuning).map(([name, values]) => [name, new Map(Object.entries(values))] as const);
  return { mods: [...rules.mods], systems: new Map(Object.entries(rules.systems)), tuning: new Map(tuning) };
}

export function readRules({ mods, systems }: RulesData, own: Rules, onMismatch: OnMismatch): Rules {
  try {
    return makeRules(own.definition, mods, Object.fromEntries(systems));
  } catch (error) {
    onMismatch(
      `The saved state's mods and systems do not fit this game. ${(error as Error).message}`,
      'It has those that the match began with.',
    );
    return own;
  }
}

/** A tuning that is not declared here is kept: the view may declare it, and the hash counts it. */
export function readTuning({ tuning }: RulesData, onMismatch: OnMismatch): TuningChanges {
  const fits = (name: string, field: string, value: number): boolean => {
    const declared = declaredTunings.get(name);

    try {
      if (declared) checkTuningValue(declared, field, value);
      return true;
    } catch (error) {
      onMismatch(`The saved state's tuning does not fit this game. ${(error as Error).message}`, 'It is left out.');
      return false;
    }
  };

  const groups = Array.from(tuning, ([name, values]) => {
    const fitting = [...values].filter(([field, value]) => fits(name, field, value));
    return [name, Object.fromEntries(fitting)];
  });
  return Object.fromEntries(groups);
}
