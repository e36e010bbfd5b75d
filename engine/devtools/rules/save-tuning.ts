// "Save to source": writes the sliders' numbers into the tuning file, and says what became of each.

import type { Cheat } from '../../client/tools/debug-view.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import { declaredTunings } from '../../ecs/component.ts';
import type { TuningChanges } from '../../ecs/tuning-table.ts';
import type { Match } from '../../sim/simulation.ts';

/** Why a changed number does not belong in the file, if it does not. */
function whyLeftOut(match: Match, cheats: readonly Cheat[], name: string, field: string): string | undefined {
  const value = match.world.tuningTable.changes[name][field];
  const cheat = cheats.find((each) => each.tuning.name === name && each.field === field && each.value === value);
  const owner = match.definition.mods?.find(
    (mod) => match.mods.includes(mod.name) && mod.tuning?.some((each) => each.name === name && field in each.values),
  );

  if (!declaredTunings.get(name)?.numbers[field]) return `${name}.${field} is no longer declared.`;
  if (cheat) return `${cheat.label} is a cheat, which must not ship with the game.`;
  return owner && `The mod "${owner.name}" sets ${name}.${field}: write ${value} in the mod's own file.`;
}

/** The changed numbers that go into the file, and a sentence on each of the others. */
export function sortChanges(match: Match, cheats: readonly Cheat[]): { saved: TuningChanges; leftOut: string[] } {
  const saved: Record<string, Record<string, number>> = {};
  const leftOut: string[] = [];

  for (const [name, values] of Object.entries(match.world.tuningTable.changes)) {
    for (const [field, value] of Object.entries(values)) {
      const reason = whyLeftOut(match, cheats, name, field);
      if (reason) leftOut.push(reason);
      else saved[name] = { ...saved[name], [field]: value };
    }
  }
  return { saved, leftOut };
}

/** Gives the message for the user. If there is nothing to save, it throws the reason. */
export async function saveTuning(
  { devServer, controller }: EngineHost,
  cheats: readonly Cheat[] = [],
): Promise<string> {
  if (!devServer) throw new Error('Only the dev server can save to source. Start the game with "npm start".');

  const { saved, leftOut } = sortChanges(controller.match, cheats);
  const count = Object.values(saved).flatMap(Object.keys).length;
  if (count === 0) throw new Error(`Nothing was saved. ${leftOut.join(' ') || 'No number has been changed.'}`);

  const done = `Saved ${count === 1 ? '1 number' : `${count} numbers`} to ${await devServer.ask('tuning', saved)}.`;
  return leftOut.length > 0 ? `${done} Not saved: ${leftOut.join(' ')}` : done;
}
