// Decides whether a save has changed the level that a match is playing.

import { isSameText } from '../../level/same-text.ts';
import { editedName, isLevelScenario } from '../../level/scenario.ts';
import type { LevelFile, Scenario } from '../../sim/rules/definition.ts';

const LEVEL_FILE = /(?<!\btuning)\.json$/;

/** A scenario on either side of a save. */
export interface ScenarioSave {
  readonly before: Scenario;
  readonly after: Scenario;
  /** As the dev server names them: a model that code imports has `?model`. */
  readonly files: readonly string[];
}

/** The `level` to start again with. Without one, it is the scenario's own. */
export interface Reload {
  readonly level?: LevelFile;
}

/** A scenario is made anew only if its module leads to the model. */
function modelChanged({ before, after, files }: ScenarioSave): boolean {
  return after !== before && files.some((file) => file.endsWith('?model'));
}

/** A scenario that names no sources is judged by its code, by the game's JSON files and by what it builds. */
async function ownLevelChanged(save: ScenarioSave, layoutChanged: () => Promise<boolean>): Promise<boolean> {
  const { before, after, files } = save;

  if (modelChanged(save)) return true;
  if (after.sources) return String(after.sources) !== String(before.sources);
  if (String(after) !== String(before) || files.some((file) => LEVEL_FILE.test(file))) return true;
  return after !== before && layoutChanged();
}

/** An edited or dropped level keeps its text, and takes new prefabs and steps. */
function reloadOfNamed(level: LevelFile, save: ScenarioSave): Reload | undefined {
  const { before, after } = save;
  if (!isLevelScenario(before) || !isLevelScenario(after)) return undefined;

  if (level.name === editedName(before.file)) {
    // Once the edits are saved, there is nothing to lose by following the file.
    if (isSameText(level.text, before.file.text) && !isSameText(level.text, after.file.text)) return {};
    if (after.file.revision !== before.file.revision) return { level };
  }
  return modelChanged(save) || after.code !== before.code ? { level } : undefined;
}

/** Undefined if the match can go on. `level` is the one that it was started with, if any. */
export async function reloadAfter(
  save: ScenarioSave,
  level: LevelFile | undefined,
  layoutChanged: () => Promise<boolean>,
): Promise<Reload | undefined> {
  if (level) return reloadOfNamed(level, save);
  return (await ownLevelChanged(save, layoutChanged)) ? {} : undefined;
}
