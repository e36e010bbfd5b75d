// The `flareLure` system: a fresh flare draws the enemies that only claw, unless a player is close by.

import { defineSystem, type Entity, toTicks, Vec3 } from 'retake-engine';
import type { NavPoint } from 'retake-engine/nav';
import { type Crowd, crowdOf, navPointOf } from '../enemies/crowd.ts';
import { EnemyState } from '../enemies/enemy.ts';
import { enemiesNear } from '../enemies/hit-zones.ts';
import { navPointAt, positionOf } from '../enemies/terrain.ts';
import { Flare, FlareStage, FlareTuning } from './flares.ts';
import { Stalker } from './stalker.ts';

/** Lengths are in metres. A flare further than this from walkable ground draws nobody. */
const GROUND_REACH = 2.5;
/** They stop this near to it. */
const GATHERING = 1.3;

function canBeLured(crowd: Crowd, entity: Entity): boolean {
  const { world, enemy, passage, transform, standing } = crowd;
  const { spitDamage, chargeSpeed } = crowd.kinds[enemy.kind[entity]];
  if (spitDamage > 0 || chargeSpeed > 0 || world.has(entity, Stalker)) return false;
  if (enemy.state[entity] > EnemyState.chase || passage.isUnderWay[entity]) return false;

  const { lureBreak } = world.tuning(FlareTuning);
  return standing.every(({ at }) => Vec3.distance(at, transform.position.get(entity)) > lureBreak);
}

function draw(crowd: Crowd, entity: Entity, spot: NavPoint): void {
  const { mind, enemy, transform, kinds } = crowd;
  const hasArrived = Vec3.distanceXZ(transform.position.get(entity), positionOf(spot)) < GATHERING;

  spot.write(mind.waypoint, entity);
  mind.pace[entity] = hasArrived ? 0 : kinds[enemy.kind[entity]].chaseSpeed;
  mind.watching[entity] = 0;
}

export const flareLure = defineSystem('flareLure', ({ world }) => {
  if (!world.first(Flare)) return;

  const crowd = crowdOf(world);
  const { mesh } = crowd.terrain;
  const { lureSeconds, lureRadius } = world.tuning(FlareTuning);

  for (const flare of world.query(Flare)) {
    const { stage, ticks, carrier } = world.get(flare, Flare);
    const spot = navPointAt(crowd.transform.position.get(flare));
    if (stage === FlareStage.flying || ticks > toTicks(lureSeconds) || !mesh.locate(spot, GROUND_REACH)) continue;

    for (const entity of enemiesNear(world, positionOf(spot), lureRadius)) {
      if (entity === world.resolve(carrier) || !canBeLured(crowd, entity)) continue;
      if (mesh.isClear(navPointOf(crowd, entity), spot)) draw(crowd, entity, spot);
    }
  }
});
