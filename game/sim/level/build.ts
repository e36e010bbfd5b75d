// Fills a world from a level file.

import { type LevelFile, loadModelTriangles, quantiseYaw, type Scenario, unknownName, type World } from 'retake-engine';
import { loadPhysics } from 'retake-engine/physics';
import builtInPrefabs from '../../../assets/levels/prefabs.json?level';
import { placeEnemies, prepareEnemies } from '../enemies/index.ts';
import { DIFFICULTIES, Match } from '../match.ts';
import { beginObjective, spawnObjectives } from '../objectives/progress.ts';
import { spawnPickup } from '../pickups.ts';
import { spawnPlayer } from '../player/player.ts';
import { giveArms } from '../weapons/arms.ts';
import { checkCrowding, nameLargestObject } from './burden.ts';
import type { Triangles } from './colliders.ts';
import { baseOf, CurrentLevel, type LoadedLevel } from './current-level.ts';
import { checkFooting } from './footing.ts';
import { JsonFile, LevelMistake } from './json-file.ts';
import { readLevel } from './parse.ts';
import { loadPrefabModel } from './prefab-models.ts';
import { spawnObjects } from './scenery.ts';
import { LIMITS } from './schema.ts';
import { spawnTriggers } from './triggers.ts';

/** How far below the lowest object the level ends. */
const FALL_LIMIT = 30;

async function loadColliderModels(loaded: LoadedLevel): Promise<Map<string, Triangles>> {
  const { level, file } = loaded;
  const models = new Map<string, Triangles>();
  let triangles = 0;

  for (const { prefab: name } of level.objects) {
    const { model, generateCollider } = level.prefabs[name];
    if (!model || !generateCollider) continue;

    if (!models.has(name)) models.set(name, await loadPrefabModel(loaded, name, loadModelTriangles));
    if (generateCollider === 'mesh') triangles += (models.get(name) as Triangles).indices.length / 3;
    if (triangles > LIMITS.colliderTriangles) {
      throw new JsonFile(file).mistake(
        ['prefabs', name, 'generateCollider'],
        `mesh colliders may have ${LIMITS.colliderTriangles} triangles in all. Use "hull" or "box", or a simpler model.`,
      );
    }
  }
  return models;
}

/** What a scenario adds to its own level, and not to one that the user names. */
export interface Extras {
  /** Runs before the navigation mesh is baked, so its fixed bodies are part of it. */
  readonly beforeBake?: (world: World) => void;
  readonly afterBake?: (world: World) => void;
}

/** A scenario that plays `mode` in its own level, or in the one that the user names. */
export function levelScenario(mode: string, ownLevel: LevelFile, ownExtras: Extras = {}): Scenario {
  const build: Scenario = async ({ world, random, command, choices, level: file = ownLevel }) => {
    const { difficulty: difficultyName = 'normal', ...others } = choices;
    const [stray] = Object.keys(others);
    if (stray !== undefined) throw unknownName('choice', stray, ['difficulty']);

    const difficulty = (DIFFICULTIES as readonly string[]).indexOf(difficultyName);
    if (difficulty < 0) throw unknownName('difficulty', difficultyName, DIFFICULTIES);

    const { level, ownPrefabs } = readLevel(file);
    const abyssHeight = Math.min(level.player.at[1], ...level.objects.map(({ at }) => at[1])) - FALL_LIMIT;
    const loaded: LoadedLevel = { level, file, ownPrefabs, base: baseOf(file), abyssHeight };
    const [models] = await Promise.all([loadColliderModels(loaded), loadPhysics()]);
    Object.assign(world.resource(CurrentLevel), loaded);
    world.add(world.spawn(), Match, { mode, difficulty });

    const extras = file === ownLevel ? ownExtras : {};
    const yaw = (level.player.turn * Math.PI) / 180;
    giveArms(world, spawnPlayer(world, level.player.at, yaw));
    command.yaw = quantiseYaw(yaw);

    try {
      checkCrowding(level, models);
      spawnObjects(world, level, models);
      checkFooting(world);
      spawnObjectives(world, level);
      spawnTriggers(world, level);
      for (const { kind, at } of level.pickups) spawnPickup(world, kind, at);

      extras.beforeBake?.(world);
      await prepareEnemies(world).catch((error) => {
        throw error instanceof RangeError ? nameLargestObject(level, models, error) : error;
      });
      extras.afterBake?.(world);
      placeEnemies(world, level.enemies, random);
      beginObjective(world, 0, random);
    } catch (error) {
      if (error instanceof LevelMistake) throw new JsonFile(file).mistake(error.path, error.message);
      throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
    }
  };
  return Object.assign(build, { sources: [ownLevel.text, builtInPrefabs.text] });
}
