// Moves enemies over the navigation mesh, which is all that keeps them out of walls: they have no physics bodies.
// It works on the parts of vectors: new ones for each of 1,000 enemies put collections into the `soak` benchmark's ticks.

import {
  clamp,
  defineSystem,
  type Entity,
  hypot,
  type ReadonlyVec3,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
  Vec3,
} from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { type Crowd, crowdOf, navPointOf, offsetToPlayer } from './crowd.ts';
import { STOREY } from './jostle.ts';
import { KINDS } from './kinds.ts';
import { EnemyTuning, Hunt, Mind, Passage } from './mind.ts';
import { advancePassage } from './passage.ts';

const DT = 1 / TICKS_PER_SECOND;
/** The share of knock-back that is left after a tick. */
const KNOCK_KEPT = 0.88;
/** Knock-back slower than this, in m/s, stops. */
const LEAST_KNOCK = 0.01;
/** A waypoint nearer than this, in metres, gives no direction. */
const ARRIVED = 0.15;
/** The share of its pace at which it walks while it faces the wrong way. */
const TURNING_PACE = 0.2;
/** The gap that it leaves between its body and the player's, in metres. */
const PLAYER_ROOM = 0.5;
/** The fastest that the player can push a shambler aside, in m/s. */
const MAX_YIELD = 5;
const MIN_DRAG_FACTOR = 0.3;

/** Turns towards a horizontal unit vector, as far as a tick allows. */
function turn({ mind, enemy, transform, kinds }: Crowd, entity: Entity, wantedX: number, wantedZ: number): void {
  const { rotation } = transform;
  const most = kinds[enemy.kind[entity]].turnSpeed * DT;
  const oldX = mind.facing.x(entity);
  const oldZ = mind.facing.z(entity);

  const leftward = oldZ * wantedX - oldX * wantedZ;
  const behind = oldX * wantedX + oldZ * wantedZ < 0;
  const angle = behind ? (leftward < 0 ? -most : most) : clamp(leftward * 0.35, -most, most);
  const scale = 1 / Math.sqrt((oldX * oldX + oldZ * oldZ) * (1 + angle * angle));
  const x = (oldX + oldZ * angle) * scale;
  const z = (oldZ - oldX * angle) * scale;
  mind.facing.setX(entity, x);
  mind.facing.setZ(entity, z);

  // The half-angle formulas give the rotation without trigonometry.
  const halfSine = Math.sqrt(Math.max(0, (1 + z) / 2));
  const halfCosine = Math.sqrt(Math.max(0, (1 - z) / 2));
  rotation.set(entity, [rotation.x(entity), x > 0 ? -halfSine : halfSine, rotation.z(entity), halfCosine]);
}

function faceLanding(crowd: Crowd, entity: Entity): void {
  const way = Vec3.horizontal(Vec3.difference(crowd.passage.to.get(entity), crowd.transform.position.get(entity)));
  const distance = Vec3.length(way);
  if (distance > ARRIVED) turn(crowd, entity, way[0] / distance, way[2] / distance);
}

/** Turns it, and brings its stride towards the one that its waypoint asks for. */
function accelerate(crowd: Crowd, entity: Entity): void {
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
    const toPlayer = offsetToPlayer(crowd, entity);
    const length = Vec3.length(toPlayer) || 1;
    turn(crowd, entity, toPlayer[0] / length, toPlayer[2] / length);
  } else if (going) {
    turn(crowd, entity, wayX, wayZ);
    speed *= Math.max(TURNING_PACE, facing.x(entity) * wayX + facing.z(entity) * wayZ);
  }

  const changeX = wayX * speed - stride.x(entity);
  const changeZ = wayZ * speed - stride.z(entity);
  const most = (crowd.tuning.acceleration + speed * speed * 0.5) * DT;
  const share = most / Math.max(most, hypot(changeX, changeZ));
  stride.addX(entity, changeX * share);
  stride.addZ(entity, changeZ * share);
}

/** The step bent so that it does not end inside the player, or undefined if it does not touch the player. */
function stepRoundPlayer({ playerAt, enemy, transform }: Crowd, entity: Entity, step: ReadonlyVec3): Vec3 | undefined {
  const { position } = transform;
  const awayX = position.x(entity) + step[0] - playerAt[0] || 1e-3;
  const awayZ = position.z(entity) + step[2] - playerAt[2];
  const room = KINDS[enemy.kind[entity]].body.radius + PLAYER_ROOM;
  const squared = awayX * awayX + awayZ * awayZ;
  if (squared >= room * room || Math.abs(position.y(entity) - playerAt[1]) > STOREY) return undefined;

  const distance = Math.sqrt(squared);
  const push = Math.min(room - distance, MAX_YIELD * DT + Math.abs(step[0]) + Math.abs(step[2])) / distance;
  return Vec3.moved(step, [awayX, 0, awayZ], push);
}

/** Slides it over the mesh, and records how it really moved. */
function move(crowd: Crowd, entity: Entity, step: ReadonlyVec3): void {
  const { enemy, mind, terrain } = crowd;
  const { position } = crowd.transform;
  const reached = navPointOf(crowd, entity);
  // Even one that stands still must give way to a door.
  if (step[0] !== 0 || step[2] !== 0 || crowd.hasObstacles) terrain.mesh.slide(reached, step);

  const movedX = reached.x - position.x(entity);
  const movedZ = reached.z - position.z(entity);
  enemy.velocity.setX(entity, movedX / DT);
  enemy.velocity.setZ(entity, movedZ / DT);
  enemy.travelled[entity] += hypot(movedX, movedZ);

  reached.write(position, entity);
  mind.polygon[entity] = reached.polygon;
}

function fadeKnock(speed: number): number {
  return Math.abs(speed) > LEAST_KNOCK ? speed * KNOCK_KEPT : 0;
}

export const enemyWalk = defineSystem('enemyWalk', ({ world }) => {
  const crowd = crowdOf(world);
  const { stride, knock, jostle } = crowd.mind;
  const playerVelocity = world.store(Character).velocity.get(crowd.player);
  let pressing = 0;

  for (const entity of world.query(Passage)) advancePassage(crowd, entity);

  for (const entity of world.query(Mind)) {
    if (crowd.passage.isUnderWay[entity]) {
      faceLanding(crowd, entity);
      continue;
    }

    accelerate(crowd, entity);

    const step: ReadonlyVec3 = [
      (stride.x(entity) + knock.x(entity) + jostle.x(entity)) * DT,
      0,
      (stride.z(entity) + knock.z(entity) + jostle.z(entity)) * DT,
    ];
    knock.setX(entity, fadeKnock(knock.x(entity)));
    knock.setZ(entity, fadeKnock(knock.z(entity)));

    const bent = stepRoundPlayer(crowd, entity, step);
    if (bent && Vec3.dot(offsetToPlayer(crowd, entity), playerVelocity) < 0) pressing++;
    move(crowd, entity, bent ?? step);
  }
  world.single(Hunt).pressing = pressing;
});

/** What the enemies in the player's way leave of the player's speed, from 0 to 1. */
export function crowdDrag(world: ReadonlyWorld): number {
  return Math.max(MIN_DRAG_FACTOR, 1 - world.single(Hunt).pressing * world.tuning(EnemyTuning).drag);
}
