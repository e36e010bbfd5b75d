// Moves enemies over the navigation mesh, which is all that keeps them out of walls: they have no physics bodies.
// One step and one point serve them all: new ones for each of 1,000 enemies put collections into the `soak` benchmark's ticks.

import {
  defineSystem,
  type Entity,
  hypot,
  type ReadonlyVec3,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
  Vec3,
} from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { type Crowd, crowdOf, offsetToPlayer } from './crowd.ts';
import { STOREY } from './jostle.ts';
import { KINDS } from './kinds.ts';
import { EnemyTuning, Hunted, Mind, Passage } from './mind.ts';
import { advancePassage } from './passage.ts';
import { isDistant } from './spread.ts';
import { accelerate, faceLanding } from './stride.ts';

const DT = 1 / TICKS_PER_SECOND;
/** The share of knock-back that is left after a tick. */
const KNOCK_KEPT = 0.88;
/** Knock-back slower than this, in m/s, stops. */
const LEAST_KNOCK = 0.01;
/** The gap that it leaves between its body and the player's, in metres. */
const PLAYER_ROOM = 0.5;
/** The fastest that the player can push a shambler aside, in m/s. */
const MAX_YIELD = 5;
const MIN_DRAG_FACTOR = 0.3;
/** A distant enemy moves in every tick, but turns and finds the height of the ground once in this many. */
const DISTANT_INTERVAL = { turn: 2, height: 4 };

function fadeKnock(speed: number): number {
  return Math.abs(speed) > LEAST_KNOCK ? speed * KNOCK_KEPT : 0;
}

/** Writes into `step` how far its legs, its neighbours and knock-back take it in this tick. Knock-back then fades. */
function takeStep(step: Vec3, { mind }: Crowd, entity: Entity): void {
  const { stride, knock, jostle } = mind;
  const knockX = knock.x(entity);
  const knockZ = knock.z(entity);

  step[0] = (stride.x(entity) + knockX + jostle.x(entity)) * DT;
  step[2] = (stride.z(entity) + knockZ + jostle.z(entity)) * DT;
  knock.setX(entity, fadeKnock(knockX));
  knock.setZ(entity, fadeKnock(knockZ));
}

/** The step bent so that it does not end inside the player, or undefined if it does not touch the player. */
function stepRoundPlayer(
  { enemy, transform }: Crowd,
  entity: Entity,
  playerAt: ReadonlyVec3,
  step: ReadonlyVec3,
): Vec3 | undefined {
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

/** Bends `step` round each standing player, and counts the enemy against those that it holds back. */
function giveWay(step: Vec3, crowd: Crowd, entity: Entity): void {
  for (const quarry of crowd.standing) {
    const bent = stepRoundPlayer(crowd, entity, quarry.at, step);
    if (!bent) continue;

    const velocity = crowd.world.store(Character).velocity.get(quarry.player);
    Vec3.copy(step, bent);
    if (Vec3.dot(offsetToPlayer(crowd, entity, quarry), velocity) < 0) crowd.hunted.pressing[quarry.player]++;
  }
}

/** Puts it on a point of the mesh, and records how it really moved. */
function arrive({ enemy, mind, transform }: Crowd, entity: Entity, reached: NavPoint): void {
  const movedX = reached.x - transform.position.x(entity);
  const movedZ = reached.z - transform.position.z(entity);
  enemy.velocity.setX(entity, movedX / DT);
  enemy.velocity.setZ(entity, movedZ / DT);
  enemy.travelled[entity] += hypot(movedX, movedZ);

  reached.write(transform.position, entity);
  mind.polygon[entity] = reached.polygon;
}

export const enemyWalk = defineSystem('enemyWalk', ({ world }) => {
  const crowd = crowdOf(world);
  const { mind, passage, transform, hasObstacles } = crowd;
  const { mesh } = crowd.terrain;
  const step = Vec3.create();
  const place = new NavPoint();

  for (const { player } of crowd.quarries) crowd.hunted.pressing[player] = 0;
  for (const entity of world.query(Passage)) advancePassage(crowd, entity);

  for (const entity of world.query(Mind)) {
    if (passage.isUnderWay[entity]) {
      faceLanding(crowd, entity);
      continue;
    }

    const turn = entity + world.tick;
    const distant = isDistant(crowd, entity);
    if (!distant) accelerate(crowd, entity, 1);
    else if (turn % DISTANT_INTERVAL.turn === 0) accelerate(crowd, entity, DISTANT_INTERVAL.turn);

    takeStep(step, crowd, entity);
    if (!distant) giveWay(step, crowd, entity);

    place.read(transform.position, entity, mind.polygon[entity]);
    if (distant && turn % DISTANT_INTERVAL.height !== 0) mesh.slideLevel(place, step);
    // Even one that stands still must give way to a door.
    else if (distant || hasObstacles || step[0] !== 0 || step[2] !== 0) mesh.slide(place, step);
    arrive(crowd, entity, place);
  }
});

/** What the enemies in a player's way leave of the player's speed, from 0 to 1. */
export function crowdDrag(world: ReadonlyWorld, player: Entity = world.first(Hunted)): number {
  return Math.max(MIN_DRAG_FACTOR, 1 - world.store(Hunted).pressing[player] * world.tuning(EnemyTuning).drag);
}
