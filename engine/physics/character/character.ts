// What a walking character is: its state, and the capsule that stands for it.
//
// The capsule floats `stepHeight` above the feet, and rays find the ground below it. Steps therefore pass under the
// capsule at any speed, and height is as exact as a ray. Rapier's own controller stalls on steps, jitters on wide
// floors and never leaves a penetration.

import { defineComponent, type Entity } from '../../ecs/component.ts';
import { bool, f32, u16, type Values, vec3 } from '../../ecs/fields.ts';
import type { ReadonlyWorld, World } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { buildBody, checkPlace, wasTeleported } from '../bodies.ts';
import { type BodyPlan, planBody } from '../body-plan.ts';
import { ALL_LAYERS, checkFinite, checkLayers, checkNotNegative, checkPositive } from '../checks.ts';
import { overlap } from '../queries.ts';
import { Body, Physics } from '../rapier-world.ts';
import type { Collider } from '../shapes.ts';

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

type CharacterValues = Values<typeof Character.schema>;

export interface Capsule {
  readonly kind: 'capsule';
  readonly radius: number;
  readonly height: number;
  /** How far its centre is above the feet. */
  readonly lift: number;
}

/** A character's floating capsule. */
export function capsuleOf(world: ReadonlyWorld, entity: Entity): Capsule {
  const character = world.store(Character);
  const radius = character.radius[entity];
  const stepHeight = character.stepHeight[entity];
  const height = Math.max(character.height[entity] - stepHeight, 2 * radius);

  return { kind: 'capsule', radius, height, lift: stepHeight + height / 2 };
}

export function capsuleCenter({ lift }: Capsule, feet: ReadonlyVec3): Vec3 {
  return Vec3.raised(feet, lift);
}

function checkValues(owner: string, values: Partial<CharacterValues>): void {
  const { velocity, radius, height, stepHeight, maxSlope, strength } = values;

  if (velocity !== undefined) checkFinite(`${owner} velocity`, velocity);
  if (radius !== undefined) checkPositive(`${owner} radius`, radius);
  if (height !== undefined) checkPositive(`${owner} height`, height);
  if (stepHeight !== undefined) checkNotNegative(`${owner} stepHeight`, stepHeight);
  if (maxSlope !== undefined) checkNotNegative(`${owner} maxSlope`, maxSlope);
  if (strength !== undefined && strength !== Infinity) checkNotNegative(`${owner} strength`, strength);
}

/** Throws for an entity that is no character, or whose component has been given a bad value. */
export function checkCharacter(world: ReadonlyWorld, entity: Entity): void {
  if (!world.has(entity, Character))
    throw new Error(`Entity ${entity} is no character. Make it one with addCharacter.`);
  checkValues(`Character ${entity}'s`, world.get(entity, Character));
}

/** Whether a character has been made or teleported since the last step, and so has no side of any wall yet. */
export function wasJustPlaced(world: ReadonlyWorld, entity: Entity): boolean {
  const { unstepped, plans } = world.resource(Physics);
  return wasTeleported(world, entity) || (unstepped.has(entity) && !plans.get(entity)?.wasRefitted);
}

/** A mask such as `~2` may be written into the component, and its sixteenth bit means nothing. */
function layersOf(world: ReadonlyWorld, entity: Entity): { layer: number; collidesWith: number } {
  const { layer, collidesWith } = world.store(Character);
  return { layer: layer[entity] & ALL_LAYERS, collidesWith: collidesWith[entity] & ALL_LAYERS };
}

function attachBody(world: World, entity: Entity, wasRefitted: boolean): void {
  const { lift, ...shape } = capsuleOf(world, entity);
  const colliders: Collider[] = [{ ...shape, position: [0, lift, 0] }];
  const plan = planBody({ type: 'kinematic', colliders, ...layersOf(world, entity) }, [1, 1, 1]);

  buildBody(world, entity, { ...plan, isCapsule: true, wasRefitted });
}

/** Makes an entity that has a `Transform` a character. */
export function addCharacter(world: World, entity: Entity, values?: Partial<Values<typeof Character.schema>>): void {
  world.resource(Physics);
  checkPlace(world, entity);
  checkValues("A character's", values ?? {});
  checkLayers("A character's layer", values?.layer ?? 0);
  checkLayers("A character's collidesWith", values?.collidesWith ?? 0);

  world.add(entity, Character, values);
  attachBody(world, entity, false);
}

function fitsPlan(world: ReadonlyWorld, entity: Entity, plan: BodyPlan): boolean {
  const { layer, collidesWith } = layersOf(world, entity);
  const { radius, height, lift } = capsuleOf(world, entity);
  const [built] = plan.colliders;

  const isSameSize =
    built.kind === 'capsule' && built.radius === radius && built.height === height && built.position?.[1] === lift;
  return isSameSize && plan.layer === layer && plan.collidesWith === collidesWith;
}

/** Makes the capsule follow what systems wrote into `Character`, and go when that component has gone. */
export function refitCharacter(world: World, entity: Entity): void {
  const physics = world.resource(Physics);

  if (!world.has(entity, Character)) {
    physics.remove(entity);
    world.remove(entity, Body);
  } else if (!fitsPlan(world, entity, physics.planOf(entity))) {
    checkCharacter(world, entity);
    attachBody(world, entity, !wasJustPlaced(world, entity));
  }
}

/** Changes a character's height, as for a crouch. Returns false, changing nothing, if there is no room to grow. */
export function resizeCharacter(world: World, entity: Entity, newHeight: number): boolean {
  const { height, collidesWith } = world.store(Character);
  checkPositive("A character's height", newHeight);
  if (Math.fround(newHeight) === height[entity]) return true;
  checkCharacter(world, entity);

  if (newHeight > height[entity]) {
    const radius = world.store(Character).radius[entity] * 0.9;
    const head = Vec3.raised(world.store(Transform).position.get(entity), newHeight - radius);

    const filter = { layers: collidesWith[entity], ignore: entity };
    if (overlap(world, { kind: 'sphere', radius }, head, filter).length > 0) return false;
  }

  height[entity] = newHeight;
  attachBody(world, entity, !wasJustPlaced(world, entity));
  return true;
}
