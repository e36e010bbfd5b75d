// Enemies flock instead of queueing: they keep together, pass on the alarm, and wheel round the player as they close.

import { defineMod, defineSystem, defineTuning, type Entity, f32, Vec3 } from 'retake-engine';
import type { SpatialGrid } from 'retake-engine/nav';
import { type Crowd, crowdOf, enter } from '../sim/enemies/crowd.ts';
import { EnemyState } from '../sim/enemies/enemy.ts';
import { CrowdGrid, STOREY } from '../sim/enemies/jostle.ts';
import { Mind } from '../sim/enemies/mind.ts';

const SwarmTuning = defineTuning('mod.Swarm', {
  sight: f32(4, { min: 1, max: 10, unit: 'm' }),
  spacing: f32(1.2, { min: 0, max: 4, unit: 'm' }),
  separation: f32(5, { min: 0, max: 20, unit: '/s' }),
  cohesion: f32(0.3, { min: 0, max: 3, unit: '/s' }),
  alignment: f32(0.35, { min: 0, max: 0.8 }),
  wheeling: f32(1.8, { min: -6, max: 6, unit: 'm/s' }),
});

/** Each enemy looks round once in this many ticks. */
const INTERVAL = 4;
/** They wheel between these distances from the player, in metres, and then go straight in. */
const RING = { inner: 3, outer: 14 };
const MOST_SPEED = 4;
const NO_LIMIT = 100;

function flock(crowd: Crowd, grid: SpatialGrid, entity: Entity): void {
  const { world, transform, enemy, mind, playerAt } = crowd;
  const { sight, spacing, separation, cohesion, alignment, wheeling } = world.tuning(SwarmTuning);
  const isChasing = enemy.state[entity] === EnemyState.chase;
  const here = transform.position.get(entity);
  const range = Vec3.distance(playerAt, here);
  const isClosing = isChasing && range < RING.outer;
  const count = grid.near(here, sight);
  let push = Vec3.create();

  for (let index = 0; index < count; index++) {
    const other = grid.found[index];
    const gap = Vec3.difference(transform.position.get(other), here);
    if (other === entity || Math.abs(gap[1]) > STOREY) continue;

    // Two on the very same spot part along a line that their ids choose.
    gap[0] ||= (other - entity) * 1e-6;
    const distance = Vec3.length(gap);
    if (distance < spacing) push = Vec3.moved(push, gap, (separation * (distance - spacing)) / distance);
    if (!isChasing) continue;

    push = Vec3.moved(push, gap, cohesion / count);
    push = Vec3.moved(push, enemy.velocity.get(other), alignment / count);
    if (enemy.state[other] < EnemyState.chase && isClosing) {
      mind.hunting[other] = 1;
      enter(crowd, other, EnemyState.chase);
    }
  }

  // Wheeling could pin one that is finding its way round a wall, so it needs a straight way to the player.
  const isHeadOn = Vec3.distance(mind.waypoint.get(entity), playerAt) < RING.inner;
  if (isClosing && isHeadOn && range > RING.inner) {
    const [x, , z] = Vec3.difference(playerAt, here);
    push = Vec3.moved(push, [z, 0, -x], wheeling / range);
  }

  mind.jostle.set(entity, Vec3.scaled(push, MOST_SPEED / Math.max(MOST_SPEED, Vec3.length(push))));
  mind.speedLimit[entity] = NO_LIMIT;
}

const flocking = defineSystem('flocking', ({ world }) => {
  const crowd = crowdOf(world);
  const living = world.query(Mind);
  const grid = world.resource(CrowdGrid).fill(living, crowd.transform.position);

  for (const entity of living) if ((entity + world.tick) % INTERVAL === 0) flock(crowd, grid, entity);
});

export const mod = defineMod('swarm-ai', {
  about: 'Enemies flock, share the alarm and circle in',
  replace: { enemyJostle: flocking },
});
