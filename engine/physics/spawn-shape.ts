// Spawns a box, sphere or cylinder whose model and collider match.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import type { ReadonlyQuat, ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { Appearance, Transform } from '../sim/components/transform.ts';
import { buildBody } from './bodies.ts';
import { type BodyOptions, planBody } from './body-plan.ts';
import { checkFinite, checkRotation } from './checks.ts';
import { Physics } from './rapier-world.ts';
import { checkShape } from './shapes.ts';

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

/** The shape that `sizeOf` stretches into this one. */
function unitOf({ kind }: PlainShape): PlainShape {
  return kind === 'box'
    ? { kind, size: [1, 1, 1] }
    : kind === 'sphere'
      ? { kind, radius: 0.5 }
      : { kind, radius: 0.5, height: 1 };
}

/** Spawns an entity with a `Transform`, an `Appearance` and a body of this shape. A refusal spawns nothing. */
export function spawnShape(world: World, shape: PlainShape, options: SpawnOptions = {}): Entity {
  const { position = [0, 0, 0], rotation = [0, 0, 0, 1], tint, model, type = 'static', ...body } = options;
  world.resource(Physics);
  checkShape(shape);
  checkFinite("A shape's position", [position[0], position[1], position[2]]);
  checkRotation("A shape's rotation", rotation);

  const scale: Vec3 = model ? [1, 1, 1] : sizeOf(shape);
  const collider = body.followsScale && !model ? unitOf(shape) : shape;
  const plan = planBody({ ...body, type, colliders: [collider] }, scale);
  const entity = world.spawn();

  world.add(entity, Transform, { position: [...position], rotation: [...rotation], scale });
  world.add(entity, Appearance, { model: model ?? `engine.${shape.kind}`, tint });
  buildBody(world, entity, plan);
  return entity;
}
