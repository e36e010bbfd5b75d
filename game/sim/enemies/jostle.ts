// Keeps enemies apart. Pushing alone lets a horde crush itself into a heap, so each also queues behind whoever is
// ahead of it, and edges round.

import { defineResource, defineSystem, type Entity } from 'retake-engine';
import { SpatialGrid } from 'retake-engine/nav';
import { type Crowd, crowdOf } from './crowd.ts';
import { EnemyState } from './enemy.ts';
import { KINDS } from './kinds.ts';
import { Mind } from './mind.ts';
import { isDistant } from './spread.ts';

/** Each enemy looks at its neighbours once in this many ticks. */
const INTERVAL = 3;
const DISTANT_INTERVAL = 2 * INTERVAL;
/** The gap that they like between their bodies, in metres. */
const WANTED_GAP = 0.4;
/** Speed for each metre of overlap, and the most that it comes to. */
const STIFFNESS = 9;
const MAX_PUSH = 4;
const SIDESTEP = 0.5;
/** The cosine of the angle within which a neighbour is in the way. */
const IN_THE_WAY = 0.7;
/** A speed limit, in m/s, that holds nobody back. */
const NO_LIMIT = 100;
/** Further apart in height than this, two things are on different storeys. */
export const STOREY = 1.6;

export const CrowdGrid = defineResource('game.CrowdGrid', { create: (world) => new SpatialGrid(world.capacity, 1.5) });

function avoidNeighbours({ transform, enemy, mind, kinds }: Crowd, grid: SpatialGrid, entity: Entity): void {
  const { position } = transform;
  const { facing } = mind;
  const { radius } = KINDS[enemy.kind[entity]].body;
  const { weight } = kinds[enemy.kind[entity]];
  const aheadX = facing.x(entity);
  const aheadZ = facing.z(entity);
  const queues = mind.pace[entity] > 0 && !mind.watching[entity] && enemy.state[entity] !== EnemyState.charge;
  let pushX = 0;
  let pushZ = 0;
  let limit = NO_LIMIT;

  const center = position.get(entity);
  const count = grid.near(center, radius * 2 + WANTED_GAP);
  for (let index = 0; index < count; index++) {
    const other = grid.found[index];
    if (other === entity || Math.abs(position.y(other) - center[1]) > STOREY) continue;

    // Two on the very same spot part along a line that their ids choose.
    const gapX = position.x(other) - center[0] || (other - entity) * 1e-6;
    const gapZ = position.z(other) - center[2];
    const distance = Math.sqrt(gapX * gapX + gapZ * gapZ);
    const room = distance - radius - KINDS[enemy.kind[other]].body.radius;
    const otherWeight = kinds[enemy.kind[other]].weight;

    if (room < 0) {
      const push = (room * STIFFNESS * 2 * otherWeight) / (weight + otherWeight) / distance;
      pushX += gapX * push;
      pushZ += gapZ * push;
    }

    const inTheWay = gapX * aheadX + gapZ * aheadZ > IN_THE_WAY * distance;
    if (!queues || !inTheWay || room > WANTED_GAP || weight > 2 * otherWeight) continue;

    const side = gapZ * aheadX - gapX * aheadZ > 0 ? SIDESTEP : -SIDESTEP;
    pushX += aheadZ * side;
    pushZ -= aheadX * side;

    // Only those going the same way are waited for, so no two can wait for each other.
    if (facing.x(other) * aheadX + facing.z(other) * aheadZ <= 0) continue;
    const theirSpeed = enemy.velocity.x(other) * aheadX + enemy.velocity.z(other) * aheadZ;
    limit = Math.min(limit, Math.max(0, Math.max(0, theirSpeed) + room * STIFFNESS));
  }

  const scale = MAX_PUSH / Math.max(MAX_PUSH, Math.sqrt(pushX * pushX + pushZ * pushZ));
  mind.jostle.setX(entity, pushX * scale);
  mind.jostle.setZ(entity, pushZ * scale);
  mind.speedLimit[entity] = limit;
}

export const enemyJostle = defineSystem('enemyJostle', ({ world }) => {
  const crowd = crowdOf(world);
  const living = world.query(Mind);
  const grid = world.resource(CrowdGrid).fill(living, crowd.transform.position);

  for (const entity of living) {
    const turn = entity + world.tick;
    if (turn % INTERVAL !== 0) continue;
    if (turn % DISTANT_INTERVAL === 0 || !isDistant(crowd, entity)) avoidNeighbours(crowd, grid, entity);
  }
});
