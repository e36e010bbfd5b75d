// The range's car, and the `driving` system.

import {
  Appearance,
  defineSystem,
  type Entity,
  Quat,
  type TickContext,
  Transform,
  type Vec3,
  type World,
} from 'retake-engine';
import {
  addBody,
  addVehicle,
  type Collider,
  driveVehicle,
  moveControls,
  Vehicle,
  type WheelOptions,
} from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { isAlive } from '../damage.ts';
import { Layer } from '../layers.ts';
import { Surface } from '../level/scenery.ts';
import { downedInReach } from '../player/downed.ts';
import { Intent } from '../player/player.ts';
import { ramEnemies } from './car-ramming.ts';
import { isStranded, keepUpright, startRighting } from './car-righting.ts';
import { carInReach, getIn, getOut, holdInSeat } from './car-seat.ts';
import { CAR_LAYOUT, Car, CarTuning, carOf, Driver } from './car-state.ts';

const HOME: Vec3 = [4, 0, 40];
/** It starts facing the jump. */
const HOME_YAW = Math.PI;
const MASS = 900;
/** Low, so that it glances off walls. */
const BODY_FRICTION = 0.25;

/** Each takes an equal share of the mass, so the hull is in two halves to outweigh the cage. It covers the wheels. */
const COLLIDERS: readonly Collider[] = [
  { kind: 'box', size: [2.15, 0.5, 1.9], position: [0, 0.7, -0.95] },
  { kind: 'box', size: [2.15, 0.5, 1.9], position: [0, 0.7, 0.95] },
  { kind: 'box', size: [1.3, 0.8, 1.1], position: [0, 1.35, 0.25] },
];

function wheelAt(side: number, end: number): WheelOptions {
  const { radius, x, z } = CAR_LAYOUT.wheel;
  return {
    position: [side * x, radius, end * z],
    radius,
    model: 'buggy-wheel',
    rotation: Quat.euler(side < 0 ? Math.PI : 0),
  };
}

/** Spawns the car and its course. */
export function spawnCar(world: World): void {
  const car = world.spawn();

  world.add(car, Transform, { position: HOME, rotation: Quat.euler(HOME_YAW) });
  world.add(car, Appearance, { model: 'buggy' });
  world.add(car, Surface, { kind: 'metal' });
  world.add(car, Car, { home: HOME });
  addBody(world, car, {
    type: 'dynamic',
    colliders: COLLIDERS,
    layer: Layer.prop,
    mass: MASS,
    friction: BODY_FRICTION,
    fast: true,
    reportsContacts: true,
  });
  addVehicle(world, car, { wheels: [wheelAt(-1, -1), wheelAt(1, -1), wheelAt(-1, 1), wheelAt(1, 1)], travel: 0.3 });
}

function useFromOutside(world: World, player: Entity): void {
  const car = carInReach(world, player);
  if (!car || downedInReach(world, player)) return;

  if (isStranded(world, car)) startRighting(world, car);
  else getIn(world, player, car);
}

function drive({ world, commandOf }: TickContext, player: Entity, car: Entity): void {
  const command = commandOf(player);

  driveVehicle(world, car, { ...moveControls(command), handbrake: (command.held & Actions.jump) !== 0 });
  if (command.pressed & Actions.jump && isStranded(world, car)) startRighting(world, car);
  holdInSeat(world, player, car);
}

export const driving = defineSystem('driving', (context) => {
  const { world } = context;
  const { topSpeed, acceleration, cornering, grip } = world.tuning(CarTuning);

  for (const car of world.query(Car, Vehicle)) {
    world.set(car, Vehicle, { topSpeed, acceleration, cornering, grip });
    driveVehicle(world, car, { brake: 1 });
    keepUpright(world, car);
    ramEnemies(context, car);
  }

  for (const player of world.query(Intent)) {
    const uses = (world.store(Intent).pressed[player] & Actions.use) !== 0;
    const car = carOf(world, player);

    if (car && !uses && isAlive(world, player)) drive(context, player, car);
    else if (world.has(player, Driver)) getOut(world, player);
    else if (uses) useFromOutside(world, player);
  }
});
