// Turns an enemy towards its waypoint, and brings its legs up to speed.
// It works on the parts of vectors: new ones for each of 1,000 enemies put collections into the `soak` benchmark's ticks.

import { clamp, type Entity, hypot, TICKS_PER_SECOND } from 'retake-engine';
import { type Crowd, quarryOf } from './crowd.ts';

/** A waypoint nearer than this, in metres, gives no direction. */
const ARRIVED = 0.15;
/** The share of its pace at which it walks while it faces the wrong way. */
const TURNING_PACE = 0.2;
/** The share of a small turn that it makes in a tick. */
const TURN_SHARE = 0.35;
const DT = 1 / TICKS_PER_SECOND;

/** Turns towards a horizontal unit vector, as far as `ticks` allow. */
function turn(crowd: Crowd, entity: Entity, wantedX: number, wantedZ: number, ticks: number): void {
  const { mind, enemy, transform, kinds } = crowd;
  const most = kinds[enemy.kind[entity]].turnSpeed * DT;
  const oldX = mind.facing.x(entity);
  const oldZ = mind.facing.z(entity);

  const leftward = oldZ * wantedX - oldX * wantedZ;
  const behind = oldX * wantedX + oldZ * wantedZ < 0;
  const angle = ticks * (behind ? (leftward < 0 ? -most : most) : clamp(leftward * TURN_SHARE, -most, most));
  const scale = 1 / Math.sqrt((oldX * oldX + oldZ * oldZ) * (1 + angle * angle));
  const x = (oldX + oldZ * angle) * scale;
  const z = (oldZ - oldX * angle) * scale;
  mind.facing.setX(entity, x);
  mind.facing.setZ(entity, z);

  // The half-angle formulas give the rotation's y and w without trigonometry. A `Quat` would be made for each enemy.
  const halfSine = Math.sqrt(Math.max(0, (1 + z) / 2));
  transform.rotation[entity * 4 + 1] = x > 0 ? -halfSine : halfSine;
  transform.rotation[entity * 4 + 3] = Math.sqrt(Math.max(0, (1 - z) / 2));
}

export function faceLanding(crowd: Crowd, entity: Entity): void {
  const { passage, transform } = crowd;
  const toX = passage.to.x(entity) - transform.position.x(entity);
  const toZ = passage.to.z(entity) - transform.position.z(entity);
  const distance = hypot(toX, toZ);

  if (distance > ARRIVED) turn(crowd, entity, toX / distance, toZ / distance, 1);
}

function facePlayer(crowd: Crowd, entity: Entity, ticks: number): void {
  const { transform } = crowd;
  const playerAt = quarryOf(crowd, entity).at;
  const toX = playerAt[0] - transform.position.x(entity);
  const toZ = playerAt[2] - transform.position.z(entity);
  const distance = hypot(toX, toZ) || 1;

  turn(crowd, entity, toX / distance, toZ / distance, ticks);
}

/** Turns it, and brings its stride towards the one that its waypoint asks for, as far as `ticks` allow. */
export function accelerate(crowd: Crowd, entity: Entity, ticks: number): void {
  const { mind, transform } = crowd;
  const { stride, facing, waypoint } = mind;
  let speed = Math.min(mind.pace[entity], mind.speedLimit[entity]);

  const toX = waypoint.x(entity) - transform.position.x(entity);
  const toZ = waypoint.z(entity) - transform.position.z(entity);
  const distance = hypot(toX, toZ);
  const going = mind.pace[entity] > 0 && distance > ARRIVED;
  const wayX = going ? toX / distance : 0;
  const wayZ = going ? toZ / distance : 0;

  if (mind.watching[entity]) {
    facePlayer(crowd, entity, ticks);
  } else if (going) {
    turn(crowd, entity, wayX, wayZ, ticks);
    speed *= Math.max(TURNING_PACE, facing.x(entity) * wayX + facing.z(entity) * wayZ);
  }

  const changeX = wayX * speed - stride.x(entity);
  const changeZ = wayZ * speed - stride.z(entity);
  const most = (crowd.tuning.acceleration + speed * speed * 0.5) * DT * ticks;
  const share = most / Math.max(most, hypot(changeX, changeZ));
  stride.addX(entity, changeX * share);
  stride.addZ(entity, changeZ * share);
}
