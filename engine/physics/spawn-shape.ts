// Spawns a box, sphere or cylinder whose model and collider match.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import type { ReadonlyQuat, ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Appearance, Transform } from '../sim/components/transform.ts';
import { addBody, type BodyOptions } from './bodies.ts';

/** The shapes that the engine can draw without a model. Sizes are whole extents. */
export type PlainShape =
  | { readonly kind: 'box'; readonly size: ReadonlyVec3 }
  | { readonly kind: 'sphere'; readonly radius: number }
  | { readonly kind: 'cylinder'; readonly radius: number; readonly height: number };

/** The body is static unless `type` says otherwise. */
export interface SpawnOptions extends Partial<Omit<BodyOptions, 'colliders'>> {
  /** Of the shape's centre. */
  readonly position?: ReadonlyVec3;
  readonly rotation?: ReadonlyQuat;
  /** An sRGB `0xRRGGBB`. */
  readonly tint?: number;
  /** A model to draw, at its own size, in place of the shape. */
  readonly model?: string;
}

function sizeOf(shape: PlainShape): Vec3 {
  if (shape.kind === 'box') return [...shape.size];

  const width = 2 * shape.radius;
  return [width, shape.kind === 'sphere' ? width : shape.height, width];
}

/** Spawns an entity with a `Transform`, an `Appearance` and a body of this shape. */
export function spawnShape(world: World, shape: PlainShape, options: SpawnOptions = {}): Entity {
  const { position = [0, 0, 0], rotation = [0, 0, 0, 1], tint, model, type = 'static', ...body } = options;
  const entity = world.spawn();

  world.add(entity, Transform, {
    position: [...position],
    rotation: [...rotation],
    scale: model ? [1, 1, 1] : sizeOf(shape),
  });
  world.add(entity, Appearance, { model: model ?? `engine.${shape.kind}`, tint });
  addBody(world, entity, { ...body, type, colliders: [shape] });
  return entity;
}
