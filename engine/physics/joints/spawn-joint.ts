// Makes a joint in one call, from places in the world.

import type { Entity } from '../../ecs/component.ts';
import { enumValue } from '../../ecs/enums.ts';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { ReadonlyWorld, World } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { Body } from '../rapier-world.ts';
import { measureJoint, rotationOnto, toLocal } from './frames.ts';
import {
  checkJoint,
  checkMotor,
  hasLength,
  Joint,
  JointKind,
  type JointValues,
  Motor,
  type MotorValues,
} from './joint.ts';

/** What `spawnJoint` makes. Places and the axis are in world space, with the bodies as they stand at the call. */
export interface JointOptions {
  readonly kind: 'fixed' | 'hinge' | 'slider' | 'ball' | 'rope' | 'spring';
  readonly body: Entity;
  /** What it is tied to; the world unless given. */
  readonly base?: Entity;
  /** Where it holds the body; the body's position unless given. */
  readonly at?: ReadonlyVec3;
  /** Where it holds the base. Unless given it is `at`, or the base's position for a rope or spring. */
  readonly baseAt?: ReadonlyVec3;
  /** What a hinge or ball turns about, or a slider runs along; up unless given. */
  readonly axis?: ReadonlyVec3;
  /** In radians or metres from the pose at the call. */
  readonly limits?: readonly [min: number, max: number];
  /** How far a ball's axis may lean, in radians. */
  readonly swing?: number;
  /** Of a rope, or of a spring at rest; the distance between its ends unless given. */
  readonly length?: number;
  /** In N/m, or N·m/rad. A spring needs it. It pulls a hinge, slider or ball towards `rest`. */
  readonly stiffness?: number;
  /** In N·s/m, or N·m·s/rad. */
  readonly damping?: number;
  readonly rest?: number;
  /** Runs at `speed`, or with a `target` goes there at that speed and holds. */
  readonly motor?: { readonly speed: number; readonly target?: number; readonly maxForce?: number };
  /** Whether the two bodies touch each other. Unless given, those on a rope or spring do. */
  readonly collides?: boolean;
}

const TITLE = 'Cannot make a joint';
const COMMON_OPTIONS = ['kind', 'body', 'base', 'at', 'baseAt', 'collides'];
const AXIS_OPTIONS = ['axis', 'limits', 'stiffness', 'damping', 'rest', 'motor'];
const OWN_OPTIONS: Readonly<Record<JointOptions['kind'], readonly string[]>> = {
  fixed: [],
  hinge: AXIS_OPTIONS,
  slider: AXIS_OPTIONS,
  ball: [...AXIS_OPTIONS, 'swing'],
  rope: ['length'],
  spring: ['length', 'stiffness', 'damping'],
};

/** An option that would do nothing is a mistake. */
function checkNames(owner: string, options: object, known: readonly string[]): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !known.includes(name)) throw unknownName(`${owner} option`, name, known);
  }
}

function checkBody(world: ReadonlyWorld, role: string, entity: Entity): void {
  if (world.ref(entity) && world.has(entity, Body) && world.has(entity, Transform)) return;
  throw new Error(`${TITLE}: its ${role}, entity ${entity}, has no physics body. Give it one with addBody first.`);
}

function checkList(name: string, list: readonly number[] | undefined, length: number): void {
  if (list === undefined || (list.length === length && list.every(Number.isFinite))) return;
  throw new Error(`${TITLE}: ${name} cannot be [${list}]. Give ${length} finite numbers.`);
}

function checkOptions(world: ReadonlyWorld, options: JointOptions): void {
  const { kind, base, baseAt, axis, motor } = options;

  checkNames(`${kind} joint`, options, [...COMMON_OPTIONS, ...OWN_OPTIONS[kind]]);
  if (motor) checkNames('motor', motor, ['speed', 'target', 'maxForce']);
  checkBody(world, 'body', options.body);
  if (base !== undefined) checkBody(world, 'base', base);
  for (const name of ['at', 'baseAt', 'axis'] as const) checkList(name, options[name], 3);
  checkList('limits', options.limits, 2);

  if (base === options.body) throw new Error(`${TITLE}: entity ${base} is both its body and its base. Give two.`);
  if (axis && Vec3.length(axis) === 0) throw new Error(`${TITLE}: its axis has no length. Give a direction.`);
  if (kind === 'spring' && options.stiffness === undefined) {
    throw new Error(`${TITLE}: a spring has no stiffness. Give one, in N/m.`);
  }
  if (hasLength(JointKind[kind]) && !base && !baseAt) {
    throw new Error(`${TITLE}: a ${kind} has only one end. Give a base, or a place in the world as baseAt.`);
  }
}

function jointValues(world: ReadonlyWorld, kind: number, options: JointOptions): JointValues {
  const { position } = world.store(Transform);
  const { body, base = 0, at = position.get(body), axis = [0, 1, 0], limits } = options;
  const { baseAt = hasLength(kind) ? position.get(base) : at, collides = hasLength(kind) } = options;
  const { swing = Math.PI, length = Vec3.distance(at, baseAt), rest = 0, stiffness = 0, damping = 0 } = options;

  const rotation = rotationOnto(Vec3.normalized(axis));
  const onBody = toLocal(world, body, { point: at, rotation });
  const onBase = toLocal(world, base, { point: baseAt, rotation });

  return {
    kind,
    position: 0,
    body: world.ref(body),
    base: base && world.ref(base),
    anchor: onBody.point,
    frame: onBody.rotation,
    baseAnchor: onBase.point,
    baseFrame: onBase.rotation,
    collides,
    limited: limits !== undefined,
    min: limits?.[0] ?? 0,
    max: limits?.[1] ?? 0,
    swing,
    length,
    rest,
    stiffness,
    damping,
  };
}

function motorValues({ speed, target, maxForce }: NonNullable<JointOptions['motor']>): MotorValues {
  return {
    speed,
    seeks: target !== undefined,
    target: target ?? 0,
    maxForce: maxForce ?? Motor.schema.maxForce.initial,
  };
}

/** Spawns an entity with a `Joint`, and a `Motor` if one is asked for. Despawning it frees the bodies. */
export function spawnJoint(world: World, options: JointOptions): Entity {
  const kind = enumValue(JointKind, options.kind, 'kind of joint');
  checkOptions(world, options);

  const values = jointValues(world, kind, options);
  const motor = options.motor && motorValues(options.motor);
  checkJoint(TITLE, values);
  if (motor) checkMotor(TITLE, motor);

  const joint = world.spawn();
  world.add(joint, Joint, values);
  if (motor) world.add(joint, Motor, motor);
  world.store(Joint).position[joint] = measureJoint(world, joint);
  return joint;
}
