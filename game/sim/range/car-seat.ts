// Getting into the car, riding in it and getting out.
//
// A driver stays a `Character`, since mods move the player by one, but collides with nothing.

import {
  atan2,
  type Entity,
  Quat,
  type ReadonlyQuat,
  type ReadonlyVec3,
  type ReadonlyWorld,
  Transform,
  teleport,
  Vec3,
  type World,
} from 'retake-engine';
import { addCharacter, Body, Character, castRay, createHit, overlap, Rider } from 'retake-engine/physics';
import { isAlive } from '../damage.ts';
import { restIntent } from '../player/input.ts';
import { Arms } from '../weapons/arms.ts';
import { isWallBetween } from '../weapons/sight-line.ts';
import { CAR_LAYOUT, Car, CarTuning, carOf, Driver, driverOf, pointOfCar } from './car-state.ts';

/** From the car's middle, in the order tried: the driver's side, the other, behind, ahead and on top. */
const EXITS: readonly ReadonlyVec3[] = [
  [-1.7, 0, 0.3],
  [1.7, 0, 0.3],
  [0, 0, 2.6],
  [0, 0, -2.6],
  [0, 1.2, 0],
];
/** How far below an exit the player is put on the ground, and not left to fall. */
const STEP_DOWN = 2;
const CHEST_HEIGHT = 1;

/** The yaw of a car with this rotation, in radians. */
export function headingOf(rotation: ReadonlyQuat): number {
  const [x, , z] = Vec3.rotated([0, 0, 1], rotation);
  return atan2(x, z);
}

/** An empty car that a living player on foot can reach, or 0. */
export function carInReach(world: ReadonlyWorld, player: Entity): Entity {
  if (world.has(player, Driver) || !isAlive(world, player)) return 0;

  const chest = Vec3.raised(world.store(Transform).position.get(player), CHEST_HEIGHT);
  for (const car of world.query(Car)) {
    if (driverOf(world, car)) continue;

    const middle = pointOfCar(world, car, CAR_LAYOUT.middle);
    if (Vec3.distance(chest, middle) <= world.tuning(CarTuning).reach && !isWallBetween(world, chest, middle))
      return car;
  }
  return 0;
}

/** Puts the player in the seat at the car's velocity. Whichever system moves the player then keeps pace for a tick. */
export function holdInSeat(world: World, player: Entity, car: Entity): void {
  world.store(Transform).position.set(player, pointOfCar(world, car, CAR_LAYOUT.seat));
  world.store(Character).velocity.set(player, world.store(Body).velocity.get(car));
}

export function getIn(world: World, player: Entity, car: Entity): void {
  const character = world.get(player, Character);
  const boardedAt = world.store(Transform).position.get(player);

  world.add(player, Driver, { car: world.ref(car), boardedAt, collidesWith: character.collidesWith });
  teleport(world, player, pointOfCar(world, car, CAR_LAYOUT.seat));
  addCharacter(world, player, { ...character, collidesWith: 0 });
  if (world.has(player, Rider)) world.set(player, Rider, { ground: 0, velocity: [0, 0, 0] });

  // Letting go of a grenade would throw it.
  world.set(player, Arms, { readying: false });
  restIntent(world, player);
}

/** Where the player's feet would be at this exit, if the way there is open and there is room to stand. */
function placeAtExit(world: ReadonlyWorld, player: Entity, car: Entity, exit: ReadonlyVec3): Vec3 | undefined {
  const { radius, height, stepHeight } = world.get(player, Character);
  const layers = world.store(Driver).collidesWith[player];
  const middle = pointOfCar(world, car, CAR_LAYOUT.middle);
  const way = Vec3.rotated(exit, Quat.euler(headingOf(world.store(Transform).rotation.get(car))));
  const hit = createHit();
  if (castRay(world, middle, Vec3.normalized(way), Vec3.length(way), hit, { layers, ignore: car })) return undefined;

  const outside = Vec3.sum(middle, way);
  const feet = castRay(world, outside, [0, -1, 0], STEP_DOWN, hit, { layers }) ? hit.point : outside;
  const body = { kind: 'capsule', radius, height: height - stepHeight } as const;
  return overlap(world, body, Vec3.raised(feet, (height + stepHeight) / 2), { layers }).length > 0 ? undefined : feet;
}

/** Where the driver would stand on getting out, if the car is not boxed in. */
function findExit(world: ReadonlyWorld, player: Entity): Vec3 | undefined {
  const car = carOf(world, player);

  for (const exit of car ? EXITS : []) {
    const feet = placeAtExit(world, player, car, exit);
    if (feet) return feet;
  }
  return undefined;
}

/** It always succeeds, so that nobody is shut in and nobody is dead at the wheel. */
export function getOut(world: World, player: Entity): void {
  const { boardedAt, collidesWith } = world.get(player, Driver);

  teleport(world, player, findExit(world, player) ?? boardedAt);
  addCharacter(world, player, { ...world.get(player, Character), velocity: [0, 0, 0], collidesWith });
  world.remove(player, Driver);
}
