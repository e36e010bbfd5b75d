// Keeps a large crowd from closing into one heap: it presses hard only near the player, and fills the streets behind.

import { type Entity, hypot } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { type Crowd, navPointOf } from './crowd.ts';

/** Whether it is one of a large crowd, and too far from the player for its every step to matter. */
export function isDistant({ isLarge, spread, transform, playerAt }: Crowd, entity: Entity): boolean {
  const gapX = transform.position.x(entity) - playerAt[0];
  const gapZ = transform.position.z(entity) - playerAt[2];
  return isLarge && gapX * gapX + gapZ * gapZ > spread.distant * spread.distant;
}

/** Where a chaser should head on its way to `goal`. It slows where there is no room, unless it flanks or charges. */
export function findRoom(crowd: Crowd, entity: Entity, goal: NavPoint): NavPoint {
  const { mind, enemy, kinds, terrain, size, playerAt } = crowd;
  const { flank, chargeSpeed } = kinds[enemy.kind[entity]];
  if (flank > 0 || chargeSpeed > 0) return goal;

  const { room, mostGround, press } = crowd.spread;
  const here = navPointOf(crowd, entity);
  const nearness = press / (hypot(here.x - playerAt[0], here.z - playerAt[2]) || 1);
  const eagerness = 1 + nearness * nearness;
  const density = Math.max(1 / room, size / mostGround) * eagerness;
  const waypoint = new NavPoint().copy(goal);

  mind.pace[entity] *= terrain.crowding.steer(here, waypoint, density, mind.facing.get(entity));
  return waypoint;
}
