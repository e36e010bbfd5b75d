// Refuses a tool's change before it touches the match.

import { declaredTunings } from '../ecs/component.ts';
import type { Change } from '../sim/changes/change.ts';
import { chooseInSlot, makeRules, type Rules } from '../sim/rules/rules.ts';

/** Throws if the frame systems cannot run under these rules, or if neither schedule has one of `chosenSlots`. */
export type RulesCheck = (rules: Rules, chosenSlots: readonly string[]) => void;

/** A slider or a script is held to this. Files are not, since those that hold such a number must go on opening. */
function checkWhole({ tuning, field, value }: Extract<Change, { kind: 'tuning' }>): void {
  const kind = declaredTunings.get(tuning)?.numbers[field]?.kind;

  if (kind && !kind.startsWith('f') && !Number.isInteger(value ?? 0)) {
    throw new Error(`${tuning}.${field} cannot be ${value}. Give a whole number.`);
  }
}

export function checkChange(change: Change, rules: Rules, checkRules: RulesCheck): void {
  if (change.kind === 'tuning') checkWhole(change);
  if (change.kind === 'mods') checkRules(makeRules(rules.definition, change.names, rules.systems), []);
  if (change.kind === 'slot') {
    const chosenSlots = change.choice === null ? [] : [change.slot];
    checkRules(chooseInSlot(rules, change.slot, change.choice), chosenSlots);
  }
}
