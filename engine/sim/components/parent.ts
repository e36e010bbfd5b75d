// Entities that follow another. `Transform` stays in world space, and is worked out from the parent's.

import { defineComponent, type Entity } from '../../ecs/component.ts';
import { bool, quat, ref, u8, vec3 } from '../../ecs/fields.ts';
import type { ReadonlyWorld, World } from '../../ecs/world.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { defineSystem } from '../rules/definition.ts';
import { Transform } from './transform.ts';

/** Makes an entity follow another, and is added by `attach`. */
export const Parent = defineComponent('engine.Parent', {
  entity: ref(),
  /** Whether the parent's scale multiplies the child's local position and scale. */
  inheritScale: bool(),
  /** Whether the child is left where it is when the parent is despawned. Otherwise it is despawned too. */
  outlive: bool(),
  /** The parent's `Transform.teleports` when the child was last placed. */
  teleports: u8(),
});

/** A child's place in its parent's space. Write this to move a child, since its `Transform` is overwritten. */
export const LocalTransform = defineComponent('engine.LocalTransform', {
  position: vec3(),
  rotation: quat(),
  scale: vec3(1, 1, 1),
});

/** With neither `position` nor `rotation`, the child stays where it is. With one, the other is the parent's. */
export interface AttachOptions {
  /** In the parent's space. */
  readonly position?: ReadonlyVec3;
  readonly rotation?: ReadonlyQuat;
  /** Off unless given, since a plain shape's scale is its size. */
  readonly inheritScale?: boolean;
  /** Leaves the child where it is when the parent is despawned, in place of despawning it too. */
  readonly outlive?: boolean;
}

const UNSCALED: ReadonlyVec3 = [1, 1, 1];

const times = (a: ReadonlyVec3, b: ReadonlyVec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
const over = (a: ReadonlyVec3, b: ReadonlyVec3): Vec3 => [a[0] / b[0], a[1] / b[1], a[2] / b[2]];

function parentOf(world: ReadonlyWorld, child: Entity): Entity {
  const reference = world.store(Parent).entity[child];
  return reference && world.resolve(reference);
}

function place(world: World, child: Entity, parent: Entity): void {
  const { position, rotation, scale, teleports } = world.store(Transform);
  const local = world.store(LocalTransform);
  const link = world.store(Parent);
  const stretch = link.inheritScale[child] ? scale.get(parent) : UNSCALED;
  const turn = rotation.get(parent);

  position.set(child, Vec3.sum(position.get(parent), Vec3.rotated(times(local.position.get(child), stretch), turn)));
  rotation.set(child, Quat.product(turn, local.rotation.get(child)));
  scale.set(child, times(local.scale.get(child), stretch));

  if (link.teleports[child] !== teleports[parent]) teleports[child]++;
  link.teleports[child] = teleports[parent];
}

function checkAttachment(world: ReadonlyWorld, child: Entity, parent: Entity, options: AttachOptions): void {
  const refuse = (reason: string): Error => new Error(`Cannot attach entity ${child} to entity ${parent}: ${reason}`);
  const { position = [0, 0, 0], rotation = [0, 0, 0, 1] } = options;

  for (const entity of [child, parent]) {
    if (!world.ref(entity) || !world.has(entity, Transform)) throw refuse(`${entity} has no Transform. Add one first.`);
  }
  if (position.length !== 3 || !position.every(Number.isFinite)) {
    throw refuse(`the position cannot be [${position}]. Give 3 finite numbers.`);
  }
  if (rotation.length !== 4 || !rotation.every(Number.isFinite) || rotation.every((part) => part === 0)) {
    throw refuse(`the rotation cannot be [${rotation}]. Give a quaternion, as from Quat.euler.`);
  }
  if (options.inheritScale && world.store(Transform).scale.get(parent).includes(0)) {
    throw refuse("the parent's scale has a 0. Attach at another scale, or without inheritScale.");
  }

  const seen = new Set([child]);
  for (let above = parent; above; above = parentOf(world, above)) {
    if (seen.has(above)) throw refuse(`${above} would be its own ancestor. Detach one of the chain first.`);
    seen.add(above);
  }
}

/** Makes `child` follow `parent`, in place of any parent that it has. It keeps its size. */
export function attach(world: World, child: Entity, parent: Entity, options: AttachOptions = {}): void {
  checkAttachment(world, child, parent, options);

  const { inheritScale = false, outlive = false } = options;
  const own = world.get(child, Transform);
  const above = world.get(parent, Transform);
  const stretch = inheritScale ? above.scale : UNSCALED;
  const scale = over(own.scale, stretch);
  world.add(child, Parent, { entity: world.ref(parent), inheritScale, outlive, teleports: above.teleports });

  if (options.position || options.rotation) {
    const { position = [0, 0, 0], rotation = [0, 0, 0, 1] } = options;
    world.add(child, LocalTransform, { position, rotation: Quat.normalize(Quat.create(), rotation), scale });
    place(world, child, parent);
    world.store(Transform).teleports[child]++;
    return;
  }

  const back = Quat.inverse(above.rotation);
  const position = over(Vec3.rotated(Vec3.difference(own.position, above.position), back), stretch);
  world.add(child, LocalTransform, { position, rotation: Quat.product(back, own.rotation), scale });
}

/** Leaves a child where it is, with no parent. Any other entity is left alone. */
export function detach(world: World, child: Entity): void {
  if (!world.has(child, Parent)) return;

  // Inside a system the removals wait, and the child must be free at once.
  world.store(Parent).entity[child] = 0;
  world.remove(child, Parent);
  world.remove(child, LocalTransform);
}

/** Places a child whose ancestors are done, or deals with the loss of its parent. False if it is despawned. */
function follow(world: World, child: Entity, parent: Entity): boolean {
  const { entity, outlive } = world.store(Parent);

  if (parent) {
    const isPlaceable = world.has(child, LocalTransform) && world.has(child, Transform) && world.has(parent, Transform);
    if (isPlaceable) place(world, child, parent);
    return true;
  }

  const stays = entity[child] === 0 || outlive[child] === 1;
  if (stays) detach(world, child);
  else world.despawn(child);
  return stays;
}

/** Does the work of `parenting` at once, for a system that has just moved a parent. */
export function placeChildren(world: World): void {
  const children = Array.from(world.query(Parent));
  const waiting = new Set(children);
  const despawned = new Set<Entity>();

  for (const start of children) {
    const chain: Entity[] = [];
    let above = start;
    for (; waiting.delete(above); above = parentOf(world, above)) chain.push(above);

    if (chain.includes(above)) {
      throw new Error(`Entity ${above} is its own ancestor. Change a Parent with attach, which refuses a cycle.`);
    }

    for (const child of chain.reverse()) {
      const parent = parentOf(world, child);
      if (!follow(world, child, despawned.has(parent) ? 0 : parent)) despawned.add(child);
    }
  }
}

/** Writes each child's `Transform`, parents first. List it after the last system that moves a parent. */
export const parenting = defineSystem('parenting', ({ world }) => placeChildren(world));
