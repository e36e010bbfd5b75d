// Works out which frame systems run, and checks rules against both schedules.

import { addedSystems, buildSchedule, type SchedulePatch, type Slot } from '../../ecs/schedule.ts';
import { unknownName } from '../../ecs/unknown-name.ts';
import { FRAME_PHASES, type FramePhase } from '../../sim/rules/definition.ts';
import type { Rules } from '../../sim/rules/rules.ts';
import type { FrameContext, FramePhases } from './view.ts';

/** The frame systems that run under these rules. */
export function frameSchedule(frame: FramePhases, { definition, mods, systems }: Rules): Slot<FrameContext>[] {
  const offered = (definition.mods ?? []).map(({ name, view }) => ({
    ...(view as SchedulePatch<FramePhase, FrameContext>),
    name,
  }));
  const active = offered.filter(({ name }) => mods.includes(name));

  return buildSchedule(FRAME_PHASES, frame, active, systems, offered);
}

/** The names of the tick slots and the frame slots. */
export function slotNames(frame: FramePhases, rules: Rules): string[] {
  return [...rules.slots, ...frameSchedule(frame, rules)].map(({ name }) => name);
}

/** Only a page has both schedules, so only here can the name of a chosen slot be checked. */
export function checkSchedules(frame: FramePhases, rules: Rules, chosenSlots: readonly string[]): void {
  const names = slotNames(frame, rules);
  const added = (rules.definition.mods ?? []).flatMap((mod) => [...addedSystems(mod), ...addedSystems(mod.view)]);
  const ofAnyMod = added.map(({ name }) => name);

  for (const slot of chosenSlots) {
    if (!names.includes(slot) && !ofAnyMod.includes(slot)) throw unknownName('system', slot, names);
  }
}
