// What the running game declares, as lists for the workbench: slots, mods and tuning.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import { declaredTunings } from '../../ecs/component.ts';
import type { FieldHints, FieldKind } from '../../ecs/fields.ts';
import type { Slot } from '../../ecs/schedule.ts';

export interface SlotInfo {
  readonly name: string;
  readonly loop: 'tick' | 'frame';
  readonly phase: string;
  /** The name of the system that fills it. */
  readonly system: string;
  readonly enabled: boolean;
  readonly claimedBy?: string;
  /** The user's own choice, or null where the mods decide. */
  readonly choice: string | null;
  readonly variants: readonly string[];
}

export interface ModInfo {
  readonly name: string;
  readonly about: string;
  readonly active: boolean;
}

export interface TuningFieldInfo extends FieldHints {
  readonly name: string;
  readonly kind: FieldKind;
  readonly value: number;
  /** What a reset gives. */
  readonly resting: number;
  readonly changed: boolean;
}

export interface TuningInfo {
  readonly name: string;
  readonly fields: readonly TuningFieldInfo[];
}

/** Both schedules, in the order in which they run. */
export function listSlots({ controller: { match }, presenter: { presentation } }: EngineHost): SlotInfo[] {
  const describe = (loop: SlotInfo['loop'], slots: readonly Slot<never>[]): SlotInfo[] =>
    slots.map(({ name, phase, system, enabled, claimedBy, variants }) => ({
      name,
      loop,
      phase,
      system: system.name,
      enabled,
      claimedBy,
      choice: match.rules.systems[name] ?? null,
      variants: [...(variants?.keys() ?? [])],
    }));

  return [...describe('tick', match.slots), ...describe('frame', presentation.slots)];
}

export function listMods({ game, controller: { match } }: EngineHost): ModInfo[] {
  return (game.sim.mods ?? []).map(({ name, about = '' }) => ({ name, about, active: match.mods.includes(name) }));
}

/** In order of name. */
export function listTunings({ controller: { match } }: EngineHost): TuningInfo[] {
  const { world } = match;
  const tunings = [...declaredTunings.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));

  return tunings.map((tuning) => ({
    name: tuning.name,
    fields: Object.entries(tuning.numbers).map(([name, { kind, min, max, unit }]) => {
      const value = world.tuning(tuning)[name];
      const resting = world.tuningTable.resting(tuning, name);
      return { name, kind, min, max, unit, value, resting, changed: value !== resting };
    }),
  }));
}
