// What a level's objects become: fixed scenery, loose props and moving platforms.

import {
  Appearance,
  bool,
  cos,
  defineComponent,
  defineSystem,
  type Entity,
  f32,
  i32,
  label,
  Transform,
  u32,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { addBody, type Collider, Crushed } from 'retake-engine/physics';
import { Health } from '../damage.ts';
import { Layer } from '../layers.ts';
import { collidersOf, footprintOf, placeCollider, rotationOf, type Triangles } from './colliders.ts';
import { CurrentLevel } from './current-level.ts';
import type { Level, LevelObject, Prefab } from './schema.ts';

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

const STEADY_TICKS = 30;
const BARREL_HEALTH = 30;
const DEFAULT_BARREL_MASS = 40;
const PROP_SPIN_DAMPING = 1.5;

/** Whether an object never moves. Such objects are not entities: they share a few bodies and one drawn model. */
export function isFixed(object: LevelObject, prefab: Prefab): boolean {
  return !object.move && prefab.mass === undefined && !prefab.explosive;
}

/** A level's `#rrggbb` as `0xRRGGBB`. */
function parseColor(hex = '#ffffff'): number {
  return Number.parseInt(hex.slice(1), 16);
}

export function spawnMovable(world: World, object: LevelObject, prefab: Prefab, model?: Triangles): Entity {
  const entity = world.spawn();
  const colliders = collidersOf(prefab, object.scale, model);

  world.add(entity, Transform, { position: object.at, rotation: rotationOf(object), scale: object.scale });
  world.add(entity, Surface, { kind: prefab.surface });
  if (prefab.model) world.add(entity, Appearance, { model: prefab.model, tint: parseColor(object.tint) });

  if (object.move) {
    world.add(entity, Platform, { from: object.at, ...object.move });
    addBody(world, entity, { type: 'kinematic', colliders, layer: Layer.platform });
    return entity;
  }

  const { mass = DEFAULT_BARREL_MASS, explosive } = prefab;
  world.add(entity, Prop, { mass, explosive, radius: footprintOf(colliders) });
  if (explosive) world.add(entity, Health, { current: BARREL_HEALTH, full: BARREL_HEALTH });
  addBody(world, entity, { type: 'dynamic', colliders, layer: Layer.prop, mass, spinDamping: PROP_SPIN_DAMPING });
  return entity;
}

/** `models` holds the triangles of each prefab that asks for a generated collider. */
export function spawnObjects(world: World, level: Level, models: ReadonlyMap<string, Triangles>): void {
  const fixedBySurface = new Map<string, Collider[]>();

  for (const object of level.objects) {
    const prefab = level.prefabs[object.prefab];
    const model = models.get(object.prefab);
    if (!isFixed(object, prefab)) {
      spawnMovable(world, object, prefab, model);
      continue;
    }

    const surface = prefab.model ? prefab.surface : '';
    const colliders = fixedBySurface.get(surface) ?? [];
    fixedBySurface.set(surface, colliders);
    for (const each of collidersOf(prefab, object.scale, model))
      colliders.push(placeCollider(each, object.at, rotationOf(object)));
  }

  for (const [kind, colliders] of fixedBySurface) {
    const entity = world.spawn();
    world.add(entity, Transform);
    world.add(entity, Surface, { kind });
    addBody(world, entity, { type: 'static', scenery: true, colliders, layer: kind ? Layer.scenery : Layer.barrier });
  }
}

/** Moves platforms, and removes props that have fallen out of the level. */
export const scenery = defineSystem('scenery', ({ world, dt }) => {
  const { from, to, seconds, shiftTicks } = world.store(Platform);
  const { position } = world.store(Transform);

  for (const entity of world.query(Platform)) {
    const share = (1 - cos((Math.PI * (world.tick + 1 + shiftTicks[entity]) * dt) / seconds[entity])) / 2;
    position.set(entity, Vec3.mixed(from.get(entity), to.get(entity), share));
  }

  const { abyssHeight } = world.resource(CurrentLevel);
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
