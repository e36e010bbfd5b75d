// Putting a body on wheels, and working its controls.

import type { Entity } from '../../ecs/component.ts';
import type { Schema, Values } from '../../ecs/fields.ts';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { World } from '../../ecs/world.ts';
import { hypot } from '../../math/scalar.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3 } from '../../math/vector.ts';
import { Appearance, Transform } from '../../sim/components/transform.ts';
import { AXIS_MAX, type Command } from '../../sim/input/command.ts';
import { isDynamic } from '../bodies.ts';
import { checkRotation } from '../checks.ts';
import { placeWheel } from './place-wheel.ts';
import { CONTROLS, checkRanges, SETTINGS, Vehicle, Wheel, wheelsOf } from './vehicle.ts';

/** One wheel, for `addVehicle`. */
export interface WheelOptions {
  /** Of the hub within the vehicle, when that stands at rest. The front is -Z. */
  readonly position: ReadonlyVec3;
  /** 0.35 m unless given. */
  readonly radius?: number;
  /** Its share of the steering angle. Unless given, 1 in the front half and 0 in the rear. */
  readonly steers?: number;
  /** True unless given. */
  readonly driven?: boolean;
  /** Unless given, true in the rear half. */
  readonly hasHandbrake?: boolean;
  /** A model with the hub at its origin and the axle along X. Without one, a dark cylinder is drawn. */
  readonly model?: string;
  /** Turns the model first, as to use one model on both sides. */
  readonly rotation?: ReadonlyQuat;
}

/** The wheels of a vehicle, and any settings that differ from the defaults. */
export interface VehicleOptions extends Partial<Values<typeof SETTINGS>> {
  readonly wheels: readonly WheelOptions[];
}

/** What a driver does. Whatever is left out is released. */
export type VehicleControls = Partial<Values<typeof CONTROLS>>;

const LEAST_WHEELS = 3;
const PLAIN_WHEEL = { model: 'engine.cylinder', tint: 0x26282e, widthInRadii: 0.7 };
const CYLINDER_ON_ITS_SIDE: ReadonlyQuat = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

/** The values that are given, once each is known to be in the schema and in range. */
function checked<Given extends object>(owner: string, kind: string, schema: Schema, values: Given): Given {
  const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

  for (const name in given) if (!Object.hasOwn(schema, name)) throw unknownName(kind, name, Object.keys(schema));
  checkRanges(owner, schema, given);
  return given as Given;
}

function checkWheel(owner: string, { model: _, ...values }: WheelOptions): void {
  const { position, rotation } = checked(owner, 'wheel option', Wheel.schema, values);

  if (position?.length !== 3 || !position.every(Number.isFinite)) {
    throw new Error(`${owner} cannot have [${position}] as its position. Give three finite numbers.`);
  }
  if (rotation) checkRotation(`${owner}'s rotation`, rotation);
}

function spawnWheel(world: World, vehicle: Entity, options: WheelOptions, isInFront: boolean): Entity {
  const { position, radius = Wheel.schema.radius.initial, model } = options;
  const { steers = Number(isInFront), driven = true, hasHandbrake = !isInFront } = options;
  const rotation = Quat.normalize(Quat.create(), options.rotation ?? (model ? Quat.create() : CYLINDER_ON_ITS_SIDE));
  const wheel = world.spawn();

  world.add(wheel, Wheel, { vehicle: world.ref(vehicle), position, rotation, radius, steers, driven, hasHandbrake });
  world.add(wheel, Transform, model ? {} : { scale: [2 * radius, PLAIN_WHEEL.widthInRadii * radius, 2 * radius] });
  world.add(wheel, Appearance, model ? { model } : { model: PLAIN_WHEEL.model, tint: PLAIN_WHEEL.tint });
  placeWheel(world, wheel, vehicle);
  return wheel;
}

/** Puts a dynamic body on wheels, in place of any that it has. Returns the wheels' entities, in the order given. */
export function addVehicle(world: World, entity: Entity, { wheels, ...options }: VehicleOptions): Entity[] {
  if (!isDynamic(world, entity)) {
    throw new Error(`Entity ${entity} cannot be a vehicle: it has no dynamic body. Give it one with addBody first.`);
  }
  if (!(wheels?.length >= LEAST_WHEELS)) {
    throw new Error(`A vehicle cannot stand on ${wheels?.length ?? 0} wheels. Give it ${LEAST_WHEELS} or more.`);
  }
  if (!world.hasRoom(wheels.length)) {
    throw new Error(`The world has no room for ${wheels.length} wheels. Raise "capacity" in defineSim.`);
  }
  const settings = checked('A vehicle', 'vehicle setting', SETTINGS, options);
  for (const [index, wheel] of wheels.entries()) checkWheel(`Wheel ${index} of a vehicle`, wheel);

  for (const old of wheelsOf(world, entity)) world.despawn(old);
  world.add(entity, Vehicle, settings);

  const places = wheels.map(({ position }) => position[2]);
  const middle = (Math.min(...places) + Math.max(...places)) / 2;
  return wheels.map((wheel) => spawnWheel(world, entity, wheel, wheel.position[2] < middle));
}

/** Sets a vehicle's controls, which stay as they are until the next call. */
export function driveVehicle(world: World, entity: Entity, controls: VehicleControls): void {
  if (!world.has(entity, Vehicle)) throw new Error(`Entity ${entity} is no vehicle. Make it one with addVehicle.`);

  const given = checked('A vehicle', 'vehicle control', CONTROLS, controls);
  world.set(entity, Vehicle, { throttle: 0, steer: 0, brake: 0, handbrake: false, ...given });
}

/** A command's move axes as controls. A diagonal, which walks at 0.7 on each axis, is full throttle and full steering. */
export function moveControls({ moveX, moveY }: Readonly<Command>): { throttle: number; steer: number } {
  const push = Math.min(1, hypot(moveX, moveY) / AXIS_MAX);
  const longer = Math.max(1, Math.abs(moveX), Math.abs(moveY));

  return { throttle: (moveY / longer) * push, steer: (moveX / longer) * push };
}
