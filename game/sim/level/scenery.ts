// What Overrun makes of a level's solids: fixed scenery, loose props and moving platforms.

import {
  bool,
  cos,
  defineComponent,
  defineSystem,
  f32,
  i32,
  label,
  not,
  Transform,
  u32,
  Vec3,
  vec3,
} from 'retake-engine';
import { type BuiltBody, type LevelObject, levelOf } from 'retake-engine/level';
import { type Collider, Crushed } from 'retake-engine/physics';
import { Health } from '../damage.ts';
import { Layer } from '../layers.ts';

/** What a shot at this entity throws up and sounds like. */
export const Surface = defineComponent('game.Surface', { kind: label('stone') });

export const Prop = defineComponent('game.Prop', {
  mass: f32(1, { unit: 'kg' }),
  /** Of a disc that stands for it among walkers. */
  radius: f32(0.5, { unit: 'm' }),
  explosive: bool(),
});

/** Travels from one place to the other in `seconds`, and back. */
export const Platform = defineComponent('game.Platform', {
  from: vec3(),
  to: vec3(),
  seconds: f32(1, { unit: 's' }),
  /** Added to the tick to give its place on the way. It changes when the platform turns back early. */
  shiftTicks: i32(),
  /** It does not turn back again before this tick, which gives it time to let go. */
  steadyUntil: u32(),
});

/** On a platform that another system moves. */
export const Driven = defineComponent('game.Driven');

const STEADY_TICKS = 30;
const BARREL_HEALTH = 30;
const DEFAULT_BARREL_MASS = 40;
const PROP_SPIN_DAMPING = 1.5;

/** The radius of a disc about the origin that roughly covers these colliders, seen from above. */
function footprintOf(colliders: readonly Collider[]): number {
  const halfWidth = (collider: Collider): number => {
    if (collider.kind === 'box') return (collider.size[0] + collider.size[2]) / 4;
    if ('radius' in collider) return collider.radius;

    const points = collider.kind === 'convex' ? collider.points : collider.positions;
    return points.reduce((most, value, index) => (index % 3 === 1 ? most : Math.max(most, Math.abs(value))), 0);
  };

  const offset = ({ position: [x, , z] = [0, 0, 0] }: Collider): number => Math.max(Math.abs(x), Math.abs(z));
  return colliders.reduce((most, collider) => Math.max(most, offset(collider) + halfWidth(collider)), 0);
}

/** An explosive is loose even with no mass. A barrier stops walkers but not shots. */
export function bodyOf({ prefab, body }: LevelObject): Partial<LevelObject['body']> {
  // A glTF's unseen collider stands for something that is seen.
  const isBarrier = !prefab.model && !prefab.generateCollider;

  if (body.type === 'kinematic') return { layer: Layer.platform };
  if (body.type === 'static' && !prefab.traits.explosive) return { layer: isBarrier ? Layer.barrier : Layer.scenery };

  const { mass = DEFAULT_BARREL_MASS } = body;
  return { type: 'dynamic', layer: Layer.prop, mass, spinDamping: PROP_SPIN_DAMPING };
}

/** Gives a level's body the components that Overrun's systems look for. */
export function finishBody({ world, entity, object: { prefab, body }, colliders }: BuiltBody): void {
  const { surface, explosive } = prefab.traits as { surface: string; explosive: boolean };

  world.add(entity, Surface, { kind: body.layer === Layer.barrier ? '' : surface });
  if (body.type !== 'dynamic') return;

  world.add(entity, Prop, { mass: body.mass, explosive, radius: footprintOf(colliders) });
  if (explosive) world.add(entity, Health, { current: BARREL_HEALTH, full: BARREL_HEALTH });
}

/** Moves platforms, and removes props that have fallen out of the level. */
export const scenery = defineSystem('scenery', ({ world, dt }) => {
  const { from, to, seconds, shiftTicks } = world.store(Platform);
  const { position } = world.store(Transform);

  for (const entity of world.query(Platform, not(Driven))) {
    const share = (1 - cos((Math.PI * (world.tick + 1 + shiftTicks[entity]) * dt) / seconds[entity])) / 2;
    position.set(entity, Vec3.mixed(from.get(entity), to.get(entity), share));
  }

  const { abyssHeight } = levelOf(world);
  for (const prop of world.query(Prop)) if (position.y(prop) < abyssHeight) world.despawn(prop);
});

/** Sends back a platform that leaves the player no room, as the sensor in a lift's door would. */
export const platformSafety = defineSystem('platformSafety', ({ world, events }) => {
  const { shiftTicks, steadyUntil } = world.store(Platform);

  for (const { by } of events(Crushed)) {
    if (!world.has(by, Platform) || world.tick < steadyUntil[by]) continue;

    // The way back is the way there, mirrored in time.
    shiftTicks[by] = -shiftTicks[by] - 2 * (world.tick + 1);
    steadyUntil[by] = world.tick + STEADY_TICKS;
  }
});
