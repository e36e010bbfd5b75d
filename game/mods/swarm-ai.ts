// Enemies flock instead of queueing: they keep together, pass on the alarm, and wheel round their player as they close.

import { defineMod, defineSystem, defineTuning, type Entity, f32, hypot, type Values, Vec3 } from 'retake-engine';
import type { SpatialGrid } from 'retake-engine/nav';
import { type Crowd, crowdOf, enter, quarryOf } from '../sim/enemies/crowd.ts';
import { EnemyState } from '../sim/enemies/enemy.ts';
import { CrowdGrid, STOREY } from '../sim/enemies/jostle.ts';
import { Mind } from '../sim/enemies/mind.ts';
import { isDistant } from '../sim/enemies/spread.ts';

const SwarmTuning = defineTuning('mod.Swarm', {
  sight: f32(4, { min: 1, max: 10, unit: 'm' }),
  spacing: f32(1.2, { min: 0, max: 4, unit: 'm' }),
  separation: f32(5, { min: 0, max: 20, unit: '/s' }),
  cohesion: f32(0.3, { min: 0, max: 3, unit: '/s' }),
  alignment: f32(0.35, { min: 0, max: 0.8 }),
  wheeling: f32(1.8, { min: -6, max: 6, unit: 'm/s' }),
});

type Swarm = Readonly<Values<typeof SwarmTuning.numbers>>;

/** Each enemy looks round once in this many ticks, and a distant one half as often. */
const INTERVAL = 4;
/** With this many around it, itself included, it looks no further. */
const FLOCKMATES = 7;
/** They wheel between these distances from the player, in metres, and then go straight in. */
const RING = { inner: 3, outer: 14 };
const MOST_SPEED = 4;
const NO_LIMIT = 100;

/** Finds its flockmates, and returns how many. Like a starling it minds only a few, so in a crowd it looks less far. */
function lookRound(grid: SpatialGrid, here: Vec3, { spacing, sight }: Swarm): number {
  const close = grid.near(here, Math.max(spacing, sight / 2));
  return close >= FLOCKMATES ? close : grid.near(here, sight);
}

function flock(crowd: Crowd, swarm: Swarm, grid: SpatialGrid, entity: Entity): void {
  const { transform, enemy, mind } = crowd;
  const playerAt = quarryOf(crowd, entity).at;
  const { position } = transform;
  const { spacing, separation, cohesion, alignment, wheeling } = swarm;
  const isChasing = enemy.state[entity] === EnemyState.chase;
  const here = position.get(entity);
  const range = Vec3.distance(playerAt, here);
  const isClosing = isChasing && range < RING.outer;
  const count = lookRound(grid, here, swarm);
  const push = Vec3.create();

  for (let index = 0; index < count; index++) {
    const other = grid.found[index];
    if (other === entity || Math.abs(position.y(other) - here[1]) > STOREY) continue;

    // Two on the very same spot part along a line that their ids choose.
    const gapX = position.x(other) - here[0] || (other - entity) * 1e-6;
    const gapZ = position.z(other) - here[2];
    const distance = hypot(gapX, gapZ);
    const repulsion = (separation * Math.max(0, spacing - distance)) / distance;
    const share = isChasing ? 1 / count : 0;

    push[0] += (gapX * cohesion + enemy.velocity.x(other) * alignment) * share - gapX * repulsion;
    push[2] += (gapZ * cohesion + enemy.velocity.z(other) * alignment) * share - gapZ * repulsion;

    if (isClosing && enemy.state[other] < EnemyState.chase) {
      mind.hunting[other] = 1;
      enter(crowd, other, EnemyState.chase);
    }
  }

  // Wheeling could pin one that is finding its way round a wall, so it needs a straight way to the player.
  if (isClosing && range > RING.inner && Vec3.distance(mind.waypoint.get(entity), playerAt) < RING.inner) {
    const [x, , z] = Vec3.difference(playerAt, here);
    Vec3.scaleAndAdd(push, push, [z, 0, -x], wheeling / range);
  }

  mind.jostle.setXZ(entity, push, MOST_SPEED / Math.max(MOST_SPEED, Vec3.length(push)));
  mind.speedLimit[entity] = NO_LIMIT;
}

const flocking = defineSystem('flocking', ({ world }) => {
  const crowd = crowdOf(world);
  const swarm = world.tuning(SwarmTuning);
  const living = world.query(Mind);
  const grid = world.resource(CrowdGrid).fill(living, crowd.transform.position);

  for (const entity of living) {
    const interval = isDistant(crowd, entity) ? 2 * INTERVAL : INTERVAL;
    if ((entity + world.tick) % interval === 0) flock(crowd, swarm, grid, entity);
  }
});

export const mod = defineMod('swarm-ai', {
  about: 'Enemies flock, share the alarm and circle in',
  replace: { enemyJostle: flocking },
});
