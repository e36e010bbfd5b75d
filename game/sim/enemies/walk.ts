// Moves enemies over the navigation mesh, which is all that keeps them out of walls: they have no physics bodies.

import { defineSystem, type Entity, type ReadonlyWorld, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { type Crowd, crowdOf } from './crowd.ts';
import { STOREY } from './jostle.ts';
import { KINDS } from './kinds.ts';
import { EnemyTuning, Hunt, Mind } from './mind.ts';

const DT = 1 / TICKS_PER_SECOND;
/** The share of knock-back that is left after a tick. */
const KNOCK_KEPT = 0.88;
/** A waypoint nearer than this, in metres, gives no direction. */
const ARRIVED = 0.15;
/** The share of its pace at which it walks while it faces the wrong way. */
const TURNING_PACE = 0.2;
/** The gap that it leaves between its body and the player's, in metres. */
const PLAYER_ROOM = 0.5;
/** The fastest that the player can push a shambler aside, in m/s. */
const MAX_YIELD = 5;
const MIN_DRAG_FACTOR = 0.3;

const here = new NavPoint();
const step = Vec3.create();
const wanted = Vec3.create();

/** Turns towards `wanted` as far as a tick allows. */
function turn({ mind, enemy, transform, kinds }: Crowd, entity: Entity): void {
  const { facing } = mind;
  const angle = kinds[enemy.kind[entity]].turnSpeed * DT;
  let x = facing[entity * 3];
  let z = facing[entity * 3 + 2];

  const leftward = z * wanted[0] - x * wanted[2];
  const behind = x * wanted[0] + z * wanted[2] < 0;
  const swing = behind ? (leftward < 0 ? -angle : angle) : Math.max(-angle, Math.min(angle, leftward * 0.35));
  const scale = 1 / Math.sqrt((x * x + z * z) * (1 + swing * swing));
  const turnedX = (x + z * swing) * scale;
  z = (z - x * swing) * scale;
  x = turnedX;

  facing[entity * 3] = x;
  facing[entity * 3 + 2] = z;

  // The half-angle formulas give the rotation without trigonometry.
  const halfSine = Math.sqrt(Math.max(0, (1 + z) / 2));
  transform.rotation[entity * 4 + 1] = x > 0 ? -halfSine : halfSine;
  transform.rotation[entity * 4 + 3] = Math.sqrt(Math.max(0, (1 - z) / 2));
}

/** Turns it, and brings its stride towards the one that its waypoint asks for. */
function drive(crowd: Crowd, entity: Entity): void {
  const { mind, playerAt } = crowd;
  const { stride, facing, waypoint } = mind;
  const watching = mind.watching[entity] !== 0;
  let speed = Math.min(mind.pace[entity], mind.speedLimit[entity]);

  let wayX = waypoint[entity * 3] - here.x;
  let wayZ = waypoint[entity * 3 + 2] - here.z;
  const distance = Math.sqrt(wayX * wayX + wayZ * wayZ);
  const going = mind.pace[entity] > 0 && distance > ARRIVED;
  wayX = going ? wayX / distance : 0;
  wayZ = going ? wayZ / distance : 0;

  if (watching) {
    const toX = playerAt[0] - here.x;
    const toZ = playerAt[2] - here.z;
    const length = Math.sqrt(toX * toX + toZ * toZ) || 1;
    wanted[0] = toX / length;
    wanted[2] = toZ / length;
    turn(crowd, entity);
  } else if (going) {
    wanted[0] = wayX;
    wanted[2] = wayZ;
    turn(crowd, entity);
    speed *= Math.max(TURNING_PACE, facing[entity * 3] * wayX + facing[entity * 3 + 2] * wayZ);
  }

  const changeX = wayX * speed - stride[entity * 3];
  const changeZ = wayZ * speed - stride[entity * 3 + 2];
  const most = (crowd.tuning.acceleration + speed * speed * 0.5) * DT;
  const share = most / Math.max(most, Math.sqrt(changeX * changeX + changeZ * changeZ));
  stride[entity * 3] += changeX * share;
  stride[entity * 3 + 2] += changeZ * share;
}

/** Bends `step` so that it does not end inside the player. Returns whether they touch. */
function keepOffPlayer({ playerAt, enemy }: Crowd, entity: Entity): boolean {
  const awayX = here.x + step[0] - playerAt[0] || 1e-3;
  const awayZ = here.z + step[2] - playerAt[2];
  const room = KINDS[enemy.kind[entity]].body.radius + PLAYER_ROOM;
  const squared = awayX * awayX + awayZ * awayZ;
  if (squared >= room * room || Math.abs(here.y - playerAt[1]) > STOREY) return false;

  const distance = Math.sqrt(squared);
  const push = Math.min(room - distance, MAX_YIELD * DT + Math.abs(step[0]) + Math.abs(step[2])) / distance;
  step[0] += awayX * push;
  step[2] += awayZ * push;
  return true;
}

export const enemyWalk = defineSystem('enemyWalk', ({ world }) => {
  const crowd = crowdOf(world);
  const { enemy, mind, playerAt, player } = crowd;
  const { position } = crowd.transform;
  const { stride, knock, jostle, polygon } = mind;
  const playerVelocity = world.store(Character).velocity;
  const living = world.query(Mind);
  let pressing = 0;

  for (let index = 0; index < living.length; index++) {
    const entity = living[index];
    const x = entity * 3;
    const z = x + 2;
    here.read(position, entity, polygon[entity]);
    drive(crowd, entity);

    step[0] = (stride[x] + knock[x] + jostle[x]) * DT;
    step[2] = (stride[z] + knock[z] + jostle[z]) * DT;
    knock[x] = Math.abs(knock[x]) > 0.01 ? knock[x] * KNOCK_KEPT : 0;
    knock[z] = Math.abs(knock[z]) > 0.01 ? knock[z] * KNOCK_KEPT : 0;

    if (keepOffPlayer(crowd, entity)) {
      const closing =
        (here.x - playerAt[0]) * playerVelocity[player * 3] + (here.z - playerAt[2]) * playerVelocity[player * 3 + 2];
      if (closing > 0) pressing++;
    }

    if (step[0] !== 0 || step[2] !== 0) crowd.terrain.mesh.slide(here, step);
    const movedX = here.x - position[x];
    const movedZ = here.z - position[z];
    enemy.velocity[x] = movedX / DT;
    enemy.velocity[z] = movedZ / DT;
    enemy.travelled[entity] += Math.sqrt(movedX * movedX + movedZ * movedZ);

    here.write(position, entity);
    polygon[entity] = here.polygon;
  }
  crowd.hunt.pressing[crowd.pack] = pressing;
});

/** What the enemies in the player's way leave of the player's speed, from 0 to 1. */
export function crowdDrag(world: ReadonlyWorld): number {
  const pressing = world.store(Hunt).pressing[world.first(Hunt)];
  return Math.max(MIN_DRAG_FACTOR, 1 - pressing * world.tuning(EnemyTuning).drag);
}
