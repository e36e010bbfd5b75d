// The ways that the editor's camera moves, each from one pose to the next.

import { Quat, type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { type Heading, headingOf, turnedBy } from '../../../inspect/flying.ts';

export interface Pose extends Heading {
  readonly position: ReadonlyVec3;
}

/** In metres. The wheel stops this short of a surface, and keys fly through it. */
const NEAREST = 0.5;
/** In metres. A small thing is shown with its surroundings. */
const SMALLEST_FRAMED_RADIUS = 4;
/** A framed thing is seen from at least this far above, in radians. */
const FRAMING_PITCH = -0.35;

export function rotationOfPose({ yaw, pitch }: Heading): Quat {
  return Quat.euler(yaw, pitch);
}

export function lookingAt(position: ReadonlyVec3, target: ReadonlyVec3): Pose {
  return { position, ...headingOf(Vec3.difference(target, position)) };
}

/** The pivot keeps its place in the picture. */
export function orbited(pose: Pose, pivot: ReadonlyVec3, pixelsX: number, pixelsY: number): Pose {
  const heading = turnedBy(pose, pixelsX, pixelsY);
  const turn = Quat.product(rotationOfPose(heading), Quat.inverse(rotationOfPose(pose)));
  return { ...heading, position: Vec3.sum(pivot, Vec3.rotated(Vec3.difference(pose.position, pivot), turn)) };
}

/** Moves in metres along the camera's own axes. */
export function shifted(pose: Pose, way: ReadonlyVec3): Pose {
  return { ...pose, position: Vec3.sum(pose.position, Vec3.rotated(way, rotationOfPose(pose))) };
}

/** As `shifted`, but up is the level's. */
export function flown(pose: Pose, [right, up, back]: ReadonlyVec3): Pose {
  return { ...pose, position: Vec3.raised(shifted(pose, [right, 0, back]).position, up) };
}

/** Multiplies the distance to the target, which keeps its place in the picture. */
export function zoomed(pose: Pose, target: ReadonlyVec3, factor: number): Pose {
  const least = Math.min(1, NEAREST / Vec3.distance(pose.position, target));
  return { ...pose, position: Vec3.mixed(target, pose.position, Math.max(factor, least)) };
}

/** Shows all of a ball, with room to spare for the panels. */
export function framing(pose: Pose, center: ReadonlyVec3, radius: number, fovY: number): Pose {
  const pitch = Math.min(pose.pitch, FRAMING_PITCH);
  const distance = (1.25 * Math.max(radius, SMALLEST_FRAMED_RADIUS)) / Math.sin(fovY / 2);
  return { yaw: pose.yaw, pitch, position: Vec3.moved(center, Vec3.forward(pose.yaw, pitch), -distance) };
}
