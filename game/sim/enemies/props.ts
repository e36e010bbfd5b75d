// The `enemyProps` system: enemies shove loose props out of their way, and are turned aside by them.

import { defineSystem, type Entity, Vec3 } from 'retake-engine';
import { Body } from 'retake-engine/physics';
import { Prop } from '../level/scenery.ts';
import { type Crowd, crowdOf } from './crowd.ts';
import { EnemyState } from './enemy.ts';
import { CrowdGrid, STOREY } from './jostle.ts';
import { KINDS } from './kinds.ts';
import { Mind } from './mind.ts';

const WIDEST_ENEMY = Math.max(...KINDS.map(({ body }) => body.radius));
/** The mass, in kilograms, that an enemy of weight 1 is an even match for. */
const MATCHED_MASS = 90;
const SHOVE_SPEED = 3;
/** A charge throws props at this multiple of its speed, and upwards at this share of that. */
const SCATTER = 1.1;
const TOSS = 0.45;
/** The most speed, in m/s, with which a prop turns an enemy aside. */
const MAX_DEFLECTION = 1.6;
/** Props never hold an enemy below this speed, so that wedged ones cannot trap it. */
const SQUEEZE_SPEED = 0.6;

const centre = Vec3.create();

function collide(crowd: Crowd, entity: Entity, prop: Entity): void {
  const { world, enemy, mind, transform } = crowd;
  const { facing, knock } = mind;
  const gapX = centre[0] - transform.position[entity * 3] || 1e-3;
  const gapZ = centre[2] - transform.position[entity * 3 + 2];
  const distance = Math.sqrt(gapX * gapX + gapZ * gapZ);
  const touching = distance < world.store(Prop).radius[prop] + KINDS[enemy.kind[entity]].body.radius;
  if (!touching || Math.abs(centre[1] - transform.position[entity * 3 + 1]) > STOREY) return;

  const { velocity } = world.store(Body);
  const strength = crowd.kinds[enemy.kind[entity]].weight * MATCHED_MASS;
  const share = strength / (strength + world.store(Prop).mass[prop]);
  const charging = enemy.state[entity] === EnemyState.charge;

  // Leaning the shove to one side parts the two, where a straight one would push the prop down the street.
  const side = gapZ * facing[entity * 3] - gapX * facing[entity * 3 + 2] > 0 ? 0.8 : -0.8;
  const leanX = gapX / distance - facing[entity * 3 + 2] * side;
  const leanZ = gapZ / distance + facing[entity * 3] * side;
  const length = Math.sqrt(leanX * leanX + leanZ * leanZ);
  const awayX = leanX / length;
  const awayZ = leanZ / length;

  const speed = share * (charging ? mind.pace[entity] * SCATTER : Math.max(SHOVE_SPEED, mind.pace[entity]));
  const lacking = speed - velocity[prop * 3] * awayX - velocity[prop * 3 + 2] * awayZ;
  if (lacking > 0 && mind.pace[entity] > 0) {
    velocity[prop * 3] += awayX * lacking;
    velocity[prop * 3 + 2] += awayZ * lacking;
    if (charging) velocity[prop * 3 + 1] = speed * TOSS;
  }

  const squeezing =
    mind.pace[entity] > 0 &&
    Math.abs(enemy.velocity[entity * 3]) + Math.abs(enemy.velocity[entity * 3 + 2]) < SQUEEZE_SPEED;
  if (charging || squeezing) return;

  const short = MAX_DEFLECTION + knock[entity * 3] * awayX + knock[entity * 3 + 2] * awayZ;
  if (short <= 0) return;
  knock[entity * 3] -= awayX * short;
  knock[entity * 3 + 2] -= awayZ * short;
}

export const enemyProps = defineSystem('enemyProps', ({ world }) => {
  const crowd = crowdOf(world);
  const { position } = crowd.transform;
  const { radius } = world.store(Prop);
  const grid = world.resource(CrowdGrid).fill(world.query(Mind), position);
  const props = world.query(Prop);

  for (let index = 0; index < props.length; index++) {
    const prop = props[index];
    const count = grid.near(Vec3.read(centre, position, prop), Math.ceil(radius[prop] + WIDEST_ENEMY));
    for (let found = 0; found < count; found++) collide(crowd, grid.found[found], prop);
  }
});
