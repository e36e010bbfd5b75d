// Things on hinges: swing doors, turnstiles and hanging signs. Players and shots move them as bodies; enemies have none.

import {
  bool,
  defineComponent,
  type Entity,
  f32,
  type ReadonlyVec3,
  Transform,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { definePrefab } from 'retake-engine/level';
import { Body, Character, type JointOptions, spawnJoint } from 'retake-engine/physics';
import { Enemy } from '../enemies/enemy.ts';
import { Mind } from '../enemies/mind.ts';
import { Layer } from '../layers.ts';
import { Prop, Surface } from '../level/scenery.ts';
import { Player } from '../player/player.ts';
import { frameOf, toWorld } from './space.ts';

/** Turns about an upright through `pivot`, when an enemy walks within `reach` of its origin. */
export const Pivoting = defineComponent('game.Pivoting', {
  pivot: vec3(),
  reach: f32(1, { unit: 'm' }),
  /** Players turn it in that way too, and never touch it. */
  yields: bool(),
});

/** Its joint alone holds it, so it never rubs on its frame. */
const body = { collidesWith: Layer.prop | Layer.player | Layer.grenade };

/** Lengths are in metres. */
const DOOR = { width: 1.2, height: 2.2, gap: 0.04, swing: 1.75 };
const ROTOR = { radius: 0.9, height: 1.1, foot: 0.3 };
const SIGN = { size: [2, 0.5, 0.08], drop: 0.85 } as const;
/** A walker's lever on a hinge counts as at least this long, which limits the spin that it gives. */
const SHORTEST_LEVER = 0.6;
const STOREY = 1.5;

type Hinge = Omit<JointOptions, 'kind' | 'body'>;

/** It is no `Prop`, which walkers would go round and enemies would be turned back by. */
function hang(world: World, entity: Entity, hinge: Hinge): void {
  world.remove(entity, Prop);
  world.add(entity, Surface, { kind: 'metal' });
  spawnJoint(world, { kind: 'hinge', body: entity, ...hinge });
}

const swingDoor = definePrefab('swing-door', {
  about: 'A sprung leaf that opens either way, hinged at its -X edge',
  model: 'swing-door',
  mass: 18,
  body,
  colliders: [{ shape: 'box', size: [DOOR.width - DOOR.gap, DOOR.height, 0.08], at: [0, DOOR.height / 2, 0] }],
  spawn({ world, entity, object: { scale } }): void {
    const half = (DOOR.width * scale[0]) / 2;
    const pivot = toWorld(frameOf(world, entity), [-half, DOOR.height / 2, 0]);

    hang(world, entity, { at: pivot, limits: [-DOOR.swing, DOOR.swing], stiffness: 30, damping: 14 });
    world.add(entity, Pivoting, { pivot, reach: half + 0.3 });
  },
});

const turnstile = definePrefab('turnstile', {
  about: 'Four wings that turn as anyone pushes through',
  model: 'turnstile',
  mass: 14,
  // A player's capsule would jam between two wings.
  body: { collidesWith: Layer.prop | Layer.grenade },
  colliders: [0, 90].map((turn) => ({
    shape: 'box',
    size: [2 * ROTOR.radius, ROTOR.height - ROTOR.foot, 0.06],
    at: [0, (ROTOR.height + ROTOR.foot) / 2, 0],
    turn,
  })),
  spawn({ world, entity, object: { at, scale } }): void {
    hang(world, entity, { at });
    world.add(entity, Pivoting, { pivot: at, reach: ROTOR.radius * scale[0] + 0.2, yields: true });
  },
});

const hangingSign = definePrefab('hanging-sign', {
  about: 'A board that swings below its origin',
  model: 'hanging-sign',
  mass: 10,
  body,
  colliders: [{ shape: 'box', size: SIGN.size, at: [0, -SIGN.drop, 0] }],
  spawn: ({ world, entity, object: { at, rotation } }) =>
    hang(world, entity, { at, axis: Vec3.rotated([1, 0, 0], rotation), limits: [-1.3, 1.3] }),
});

export const HINGED = [swingDoor, turnstile, hangingSign];

/** The spin about an upright with which a thing keeps pace with a walker. */
function spinFor(lever: ReadonlyVec3, velocity: ReadonlyVec3): number {
  const length = Math.max(SHORTEST_LEVER, Vec3.lengthXZ(lever));
  return (lever[2] * velocity[0] - lever[0] * velocity[2]) / (length * length);
}

function push(world: World, thing: Entity, walkers: Iterable<Entity>, velocities: { get(entity: Entity): Vec3 }): void {
  const { position } = world.store(Transform);
  const { velocity, spin } = world.store(Body);
  const { pivot, reach } = world.get(thing, Pivoting);
  const at = position.get(thing);

  for (const walker of walkers) {
    if (Math.abs(position.x(walker) - at[0]) > reach) continue;

    const feet = position.get(walker);
    if (Vec3.distanceXZ(feet, at) > reach || Math.abs(feet[1] - at[1]) > STOREY) continue;

    const turning = spinFor(Vec3.difference(feet, pivot), velocities.get(walker));
    if (Math.abs(turning) <= Math.abs(spin.y(thing))) continue;

    spin.setY(thing, turning);
    velocity.set(thing, Vec3.crossProduct([0, turning, 0], Vec3.difference(at, pivot)));
  }
}

export function pushHinges(world: World): void {
  for (const thing of world.query(Pivoting, Body)) {
    push(world, thing, world.query(Mind), world.store(Enemy).velocity);
    if (world.store(Pivoting).yields[thing]) push(world, thing, world.query(Player), world.store(Character).velocity);
  }
}
