// What an Overrun level can hold, beyond what any level can.

import { type ReadonlyVec3, type ReadonlyWorld, Vec3 } from 'retake-engine';
import { defineLevelFormat, type Level, Value } from 'retake-engine/level';
import { NavLink } from 'retake-engine/nav';
import { findClearPlace } from 'retake-engine/physics';
import library from '../../../assets/levels/prefabs.json?level';
import { DARK_MARKERS } from '../dark/markers.ts';
import { MAX_ENEMIES } from '../enemies/spawn.ts';
import { Layer } from '../layers.ts';
import { Player } from '../player/player.ts';
import { checkMission, MECHANISMS } from '../station/mission.ts';
import { ENEMIES, enemyListsOf, OBJECTIVES, objectivesOf, PICKUPS, spawn, trigger } from './markers.ts';
import { bodyOf, finishBody, Platform } from './scenery.ts';

const MAX_OBJECTIVES = 16;

/** Vite gives the paths alone here, and imports nothing. */
const MODEL_PATHS = Object.keys(import.meta.glob('../../../assets/models/*/*.glb'));

/** They have no rooms, and the sky alone lights them well. Any other level may have some. */
const OPEN_AIR_LEVELS = ['Eastport', 'The Range', 'Last Stand'];

/** The places whose ground enemies may need. */
function placesOnGround(world: ReadonlyWorld, level: Level): ReadonlyVec3[] {
  // The ground inside a block that covers the start is an island, which the player leaves in the first tick.
  const start = findClearPlace(Vec3.create(), world, world.first(Player));
  const groups = enemyListsOf(level).flat();
  const links = Array.from(world.query(NavLink), (link) => world.get(link, NavLink));

  return [level.start.at, start, ...groups.map(({ at }) => at), ...links.flatMap(({ from, to }) => [from, to])];
}

function checkNumbers(level: Level): void {
  const surplus = objectivesOf(level)[MAX_OBJECTIVES];
  if (surplus) throw level.mistake(surplus, `a level holds at most ${MAX_OBJECTIVES} objectives.`);

  for (const list of enemyListsOf(level)) {
    let count = 0;

    for (const group of list) {
      count += group.values.count;
      if (count > MAX_ENEMIES) {
        throw level.mistake(group, `there can be ${MAX_ENEMIES} enemies at once. Lower the counts.`, 'count');
      }
    }
  }
}

export const levelFormat = defineLevelFormat({
  lists: { enemies: ENEMIES, spawns: [spawn], pickups: PICKUPS, triggers: [trigger], objectives: OBJECTIVES },
  prefabs: [...DARK_MARKERS, ...MECHANISMS],
  library,
  traits: { explosive: Value.flag(), surface: Value.choice(['stone', 'metal', 'wood']) },
  models: MODEL_PATHS.map((path) => path.replace(/.*\/|\.glb$/g, '')),
  navigation: { layers: Layer.scenery | Layer.barrier, from: placesOnGround },
  bakeLight: ({ name }) => !OPEN_AIR_LEVELS.includes(name),
  // A jump at a sprint.
  jump: { height: 1.2, distance: 6 },
  platform: Platform,
  body: bodyOf,
  onBody: finishBody,
  check(level: Level): void {
    checkNumbers(level);
    checkMission(level);
  },
});
