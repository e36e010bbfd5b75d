// Keeps a large crowd from closing into one heap: it presses hard only near a player, and fills the streets behind.

import { type Entity, hypot } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { type Crowd, navPointOf, type Quarry, quarryOf } from './crowd.ts';

function isWithin({ transform }: Crowd, entity: Entity, { at }: Quarry, range: number): boolean {
  const gapX = transform.position.x(entity) - at[0];
  const gapZ = transform.position.z(entity) - at[2];
  return gapX * gapX + gapZ * gapZ <= range * range;
}

/** Whether it is one of a large crowd, and too far from every player for its every step to matter. */
export function isDistant(crowd: Crowd, entity: Entity): boolean {
  const { isLarge, spread, quarries, first, teamRadius } = crowd;
  if (!isLarge) return false;
  // While the team keeps together, this settles it for nearly all of a horde.
  if (!isWithin(crowd, entity, first, spread.distant + teamRadius)) return true;

  for (const quarry of quarries) if (isWithin(crowd, entity, quarry, spread.distant)) return false;
  return true;
}

/** Where a chaser should head on its way to `goal`. It slows where there is no room, unless it flanks or charges. */
export function findRoom(crowd: Crowd, entity: Entity, goal: NavPoint): NavPoint {
  const { mind, enemy, kinds, terrain, size } = crowd;
  const { flank, chargeSpeed } = kinds[enemy.kind[entity]];
  if (flank > 0 || chargeSpeed > 0) return goal;

  const { room, mostGround, press } = crowd.spread;
  const here = navPointOf(crowd, entity);
  const playerAt = quarryOf(crowd, entity).at;
  const nearness = press / (hypot(here.x - playerAt[0], here.z - playerAt[2]) || 1);
  const eagerness = 1 + nearness * nearness;
  const density = Math.max(1 / room, size / mostGround) * eagerness;
  const waypoint = new NavPoint().copy(goal);

  mind.pace[entity] *= terrain.crowding.steer(here, waypoint, density, mind.facing.get(entity));
  return waypoint;
}
