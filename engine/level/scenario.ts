// The one call that fills a world from a level.

import { loadPhysics } from '../physics/rapier-world.ts';
import { quantiseYaw } from '../sim/input/command.ts';
import type { LevelFile, Scenario, ScenarioContext } from '../sim/rules/definition.ts';
import { checkCrowding } from './building/burden.ts';
import { loadPrefabTriangles } from './building/prefab-models.ts';
import { spawnObjects } from './building/spawn-objects.ts';
import { CurrentLevel } from './current-level.ts';
import type { Level, LevelFormat } from './level.ts';
import { RADIANS_PER_DEGREE } from './reading/make-object.ts';
import { loadLevel } from './reading/read-level.ts';

/** All that a step of a level's scenario may use. */
export interface LevelContext extends Omit<ScenarioContext, 'level'> {
  readonly level: Level;
  /** False for a level that the user named in place of the scenario's own. */
  readonly isOwnLevel: boolean;
}

/** The game's own part in building a level, in the order in which they run. */
export interface LevelSteps {
  /** The world is still empty. */
  before?(context: LevelContext): void | Promise<void>;
  /** The objects are there. Fixed bodies that are added now become part of the navigation mesh. */
  beforeBake?(context: LevelContext): void | Promise<void>;
  after?(context: LevelContext): void | Promise<void>;
}

/** What the editor and the tools know of a scenario. */
export interface LevelScenario extends Scenario {
  readonly format: LevelFormat;
  readonly file: LevelFile;
  /** The format and the steps as text, by which a change of them is known. */
  readonly code: string;
}

export function isLevelScenario(scenario: Scenario): scenario is LevelScenario {
  return 'format' in scenario;
}

/** What a scenario's own level is called while it has unsaved edits. A replay keeps only a level's name and text. */
export function editedName({ name }: LevelFile): string {
  return `${name} (edited)`;
}

async function build(context: LevelContext, steps: LevelSteps): Promise<void> {
  const { world, level, command, random } = context;
  const baking = level.format.navigation && import('./building/bake-level.ts');
  const [triangles, baker] = await Promise.all([loadPrefabTriangles(level), baking, loadPhysics()]);

  world.resource(CurrentLevel).level = level;
  command.yaw = quantiseYaw(level.start.turn * RADIANS_PER_DEGREE);
  for (const { text } of level.warnings) console.warn(text);
  checkCrowding(level, triangles);

  await steps.before?.(context);
  spawnObjects(world, level, triangles, random);
  await steps.beforeBake?.(context);
  level.navMesh = await baker?.bakeLevel(world, level, triangles);
  await steps.after?.(context);
}

/** Fills it in, for the editor too. After a failure, the next start tries again. */
async function downloadText(file: LevelFile): Promise<void> {
  const text = await file.fetchText?.().catch(() => undefined);
  if (!text) throw new Error(`${file.name} could not be downloaded. Check the connection, or reload the page.`);

  Object.assign(file, { text, fetchText: undefined });
}

/** A scenario that builds this level, or the one that the user names: its picture, bodies, entities and navigation. */
export function levelScenario(format: LevelFormat, file: LevelFile, steps: LevelSteps = {}): Scenario {
  const scenario: Scenario = async ({ level: named = file, ...context }) => {
    const isOwnLevel = named === file || named.name === editedName(file);
    if (isOwnLevel && file.fetchText) await downloadText(file);

    const level = await loadLevel(format, isOwnLevel ? { ...file, text: named.text } : named);

    await build({ ...context, level, isOwnLevel }, steps);
  };

  // A saved change of a prefab or a step builds the level again, as one of the file does.
  const code = JSON.stringify([format, steps], (_key, value) => (typeof value === 'function' ? `${value}` : value));
  return Object.assign(scenario, { format, file, code, sources: [file.text, file.revision ?? '', code] });
}
