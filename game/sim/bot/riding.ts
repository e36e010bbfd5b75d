// How the bot gets on and off the lift and the train, whose floors are not part of the navigation mesh.

import { type Entity, type ReadonlyVec3, type ReadonlyWorld, Vec3 } from 'retake-engine';
import { type FlowField, NavPoint } from 'retake-engine/nav';
import { navPointAt, PLACEMENT_REACH, terrainOf } from '../enemies/terrain.ts';
import { isInCar, isOpenAt, LiftCar, landingOf } from '../station/lift.ts';
import { frameOf, standsWithin, toWorld } from '../station/space.ts';
import { doorstepNear, isAboard, Train } from '../station/train.ts';
import type { Outlook } from './outlook.ts';
import { type Destination, fieldTo, follow, stay } from './routes.ts';

/** Lengths are in metres. From this near to a landing it heads for the car. */
const LANDING_REACH = 1.5;
/** It stands this near to its own corner of the car. */
const CORNER = { offset: 0.7, slack: 0.35 };
/** From within this box round a train's doorstep, it walks straight in. */
const LINE_UP: ReadonlyVec3 = [1.2, 1.5, 4];
/** Less than a sprint. */
const STEPPING = 0.9;

function stepTo(place: ReadonlyVec3): Destination {
  return { corner: navPointAt(place), urgency: STEPPING, isOffMesh: true };
}

function standStill(outlook: Outlook): Destination {
  return { ...stay(outlook), isOffMesh: true };
}

/** The lift that a player is in, or 0. */
export function liftAround(world: ReadonlyWorld, player: Entity): Entity {
  for (const car of world.query(LiftCar)) if (isInCar(world, car, player)) return car;
  return 0;
}

function takePlaceIn(world: ReadonlyWorld, outlook: Outlook, car: Entity): Destination {
  const corner = Vec3.forward(((2 * outlook.seat + 1) * Math.PI) / 4);
  const place = toWorld(frameOf(world, car), Vec3.scaled(corner, CORNER.offset));

  return Vec3.distanceXZ(place, outlook.feet) < CORNER.slack ? standStill(outlook) : stepTo(place);
}

/** The stop for which a measure is less. */
function bestStop(measure: (stop: number) => number): number {
  return measure(0) <= measure(1) ? 0 : 1;
}

function stopBeside(world: ReadonlyWorld, { feet }: Outlook, car: Entity): number {
  return bestStop((stop) => Math.abs(landingOf(world, car, stop)[1] - feet[1]));
}

function enterLift(world: ReadonlyWorld, outlook: Outlook, car: Entity): Destination {
  const stop = stopBeside(world, outlook, car);
  const landing = landingOf(world, car, stop);

  if (Vec3.distance(landing, outlook.feet) > LANDING_REACH) return follow(fieldTo(world, landing), outlook, 1);
  return isOpenAt(world, car, stop) ? takePlaceIn(world, outlook, car) : stay(outlook);
}

function rideLift(world: ReadonlyWorld, outlook: Outlook, car: Entity, field: FlowField): Destination {
  const exit = bestStop((stop) => {
    const landing = navPointAt(landingOf(world, car, stop));
    return terrainOf(world).mesh.locate(landing, PLACEMENT_REACH) ? field.distance(landing) : Infinity;
  });

  return isOpenAt(world, car, exit) ? stepTo(landingOf(world, car, exit)) : takePlaceIn(world, outlook, car);
}

/** The way to a place, by the lift if that is the shortest. */
export function goTo(world: ReadonlyWorld, outlook: Outlook, place: ReadonlyVec3, urgency: number): Destination {
  const field = fieldTo(world, place);
  if (!world.first(LiftCar)) return follow(field, outlook, urgency);

  const ridden = liftAround(world, outlook.player);
  if (ridden) return rideLift(world, outlook, ridden, field);

  const next = field.linkAt(outlook.here, new NavPoint(), LANDING_REACH);
  return next ? enterLift(world, outlook, next) : follow(field, outlook, urgency);
}

/** Undefined unless its leader is in a lift that it should be in too. */
export function joinInLift(world: ReadonlyWorld, outlook: Outlook, leader: Entity): Destination | undefined {
  const car = liftAround(world, leader);
  if (!car) return undefined;
  if (isInCar(world, car, outlook.player)) return takePlaceIn(world, outlook, car);

  const isAboutToGo = !world.store(LiftCar).delivered[car] && isOpenAt(world, car, stopBeside(world, outlook, car));
  return isAboutToGo ? enterLift(world, outlook, car) : undefined;
}

export function boardTrain(world: ReadonlyWorld, outlook: Outlook, train: Entity): Destination {
  if (isAboard(world, train, outlook.player)) return standStill(outlook);

  const doorstep = { ...frameOf(world, train), at: doorstepNear(world, train, outlook.feet) };
  if (!standsWithin(doorstep, LINE_UP, outlook.feet)) return goTo(world, outlook, doorstep.at, 1);

  return world.store(Train).doors[train] > 0.7 ? stepTo(toWorld(doorstep, [0, 0, LINE_UP[2]])) : stay(outlook);
}
