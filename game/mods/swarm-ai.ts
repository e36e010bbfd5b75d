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

const here = Vec3.create();
const gap = Vec3.create();
const drift = Vec3.create();
const push = Vec3.create();

function flock(crowd: Crowd, grid: SpatialGrid, entity: Entity): void {
  const { world, transform, enemy, mind, playerAt } = crowd;
  const { sight, spacing, separation, cohesion, alignment, wheeling } = world.tuning(SwarmTuning);
  const isChasing = enemy.state[entity] === EnemyState.chase;
  const range = Vec3.distance(playerAt, Vec3.read(here, transform.position, entity));
  const isClosing = isChasing && range < RING.outer;
  const count = grid.near(here, sight);

  Vec3.set(push, 0, 0, 0);
  for (let index = 0; index < count; index++) {
    const other = grid.found[index];
    Vec3.subtract(gap, Vec3.read(gap, transform.position, other), here);
    if (other === entity || Math.abs(gap[1]) > STOREY) continue;

    // Two on the very same spot part along a line that their ids choose.
    gap[0] ||= (other - entity) * 1e-6;
    const distance = Vec3.length(gap);
    if (distance < spacing) Vec3.scaleAndAdd(push, push, gap, (separation * (distance - spacing)) / distance);
    if (!isChasing) continue;

    Vec3.scaleAndAdd(push, push, gap, cohesion / count);
    Vec3.scaleAndAdd(push, push, Vec3.read(drift, enemy.velocity, other), alignment / count);
    if (enemy.state[other] < EnemyState.chase && isClosing) {
      mind.hunting[other] = 1;
      enter(crowd, other, EnemyState.chase);
    }
  }

  Vec3.subtract(gap, playerAt, here);
  // Wheeling could pin one that is finding its way round a wall, so it needs a straight way to the player.
  const isHeadOn = Vec3.distance(Vec3.read(drift, mind.waypoint, entity), playerAt) < RING.inner;
  if (isClosing && isHeadOn && range > RING.inner) {
    Vec3.scaleAndAdd(push, push, Vec3.set(drift, gap[2], 0, -gap[0]), wheeling / range);
  }

  Vec3.scale(push, push, MOST_SPEED / Math.max(MOST_SPEED, Vec3.length(push)));
  Vec3.write(mind.jostle, entity, push);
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
