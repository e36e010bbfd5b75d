// What Overrun adds to the workbench. It is loaded with that, and never in plain play.

import { type Entity, labelText, type ReadonlyVec3, type ReadonlyWorld, seatOf } from 'retake-engine';
import type { DebugView } from 'retake-engine/client';
import { castRay, createHit } from 'retake-engine/physics';
import { castEnemies, Enemy } from '../../sim/enemies/index.ts';
import { COVER, Layer } from '../../sim/layers.ts';
import { ENEMY_KINDS } from '../../sim/level/markers.ts';
import { Surface } from '../../sim/level/scenery.ts';
import { Match } from '../../sim/match.ts';
import { Pickup } from '../../sim/pickups.ts';
import { Player, PlayerTuning } from '../../sim/player/player.ts';
import { hitZones, sight } from './enemy-wireframes.ts';
import { navmesh, paths } from './navigation-wireframes.ts';

/** In metres. */
const PICK_RANGE = 300;
/** All that can be seen, which leaves out the invisible barriers. */
const VISIBLE = { layers: COVER.layers | Layer.player | Layer.grenade };

function pick(
  world: ReadonlyWorld,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
): { entity: Entity; distance: number } {
  const hit = Object.assign(createHit(), { distance: PICK_RANGE });

  castRay(world, origin, direction, PICK_RANGE, hit, VISIBLE);
  castEnemies(world, origin, direction, hit.distance, hit);
  return hit;
}

function nameOf(world: ReadonlyWorld, entity: Entity): string | undefined {
  if (world.has(entity, Player)) return seatOf(world, entity) === 0 ? 'player' : `player ${seatOf(world, entity) + 1}`;
  if (world.has(entity, Match)) return 'match';
  if (world.has(entity, Enemy)) return ENEMY_KINDS[world.store(Enemy).kind[entity]];
  if (world.has(entity, Pickup)) return `${labelText(world.store(Pickup).kind[entity])} pick-up`;
  return world.has(entity, Surface) ? 'scenery' : undefined;
}

export const debug: DebugView = {
  wireframes: [hitZones, navmesh, paths, sight],
  cheats: [{ label: 'God mode', tuning: PlayerTuning, field: 'godMode', value: 1 }],
  pick,
  nameOf,
};
