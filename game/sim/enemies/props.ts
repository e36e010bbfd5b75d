// The `enemyProps` system: enemies shove loose props out of their way, and are turned aside by them.

import { defineSystem, type Entity, hypot, type ReadonlyVec3 } from 'retake-engine';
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
/** The sideways part of a shove, against 1 for the part straight away from the enemy. */
const LEAN = 0.8;
/** A charge throws props at this multiple of its speed, and upwards at this share of that. */
const SCATTER = 1.1;
const TOSS = 0.45;
/** The most speed, in m/s, with which a prop turns an enemy aside. */
const MAX_DEFLECTION = 1.6;
/** Props never hold an enemy below this speed, so that wedged ones cannot trap it. */
const SQUEEZE_SPEED = 0.6;

/** Pushes a prop along `away`, unless it is already going that way fast enough. */
function shove({ world, enemy, mind, kinds }: Crowd, entity: Entity, prop: Entity, away: ReadonlyVec3): void {
  const { velocity } = world.store(Body);
  const strength = kinds[enemy.kind[entity]].weight * MATCHED_MASS;
  const share = strength / (strength + world.store(Prop).mass[prop]);
  const charging = enemy.state[entity] === EnemyState.charge;

  const speed = share * (charging ? mind.pace[entity] * SCATTER : Math.max(SHOVE_SPEED, mind.pace[entity]));
  const lacking = speed - velocity.x(prop) * away[0] - velocity.z(prop) * away[2];
  if (lacking <= 0) return;

  velocity.addXZ(prop, away, lacking);
  if (charging) velocity.setY(prop, speed * TOSS);
}

/** Pushes an enemy back from a prop that lies along `away`. */
function deflect({ enemy, mind }: Crowd, entity: Entity, away: ReadonlyVec3): void {
  const { knock } = mind;
  const speed = Math.abs(enemy.velocity.x(entity)) + Math.abs(enemy.velocity.z(entity));
  const squeezing = mind.pace[entity] > 0 && speed < SQUEEZE_SPEED;
  if (squeezing || enemy.state[entity] === EnemyState.charge) return;

  const lacking = MAX_DEFLECTION + knock.x(entity) * away[0] + knock.z(entity) * away[2];
  if (lacking > 0) knock.addXZ(entity, away, -lacking);
}

function collide(crowd: Crowd, entity: Entity, prop: Entity): void {
  const { world, enemy, mind } = crowd;
  const { position } = crowd.transform;
  const gapX = position.x(prop) - position.x(entity) || 1e-3;
  const gapZ = position.z(prop) - position.z(entity);
  const distance = hypot(gapX, gapZ);
  const touching = distance < world.store(Prop).radius[prop] + KINDS[enemy.kind[entity]].body.radius;
  if (!touching || Math.abs(position.y(prop) - position.y(entity)) > STOREY) return;

  // Leaning the shove to one side parts the two, where a straight one would push the prop down the street.
  const side = gapZ * mind.facing.x(entity) - gapX * mind.facing.z(entity) > 0 ? LEAN : -LEAN;
  const leanX = gapX / distance - mind.facing.z(entity) * side;
  const leanZ = gapZ / distance + mind.facing.x(entity) * side;
  const length = hypot(leanX, leanZ);
  const away: ReadonlyVec3 = [leanX / length, 0, leanZ / length];

  if (mind.pace[entity] > 0) shove(crowd, entity, prop, away);
  deflect(crowd, entity, away);
}

export const enemyProps = defineSystem('enemyProps', ({ world }) => {
  const crowd = crowdOf(world);
  const { position } = crowd.transform;
  const { radius } = world.store(Prop);
  const grid = world.resource(CrowdGrid).fill(world.query(Mind), position);

  for (const prop of world.query(Prop)) {
    const count = grid.near(position.get(prop), Math.ceil(radius[prop] + WIDEST_ENEMY));
    for (let index = 0; index < count; index++) collide(crowd, grid.found[index], prop);
  }
});
