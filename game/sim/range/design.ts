// Things built from beams, rods and balls. One design gives both the body and the model, so what is drawn is solid.

import {
  Appearance,
  atan2,
  type Entity,
  Quat,
  type ReadonlyQuat,
  type ReadonlyVec3,
  Transform,
  Vec3,
  type World,
} from 'retake-engine';
import { addBody, type BodyOptions, type Collider } from 'retake-engine/physics';
import { Layer } from '../layers.ts';
import { Surface } from '../level/scenery.ts';

/** From the city's palette. */
export const PAINT = {
  ink: '#2a2e3a',
  steel: '#76828f',
  chalk: '#e6e0d2',
  rope: '#cdb48c',
  timber: '#75573c',
  wood: '#8c6a4a',
  paleWood: '#a5825a',
  teal: '#4a8583',
  red: '#b8403c',
  yellow: '#dcb648',
} as const;

export interface Part {
  /** A cylinder stands along its Y. */
  readonly shape: 'box' | 'cylinder' | 'sphere';
  readonly size: ReadonlyVec3;
  readonly position: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
  readonly paint: string;
}

export interface Design {
  /** Of its model. */
  readonly name: string;
  readonly surface: 'wood' | 'metal';
  /** Drawn, and collided with. A loose body's mass is shared equally among them. */
  readonly solid: readonly Part[];
  /** Only drawn. */
  readonly trim: readonly Part[];
  /** Only collided with, where many small parts would make a rough surface. */
  readonly unseen?: readonly Part[];
}

const UNTURNED: ReadonlyQuat = [0, 0, 0, 1];
const LAYERS = { static: Layer.scenery, kinematic: Layer.platform, dynamic: Layer.prop };

/** What a jointed part touches when its joint alone should hold it, so that it never rubs on its own frame. */
export const MOVING_THINGS = Layer.prop | Layer.player | Layer.grenade;

export const SIDES = [-1, 1] as const;

export function repeat<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Makes something for each corner, from the signs of its X and Z. */
export function corners<Item>(make: (x: number, z: number) => Item): Item[] {
  return SIDES.flatMap((x) => SIDES.map((z) => make(x, z)));
}

/** Boards side by side differ a little. */
export function boardPaint(index: number): string {
  return index % 2 ? PAINT.wood : PAINT.paleWood;
}

/** The rotation that points Y from one place at another. */
export function pointing(from: ReadonlyVec3, to: ReadonlyVec3): Quat {
  const way = Vec3.difference(to, from);
  return Quat.euler(atan2(way[0], way[2]), atan2(Vec3.lengthXZ(way), way[1]));
}

export function block(position: ReadonlyVec3, size: ReadonlyVec3, paint: string, rotation = UNTURNED): Part {
  return { shape: 'box', size, position, rotation, paint };
}

/** `width` is level, and `depth` square to it. */
export function beam(from: ReadonlyVec3, to: ReadonlyVec3, width: number, paint: string, depth = width): Part {
  return block(Vec3.mixed(from, to, 0.5), [width, Vec3.distance(from, to), depth], paint, pointing(from, to));
}

export function rod(from: ReadonlyVec3, to: ReadonlyVec3, radius: number, paint: string): Part {
  return { ...beam(from, to, 2 * radius, paint), shape: 'cylinder' };
}

export function ball(position: ReadonlyVec3, radius: number, paint: string): Part {
  return { ...block(position, [2 * radius, 2 * radius, 2 * radius], paint), shape: 'sphere' };
}

function colliderOf({ shape, size, position, rotation }: Part): Collider {
  if (shape === 'box') return { kind: shape, size, position, rotation };
  return { kind: shape, radius: size[0] / 2, height: size[1], position, rotation };
}

/** The body is static unless `options` say otherwise. */
export function spawnDesign(
  world: World,
  { name, surface, solid, unseen = [] }: Design,
  position: ReadonlyVec3,
  options: Partial<BodyOptions> = {},
  rotation = UNTURNED,
): Entity {
  const { type = 'static' } = options;
  const entity = world.spawn();

  world.add(entity, Transform, { position, rotation });
  world.add(entity, Appearance, { model: name });
  world.add(entity, Surface, { kind: surface });
  addBody(world, entity, {
    layer: LAYERS[type],
    scenery: type === 'static',
    ...options,
    type,
    colliders: [...solid, ...unseen].map(colliderOf),
  });
  return entity;
}
