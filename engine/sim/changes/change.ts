// What can be done to a match between two ticks, as plain data, so that a recording can hold it.

import type { TuningChanges } from '../../ecs/tuning-table.ts';

export type FieldValue = number | boolean | string | readonly number[];

export type Change =
  /** Makes exactly these mods active. */
  | { readonly kind: 'mods'; readonly names: readonly string[] }
  /** Fills a slot with `base`, a mod's variant (by the mod's name) or nothing (`off`). Null leaves it to the mods. */
  | { readonly kind: 'slot'; readonly slot: string; readonly choice: string | null }
  /** Null goes back to the value in the source. */
  | { readonly kind: 'tuning'; readonly tuning: string; readonly field: string; readonly value: number | null }
  | {
      readonly kind: 'field';
      readonly entity: number;
      readonly component: string;
      readonly field: string;
      readonly value: FieldValue;
    }
  | { readonly kind: 'spawn'; readonly prefab: string; readonly at: readonly [number, number, number] }
  | { readonly kind: 'despawn'; readonly entity: number };

export const CHANGE_KINDS: readonly Change['kind'][] = ['mods', 'slot', 'tuning', 'field', 'spawn', 'despawn'];

/** A few words for a mark on the timeline. */
export function describeChange(change: Change): string {
  switch (change.kind) {
    case 'mods':
      return `mods: ${change.names.join(', ') || 'none'}`;
    case 'slot':
      return `${change.slot}: ${change.choice ?? 'as the mods have it'}`;
    case 'tuning':
      return `${change.tuning}.${change.field} = ${change.value ?? 'default'}`;
    case 'field':
      return `${change.component}.${change.field} of entity ${change.entity} = ${change.value}`;
    case 'spawn':
      return `spawn ${change.prefab}`;
    case 'despawn':
      return `despawn entity ${change.entity}`;
  }
}

/** The changes that give these numbers. */
export function tuningAsChanges(numbers: TuningChanges): Change[] {
  return Object.entries(numbers).flatMap(([tuning, values]) =>
    Object.entries(values).map(([field, value]): Change => ({ kind: 'tuning', tuning, field, value })),
  );
}

/** Whether `later` leaves nothing of `earlier`, as the next position of a slider does. */
export function supersedes(later: Change, earlier: Change): boolean {
  if (later.kind === 'mods') return earlier.kind === 'mods';
  if (later.kind === 'slot') return earlier.kind === 'slot' && earlier.slot === later.slot;
  if (later.kind !== 'tuning' || earlier.kind !== 'tuning') return false;
  return earlier.tuning === later.tuning && earlier.field === later.field;
}
