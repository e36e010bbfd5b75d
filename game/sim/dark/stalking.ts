// The `stalking` system: takes over from a stalker's plan. It circles to get behind, darts off after a blow, and
// crawls in the light.

import { defineSystem, type Entity, lerp, type ReadonlyVec3, toTicks, Vec3 } from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { type Crowd, crowdOf, navPointOf, offsetToPlayer, quarryOf } from '../enemies/crowd.ts';
import { EnemyState } from '../enemies/enemy.ts';
import { Mind } from '../enemies/mind.ts';
import { positionOf } from '../enemies/terrain.ts';
import { Intent } from '../player/player.ts';
import { ExposureTuning, Stalker, StalkingTuning } from './stalker.ts';

/** Lengths are in metres. It looks this far along the way that it would like to go, and needs this much of it free. */
const STEP = { length: 2.5, least: 1.5 };
/** It circles between these shares of the circle's radius. Nearer, it strikes instead. */
const CIRCLING = { from: 0.5, to: 2 };
/** It counts as behind the player from about 115° off the view. */
const BEHIND = -0.4;
const LONGEST_COUNT = 0xffff;

/** A step along a horizontal direction, unless a wall cuts it short. */
function stepAlong(crowd: Crowd, stalker: Entity, direction: ReadonlyVec3): NavPoint | undefined {
  const goal = navPointOf(crowd, stalker);
  const from = positionOf(goal);

  crowd.terrain.mesh.slide(goal, Vec3.scaled(Vec3.normalized(direction), STEP.length));
  return Vec3.distanceXZ(from, positionOf(goal)) >= STEP.least ? goal : undefined;
}

/** Where it goes instead of straight for its quarry, if anywhere. */
function detour(crowd: Crowd, stalker: Entity): NavPoint | undefined {
  const { world, mind, terrain } = crowd;
  const { radius, patience } = world.tuning(StalkingTuning);
  const { circledTicks, isDazzled } = world.store(Stalker);
  const { player, spot } = quarryOf(crowd, stalker);

  const toPlayer = offsetToPlayer(crowd, stalker);
  const distance = Vec3.length(toPlayer);
  const away = Vec3.scaled(Vec3.normalized(toPlayer), -1);
  const view = Vec3.forward(world.store(Intent).yaw[player]);
  const side = view[2] * away[0] - view[0] * away[2] > 0 ? 1 : -1;
  const round: Vec3 = [away[2] * side, 0, -away[0] * side];

  if (world.tick < mind.readyAt[stalker]) {
    circledTicks[stalker] = 0;
    return stepAlong(crowd, stalker, Vec3.moved(away, round, 0.5)) ?? stepAlong(crowd, stalker, round);
  }

  if (distance < radius * CIRCLING.from || distance > radius * CIRCLING.to || isDazzled[stalker]) return undefined;
  if (Vec3.dot(view, away) < BEHIND || circledTicks[stalker] >= Math.min(LONGEST_COUNT, toTicks(patience)))
    return undefined;
  if (!terrain.mesh.isClear(navPointOf(crowd, stalker), spot)) return undefined;

  circledTicks[stalker]++;
  return stepAlong(crowd, stalker, Vec3.moved(round, away, (2 * (radius - distance)) / radius));
}

export const stalking = defineSystem('stalking', ({ world }) => {
  if (!world.first(Stalker)) return;

  const crowd = crowdOf(world);
  const { mind, enemy, passage, kinds } = crowd;
  const { crawlSpeed } = world.tuning(ExposureTuning);
  const { exposure } = world.store(Stalker);

  for (const stalker of world.query(Stalker, Mind)) {
    const isChasing = enemy.state[stalker] === EnemyState.chase && crowd.playerInPlay && !passage.isUnderWay[stalker];
    if (isChasing) detour(crowd, stalker)?.write(mind.waypoint, stalker);

    const topSpeed = lerp(kinds[enemy.kind[stalker]].chaseSpeed, crawlSpeed, exposure[stalker]);
    if (exposure[stalker] > 0) mind.pace[stalker] = Math.min(mind.pace[stalker], topSpeed);
  }
});
