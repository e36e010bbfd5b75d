// Turns a command into a direction in the world, and a place in the world into a command's view angles.

import { hypot } from '../../math/scalar.ts';
import { atan2, cos, sin } from '../../math/trig.ts';
import type { ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { AXIS_MAX, type Command, dequantiseAngle, quantisePitch, quantiseYaw } from './command.ts';

/** Where the move axes point in the world, given where the player looks: level, and at most 1 long. */
export function moveDirection(command: Readonly<Command>): Vec3;
/** The same, written into `out`. */
export function moveDirection(out: Vec3, command: Readonly<Command>): Vec3;
export function moveDirection(first: Vec3 | Readonly<Command>, second?: Readonly<Command>): Vec3 {
  const out: Vec3 = second ? (first as Vec3) : [0, 0, 0];
  const { moveX, moveY, yaw } = second ?? (first as Command);
  const scale = 1 / Math.max(AXIS_MAX, hypot(moveX, moveY));
  const right = moveX * scale;
  const forward = moveY * scale;
  const heading = dequantiseAngle(yaw);

  out[0] = right * cos(heading) - forward * sin(heading);
  out[1] = 0;
  out[2] = -right * sin(heading) - forward * cos(heading);
  return out;
}

/** Sets a command's view angles so that it looks from one point at another, as a bot or a test does. */
export function lookAt(command: Command, from: ReadonlyVec3, to: ReadonlyVec3): void {
  const x = to[0] - from[0];
  const z = to[2] - from[2];

  command.yaw = quantiseYaw(atan2(-x, -z));
  command.pitch = quantisePitch(atan2(to[1] - from[1], hypot(x, z)));
}
