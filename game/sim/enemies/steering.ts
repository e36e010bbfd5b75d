// Where an enemy walks next. Each plans a few times a second and leaves a waypoint and a pace in its mind.

import { cos, dequantiseAngle, type Entity, hypot, sin, type TickContext } from 'retake-engine';
import { type FlowField, NavPoint } from 'retake-engine/nav';
import { isBesieged } from './attacks.ts';
import { type Crowd, enter, navPointOf, quarryOf } from './crowd.ts';
import { EnemyState } from './enemy.ts';
import { KINDS, type KindNumbers } from './kinds.ts';
import { takeLink } from './passage.ts';
import { scatter } from './spawn.ts';
import { findRoom } from './spread.ts';

/** The distances from the player, in metres, between which an enemy stays. */
type Range = Pick<KindNumbers, 'keepAway' | 'spitRange'>;

/** Each rounds corners at its own distance, up to this many metres, so that a horde fills the street. */
const LANE_SPREAD = 1.2;
/** A flanker comes straight in from this near, in metres. */
const FLANK_END = 3.5;
const BACKING_PACE = 0.65;
const STRAFING_PACE = 0.4;
/** Ticks between a spitter's changes of side. */
const STRAFE_PERIOD = 150;
/** From right under a high perch its edge is in the way, so throwers stand back. */
const THROWING_RANGE: Range = { keepAway: 5, spitRange: 11 };
const SEARCHING_PACE = 0.7;
/** A searcher stops this near to the noise, in metres. */
const SEARCH_RADIUS = 2.5;
const WANDER_RANGE = 6;

/** The next corner on the field's way to `goal`. With no way round, it is `goal` itself. At a link, it sets off. */
function nextCorner(crowd: Crowd, entity: Entity, field: FlowField, goal: NavPoint): NavPoint {
  const { kind, variant } = crowd.enemy;
  const corner = new NavPoint().copy(goal);

  field.clearance = KINDS[kind[entity]].body.radius * 0.6 + ((variant[entity] & 15) / 15) * LANE_SPREAD;
  field.steer(navPointOf(crowd, entity), corner);
  if (crowd.hasLinks) takeLink(crowd, entity, field);
  return corner;
}

/** A place to the side of the player's aim that the enemy is already on, until it is behind or close. */
function flankingPoint(crowd: Crowd, entity: Entity, aimYaw: number): NavPoint {
  const { terrain } = crowd;
  const { spot } = quarryOf(crowd, entity);
  const here = navPointOf(crowd, entity);
  const awayX = here.x - spot.x;
  const awayZ = here.z - spot.z;
  const distance = hypot(awayX, awayZ);
  const aimX = -sin(aimYaw);
  const aimZ = -cos(aimYaw);
  if (distance < FLANK_END || aimX * awayX + aimZ * awayZ < -0.3 * distance) return spot;

  const width = Math.min(crowd.kinds[crowd.enemy.kind[entity]].flank / distance, 0.9);
  const side = aimZ * awayX - aimX * awayZ > 0 ? width : -width;
  const goal = new NavPoint().copy(spot);
  terrain.mesh.slide(goal, [awayZ * side, 0, -awayX * side]);
  return terrain.mesh.isClear(here, goal) ? goal : spot;
}

/** Backs off from a player who is too near, or edges from side to side. Returns where to, if it is within range. */
function holdRange(crowd: Crowd, entity: Entity, { keepAway, spitRange }: Range): NavPoint | undefined {
  const { mind, enemy } = crowd;
  const playerAt = quarryOf(crowd, entity).at;
  const goal = navPointOf(crowd, entity);
  const awayX = goal.x - playerAt[0];
  const awayZ = goal.z - playerAt[2];
  const distance = hypot(awayX, awayZ) || 1;
  if (distance > (keepAway + spitRange) / 2) return undefined;

  const side = Math.floor((crowd.world.tick + enemy.variant[entity]) / STRAFE_PERIOD) % 2 === 0 ? 1 : -1;
  const back = distance < keepAway ? 2 : 0;
  crowd.terrain.mesh.slide(goal, [
    (awayX * back + awayZ * side) / distance,
    0,
    (awayZ * back - awayX * side) / distance,
  ]);

  mind.pace[entity] *= back ? BACKING_PACE : STRAFING_PACE;
  mind.watching[entity] = 1;
  return goal;
}

/** Where a chaser goes to get at the player. */
function approachPoint(crowd: Crowd, entity: Entity, { commandOf }: TickContext): NavPoint {
  const quarry = quarryOf(crowd, entity);
  const { player, spot, field } = quarry;

  if (!crowd.terrain.mesh.isClear(navPointOf(crowd, entity), spot)) return nextCorner(crowd, entity, field, spot);
  if (isBesieged(crowd, quarry)) return holdRange(crowd, entity, THROWING_RANGE) ?? spot;

  const flanks = crowd.kinds[crowd.enemy.kind[entity]].flank > 0;
  return flanks ? flankingPoint(crowd, entity, dequantiseAngle(commandOf(player).yaw)) : spot;
}

export function planChase(crowd: Crowd, entity: Entity, context: TickContext): void {
  const { mind, enemy } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];
  mind.pace[entity] = numbers.chaseSpeed * (1 + crowd.tuning.speedVariety * (enemy.variant[entity] / 128 - 1));
  mind.watching[entity] = 0;

  const spittingFrom = numbers.spitDamage > 0 && mind.seesPlayer[entity] && holdRange(crowd, entity, numbers);
  const goal = spittingFrom || approachPoint(crowd, entity, context);
  const waypoint = crowd.isLarge && !mind.watching[entity] ? findRoom(crowd, entity, goal) : goal;
  waypoint.write(mind.waypoint, entity);
}

/** Heads for the noise that it heard, or a later one by the same player, and stops to look about on arrival. */
export function planSearch(crowd: Crowd, entity: Entity): void {
  const { world, mind, terrain, hunted } = crowd;
  const { player, seat } = quarryOf(crowd, entity);
  const here = navPointOf(crowd, entity);
  const goal = new NavPoint().read(hunted.noise, player, hunted.noisePolygon[player]);

  const near = Math.abs(goal.x - here.x) + Math.abs(goal.y - here.y) + Math.abs(goal.z - here.z) < SEARCH_RADIUS;
  if (near || !player || seat !== mind.quarry[entity] || world.tick >= mind.forgetsAt[entity]) {
    enter(crowd, entity, EnemyState.idle, 1);
    return;
  }

  nextCorner(crowd, entity, terrain.toNoises[seat].to(goal), goal).write(mind.waypoint, entity);
  mind.pace[entity] = crowd.kinds[crowd.enemy.kind[entity]].chaseSpeed * SEARCHING_PACE;
}

/** Sets off for somewhere nearby, for about as long as it takes to get there. */
export function startWander(crowd: Crowd, entity: Entity, { random }: TickContext): void {
  const { mesh } = crowd.terrain;
  const { wanderSpeed } = crowd.kinds[crowd.enemy.kind[entity]];
  const here = navPointOf(crowd, entity);
  const goal = scatter(crowd.world, navPointOf(crowd, entity), WANDER_RANGE, random);

  if (wanderSpeed === 0 || !mesh.isClear(here, goal)) {
    enter(crowd, entity, EnemyState.idle, 1);
    return;
  }

  const distance = hypot(goal.x - here.x, goal.z - here.z);
  enter(crowd, entity, EnemyState.wander, Math.min(0.5 + distance / wanderSpeed, 20));
  goal.write(crowd.mind.waypoint, entity);
  crowd.mind.pace[entity] = wanderSpeed;
}
