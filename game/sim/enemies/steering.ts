// Where an enemy walks next. Each plans a few times a second and leaves a waypoint and a pace in its mind.

import { cos, dequantiseAngle, type Entity, sin, type TickContext, Vec3 } from 'retake-engine';
import { type FlowField, NavPoint } from 'retake-engine/nav';
import { isBesieged } from './attacks.ts';
import { type Crowd, enter } from './crowd.ts';
import { EnemyState } from './enemy.ts';
import { KINDS } from './kinds.ts';

/** Each rounds corners at its own distance, up to this many metres, so that a horde fills the street. */
const LANE_SPREAD = 1.2;
/** A flanker comes straight in from this near, in metres. */
const POUNCE_RANGE = 3.5;
const BACKING_PACE = 0.65;
const STRAFING_PACE = 0.4;
/** Ticks between a spitter's changes of side. */
const STRAFE_PERIOD = 150;
/** From right under a high perch its edge is in the way, so throwers stand back. */
const SIEGE = { keepAway: 5, spitRange: 11 };
const SEARCHING_PACE = 0.7;
/** A searcher stops this near to the noise, in metres. */
const SEARCH_RADIUS = 2.5;
const WANDER_RANGE = 6;

const here = new NavPoint();
const goal = new NavPoint();
const step = Vec3.create();

function standAt({ transform, mind }: Crowd, entity: Entity): void {
  here.read(transform.position, entity, mind.polygon[entity]);
}

function follow({ enemy }: Crowd, entity: Entity, field: FlowField): void {
  field.clearance = KINDS[enemy.kind[entity]].body.radius * 0.6 + ((enemy.variant[entity] & 15) / 15) * LANE_SPREAD;

  // With no way round, it presses straight on towards the goal that it has.
  field.steer(here, goal);
}

/** Swings out to the side of the player's aim that it is already on, until it is behind or close. */
function flank(crowd: Crowd, entity: Entity, aimUnits: number): void {
  const { spot, terrain } = crowd;
  const awayX = here.x - spot.x;
  const awayZ = here.z - spot.z;
  const distance = Math.sqrt(awayX * awayX + awayZ * awayZ);
  const aimX = -sin(dequantiseAngle(aimUnits));
  const aimZ = -cos(dequantiseAngle(aimUnits));
  if (distance < POUNCE_RANGE || aimX * awayX + aimZ * awayZ < -0.3 * distance) return;

  const width = Math.min(crowd.kinds[crowd.enemy.kind[entity]].flank / distance, 0.9);
  const side = aimZ * awayX - aimX * awayZ > 0 ? width : -width;
  step[0] = awayZ * side;
  step[2] = -awayX * side;
  terrain.mesh.slide(goal, step);
  if (!terrain.mesh.isClear(here, goal)) goal.copy(spot);
}

/** Backs off from a player who is too near, and otherwise edges from side to side. */
function holdRange(crowd: Crowd, entity: Entity, { keepAway, spitRange }: typeof SIEGE): boolean {
  const { mind, enemy, playerAt } = crowd;
  const awayX = here.x - playerAt[0];
  const awayZ = here.z - playerAt[2];
  const distance = Math.sqrt(awayX * awayX + awayZ * awayZ) || 1;
  if (distance > (keepAway + spitRange) / 2) return false;

  const side = Math.floor((crowd.world.tick + enemy.variant[entity]) / STRAFE_PERIOD) % 2 === 0 ? 1 : -1;
  const back = distance < keepAway ? 2 : 0;
  step[0] = (awayX * back + awayZ * side) / distance;
  step[2] = (awayZ * back - awayX * side) / distance;
  crowd.terrain.mesh.slide(goal.copy(here), step);

  mind.pace[entity] *= back ? BACKING_PACE : STRAFING_PACE;
  mind.watching[entity] = 1;
  return true;
}

export function planChase(crowd: Crowd, entity: Entity, { command }: TickContext): void {
  const { mind, enemy, spot, terrain } = crowd;
  const numbers = crowd.kinds[enemy.kind[entity]];
  standAt(crowd, entity);
  mind.pace[entity] = numbers.chaseSpeed * (1 + crowd.tuning.speedVariety * (enemy.variant[entity] / 128 - 1));
  mind.watching[entity] = 0;

  if (!(numbers.spitDamage > 0 && mind.seesPlayer[entity] && holdRange(crowd, entity, numbers))) {
    goal.copy(spot);
    if (!terrain.mesh.isClear(here, spot)) follow(crowd, entity, terrain.toPlayer);
    else if (isBesieged(crowd)) holdRange(crowd, entity, SIEGE);
    else if (numbers.flank > 0) flank(crowd, entity, command.yaw);
  }
  goal.write(mind.waypoint, entity);
}

/** Heads for the last noise, and stops to look about on arrival. */
export function planSearch(crowd: Crowd, entity: Entity): void {
  const { mind, hunt, pack, terrain } = crowd;
  standAt(crowd, entity);
  const field = terrain.toNoise.leadTo(goal.read(hunt.noise, pack, hunt.noisePolygon[pack]));

  const near = Math.abs(goal.x - here.x) + Math.abs(goal.y - here.y) + Math.abs(goal.z - here.z) < SEARCH_RADIUS;
  if (near || crowd.world.tick >= mind.forgetsAt[entity]) {
    enter(crowd, entity, EnemyState.idle, 1);
    return;
  }

  follow(crowd, entity, field);
  goal.write(mind.waypoint, entity);
  mind.pace[entity] = crowd.kinds[crowd.enemy.kind[entity]].chaseSpeed * SEARCHING_PACE;
}

/** Sets off for somewhere nearby, for about as long as it takes to get there. */
export function startWander(crowd: Crowd, entity: Entity, { random }: TickContext): void {
  const { wanderSpeed } = crowd.kinds[crowd.enemy.kind[entity]];
  standAt(crowd, entity);
  step[0] = random.between(-WANDER_RANGE, WANDER_RANGE);
  step[2] = random.between(-WANDER_RANGE, WANDER_RANGE);
  crowd.terrain.mesh.slide(goal.copy(here), step);

  const distance = Math.sqrt((goal.x - here.x) * (goal.x - here.x) + (goal.z - here.z) * (goal.z - here.z));
  if (wanderSpeed === 0 || !crowd.terrain.mesh.isClear(here, goal)) {
    enter(crowd, entity, EnemyState.idle, 1);
    return;
  }

  enter(crowd, entity, EnemyState.wander, Math.min(0.5 + distance / wanderSpeed, 20));
  goal.write(crowd.mind.waypoint, entity);
  crowd.mind.pace[entity] = wanderSpeed;
}
