// What a walking character is: its state, and the capsule that stands for it.
//
// The capsule floats `stepHeight` above the feet, and rays find the ground below it. Steps therefore pass under the
// capsule at any speed, and height is as exact as a ray. Rapier's own controller stalls on steps, jitters on wide
// floors and never leaves a penetration.

import { defineComponent, type Entity } from '../ecs/component.ts';
import { bool, f32, u16, type Values, vec3 } from '../ecs/fields.ts';
import type { ReadonlyWorld, World } from '../ecs/world.ts';
import { Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/components/transform.ts';
import { ALL_LAYERS, addBody } from './bodies.ts';
import { overlap } from './queries.ts';

/** A body that walks. Its `Transform` is at its feet. Write `velocity`, then call `moveCharacter`. */
export const Character = defineComponent('engine.Character', {
  velocity: vec3(),
  grounded: bool(),
  radius: f32(0.35, { unit: 'm' }),
  height: f32(1.8, { unit: 'm' }),
  stepHeight: f32(0.35, { unit: 'm' }),
  /** Steeper ground cannot be stood on. */
  maxSlope: f32(46, { unit: '°' }),
  /** The most force with which it pushes props. */
  strength: f32(2500, { unit: 'N' }),
  layer: u16(1),
  collidesWith: u16(ALL_LAYERS),
});

export interface Capsule {
  readonly kind: 'capsule';
  radius: number;
  height: number;
  /** How far its centre is above the feet. */
  lift: number;
}

/** Fills in the floating capsule of a character of this height. */
export function measureCapsule(world: ReadonlyWorld, entity: Entity, height: number, out: Capsule): void {
  const { radius, stepHeight } = world.store(Character);

  out.radius = radius[entity];
  out.height = Math.max(height - stepHeight[entity], 2 * out.radius);
  out.lift = stepHeight[entity] + out.height / 2;
}

function attachBody(world: World, entity: Entity): void {
  const { height, layer, collidesWith } = world.get(entity, Character);
  const capsule: Capsule = { kind: 'capsule', radius: 0, height: 0, lift: 0 };
  measureCapsule(world, entity, height, capsule);
  const { lift, ...shape } = capsule;

  addBody(world, entity, {
    type: 'kinematic',
    colliders: [{ ...shape, position: [0, lift, 0] }],
    layer,
    collidesWith,
  });
}

/** Makes an entity that has a `Transform` a character. */
export function addCharacter(world: World, entity: Entity, values?: Partial<Values<typeof Character.schema>>): void {
  world.add(entity, Character, values);
  attachBody(world, entity);
}

/** Changes a character's height, as for a crouch. Returns false, changing nothing, if there is no room to grow. */
export function resizeCharacter(world: World, entity: Entity, newHeight: number): boolean {
  const { height, collidesWith } = world.store(Character);
  if (Math.fround(newHeight) === height[entity]) return true;

  if (newHeight > height[entity]) {
    const radius = world.store(Character).radius[entity] * 0.9;
    const head = Vec3.read(Vec3.create(), world.store(Transform).position, entity);
    head[1] += newHeight - radius;

    const filter = { layers: collidesWith[entity], ignore: entity };
    if (overlap(world, { kind: 'sphere', radius }, head, filter).length > 0) return false;
  }

  height[entity] = newHeight;
  attachBody(world, entity);
  return true;
}
