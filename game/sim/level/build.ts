// Overrun's part in building a level: the match, its player, and what the markers stand for.

import { type LevelFile, type Scenario, unknownName } from 'retake-engine';
import { levelScenario as buildLevel, type LevelContext } from 'retake-engine/level';
import { chooseDarkness, spawnVents } from '../dark/markers.ts';
import { placeEnemies, prepareEnemies } from '../enemies/index.ts';
import { DIFFICULTIES, Match } from '../match.ts';
import { beginObjective, spawnObjectives } from '../objectives/progress.ts';
import { type PickupKind, spawnPickup } from '../pickups.ts';
import { spawnPlayer } from '../player/player.ts';
import { prepareMission } from '../station/mission.ts';
import { chooseStart } from '../waiting.ts';
import { giveArms } from '../weapons/arms.ts';
import { checkFooting } from './footing.ts';
import { levelFormat } from './format.ts';
import { ENEMIES, groupOf, PICKUPS } from './markers.ts';
import { spawnTriggers } from './triggers.ts';

/** What a scenario adds to its own level, and not to one that the user names. */
export interface Extras {
  /** Runs before the navigation mesh is baked, so its fixed bodies are part of it. */
  readonly beforeBake?: (context: LevelContext) => void;
  readonly afterBake?: (context: LevelContext) => void;
}

function startMatch({ world, level, choices }: LevelContext, mode: string): void {
  const { difficulty: difficultyName = 'normal', start, ...others } = choices;
  const [stray] = Object.keys(others);
  if (stray !== undefined) throw unknownName('choice', stray, ['difficulty', 'start']);

  const difficulty = (DIFFICULTIES as readonly string[]).indexOf(difficultyName);
  if (difficulty < 0) throw unknownName('difficulty', difficultyName, DIFFICULTIES);

  world.add(world.spawn(), Match, { mode, difficulty });
  chooseStart(world, start);
  chooseDarkness(world, level);

  // The first seat takes this player. The others are put beside it as they join.
  giveArms(world, spawnPlayer(world, level.start.at, (level.start.turn * Math.PI) / 180));
}

/** A scenario that plays `mode` in its own level, or in the one that the user names. */
export function levelScenario(mode: string, ownLevel: LevelFile, extras: Extras = {}): Scenario {
  return buildLevel(levelFormat, ownLevel, {
    before: (context) => startMatch(context, mode),

    beforeBake(context) {
      const { world, level, isOwnLevel } = context;

      checkFooting(world, level);
      spawnObjectives(world, level);
      prepareMission(world, level);
      spawnTriggers(world, level);
      for (const { prefab, at } of level.objectsOf(...PICKUPS)) spawnPickup(world, prefab.name as PickupKind, at);
      if (isOwnLevel) extras.beforeBake?.(context);
    },

    after(context) {
      const { world, level, random, isOwnLevel } = context;

      prepareEnemies(world, level);
      spawnVents(world, level);
      if (isOwnLevel) extras.afterBake?.(context);
      placeEnemies(world, level.objectsOf(...ENEMIES).map(groupOf), random);
      beginObjective(world, 0, random);
    },
  });
}
