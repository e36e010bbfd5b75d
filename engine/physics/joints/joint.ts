// What a joint is: the components that hold its settings, and which values they may have.

import { defineComponent } from '../../ecs/component.ts';
import { defineEnum, enumName } from '../../ecs/enums.ts';
import { bool, f32, oneOf, quat, ref, type Values, vec3 } from '../../ecs/fields.ts';
import { checkFinite } from '../checks.ts';

/** The numbers in `Joint.kind`. */
export const JointKind = defineEnum(['fixed', 'hinge', 'slider', 'ball', 'rope', 'spring']);

/**
 * Ties `body` to `base`, and is made by `spawnJoint`. A write to any field but `position` takes effect at the next
 * step. `position`, `min`, `max` and `rest` are in radians for a hinge or ball, and otherwise in metres.
 */
export const Joint = defineComponent('engine.Joint', {
  kind: oneOf(JointKind),
  /** The angle about the axis, the travel along it, or the distance between the anchors. Physics writes it. */
  position: f32(),
  body: ref(),
  /** 0 is the world. */
  base: ref(),
  /** Each anchor and frame is in its own body's space, without scale. A frame's X is the joint's axis. */
  anchor: vec3(),
  frame: quat(),
  baseAnchor: vec3(),
  baseFrame: quat(),
  /** Whether the two bodies touch each other. */
  collides: bool(),
  /** Whether a hinge, slider or ball keeps `position` between `min` and `max`. */
  limited: bool(),
  min: f32(),
  max: f32(),
  /** How far a ball's axis may lean to each side. From π it is free. */
  swing: f32(Math.PI, { min: 0, max: Math.PI, unit: 'rad' }),
  /** A rope's greatest length, or a spring's at rest. */
  length: f32(0, { min: 0, unit: 'm' }),
  /** Where `stiffness` pulls a hinge, slider or ball to. */
  rest: f32(),
  stiffness: f32(0, { min: 0 }),
  damping: f32(0, { min: 0 }),
});

/** Drives the hinge, slider or ball that has it, in place of its stiffness and damping. */
export const Motor = defineComponent('engine.Motor', {
  /** In rad/s or m/s. A motor that seeks takes it as its top speed, either way. */
  speed: f32(),
  /** Whether it goes to `target` and holds there. */
  seeks: bool(),
  target: f32(),
  /** In N·m or N. At 0 the motor is off. */
  maxForce: f32(100_000, { min: 0 }),
});

export type JointValues = Values<typeof Joint.schema>;
export type MotorValues = Values<typeof Motor.schema>;

/** Whether `position` is an angle. */
export function turns(kind: number): boolean {
  return kind === JointKind.hinge || kind === JointKind.ball;
}

/** Whether it can have limits and a motor. */
export function hasAxis(kind: number): boolean {
  return turns(kind) || kind === JointKind.slider;
}

/** Whether it acts on the distance between its anchors. */
export function hasLength(kind: number): boolean {
  return kind === JointKind.rope || kind === JointKind.spring;
}

function checkNumbers(title: string, values: object, unsigned: readonly string[]): void {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'boolean') continue;

    // What is finite here can still overflow Rapier's 32 bits.
    checkFinite(`${title}: ${name}`, [value].flat().map(Math.fround));
    if (value < 0 && unsigned.includes(name)) throw new Error(`${title}: ${name} cannot be ${value}. Give 0 or more.`);
  }
}

/** `title` says which joint, for the error. */
export function checkJoint(title: string, joint: JointValues): void {
  const { kind, min, max } = joint;

  checkNumbers(title, joint, ['swing', 'length', 'stiffness', 'damping']);
  if (!enumName(JointKind, kind)) throw new Error(`${title}: kind cannot be ${kind}. Give a number of JointKind.`);
  if ([joint.frame, joint.baseFrame].some((frame) => frame.every((part) => part === 0))) {
    throw new Error(`${title}: a frame is all zeros. Give a rotation, such as [0, 0, 0, 1].`);
  }

  if (!joint.limited) return;
  if (min > max) throw new Error(`${title}: the limits run from ${min} down to ${max}. Give the lower one first.`);
  if (turns(kind) && Math.max(-min, max) > Math.fround(Math.PI)) {
    throw new Error(`${title}: the limits ${min} and ${max} go past half a turn. Give radians from -π to π.`);
  }
}

export function checkMotor(title: string, motor: MotorValues): void {
  checkNumbers(title, motor, ['maxForce']);
}
