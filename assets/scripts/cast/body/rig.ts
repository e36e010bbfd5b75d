// The skeleton that every character shares, laid out from one set of measurements.

import { add, type Point, subtract } from '../../kit/vector.ts';
import { compose, fromAngles, invert, NO_ROTATION, type Rotation, rotate } from '../motion/rotation.ts';

/** Metres, standing upright and facing -Z. Limbs are given for the right side. */
export interface Proportions {
  hips: Point;
  spine: Point;
  chest: Point;
  neck: Point;
  head: Point;
  jaw: Point;
  /** Where a pack, hump or sac hangs from the chest. */
  load: Point;
  shoulder: Point;
  upperArm: number;
  forearm: number;
  hip: Point;
  kneeHeight: number;
  ankleHeight: number;
  /** How far the ball of the foot lies ahead of the ankle, and the heel behind it. */
  ball: number;
  heel: number;
}

export interface Frame {
  position: Point;
  rotation: Rotation;
}

/** Each joint's frame in model space. */
export type Frames = Record<string, Frame>;

export const SIDES = ['Right', 'Left'] as const;
export type Side = (typeof SIDES)[number];

/** The arms are bound this many degrees out from the body, so that they neither fuse with it nor shade it. */
export const ARM_SPREAD = 42;

/** A weapon's origin, the middle of its grip, in the frame of the right fist. */
export const SOCKET: Frame = { position: [-0.012, -0.072, 0], rotation: fromAngles([-80, 0, 0]) };

/** Each joint's parent, parents first. */
export const PARENTS: Record<string, string | undefined> = {
  Hips: undefined,
  Spine: 'Hips',
  // It stays level in every clip, so that a layer from the chest up holds its aim whatever the hips do.
  Gimbal: 'Spine',
  Chest: 'Gimbal',
  Load: 'Chest',
  Shoulders: 'Chest',
  Neck: 'Shoulders',
  Head: 'Neck',
  Jaw: 'Head',
  ...limbParents('Right'),
  ...limbParents('Left'),
  Weapon: 'RightHand',
};

export const JOINTS = Object.keys(PARENTS);

function limbParents(side: Side): Record<string, string> {
  return {
    [`${side}Arm`]: 'Shoulders',
    [`${side}Forearm`]: `${side}Arm`,
    [`${side}Hand`]: `${side}Forearm`,
    [`${side}Thigh`]: 'Hips',
    [`${side}Shin`]: `${side}Thigh`,
    [`${side}Foot`]: `${side}Shin`,
    [`${side}Toe`]: `${side}Foot`,
  };
}

/** A point given for the right side, on either side. */
export const pointOn = (side: Side, [x, y, z]: Point): Point => [side === 'Right' ? x : -x, y, z];

/** Angles given for the right side, on either side. */
export function anglesOn(side: Side, [pitch, yaw, roll]: Point): Point {
  return side === 'Right' ? [pitch, yaw, roll] : [pitch, -yaw, -roll];
}

export function otherSide(joint: string): string {
  return joint.replace(/^(Right|Left)/, (side) => (side === 'Right' ? 'Left' : 'Right'));
}

/** The frame `local`, which is relative to `parent`, in the parent's space. */
export function within(parent: Frame, local: Frame): Frame {
  return {
    position: add(parent.position, rotate(parent.rotation, local.position)),
    rotation: compose(parent.rotation, local.rotation),
  };
}

/** The inverse of `within`. */
export function relativeTo(parent: Frame, frame: Frame): Frame {
  const undo = invert(parent.rotation);

  return { position: rotate(undo, subtract(frame.position, parent.position)), rotation: compose(undo, frame.rotation) };
}

/** A point on the bound right arm: `along` metres down it, `out` from the body and `back`. */
export function onArm(build: Proportions, along: number, out = 0, back = 0): Point {
  return add(build.shoulder, rotate(fromAngles([0, 0, ARM_SPREAD]), [out, -along, back]));
}

/** The pose that meshes are modelled in. Limb bones point down their -Y axes and hinge about X. */
export function bindFrames(build: Proportions): Frames {
  const upright = (position: Point): Frame => ({ position, rotation: NO_ROTATION });
  const frames: Frames = {
    Hips: upright(build.hips),
    Spine: upright(build.spine),
    Gimbal: upright(build.chest),
    Chest: upright(build.chest),
    Load: upright(build.load),
    Shoulders: upright([0, build.shoulder[1], build.shoulder[2]]),
    Neck: upright(build.neck),
    Head: upright(build.head),
    Jaw: upright(build.jaw),
  };

  for (const side of SIDES) {
    const rotation = fromAngles(anglesOn(side, [0, 0, ARM_SPREAD]));
    const arm = (along: number): Frame => ({ position: pointOn(side, onArm(build, along)), rotation });
    const leg = (y: number, ahead = 0): Frame => upright(pointOn(side, [build.hip[0], y, build.hip[2] - ahead]));

    frames[`${side}Arm`] = arm(0);
    frames[`${side}Forearm`] = arm(build.upperArm);
    frames[`${side}Hand`] = arm(build.upperArm + build.forearm);
    frames[`${side}Thigh`] = leg(build.hip[1]);
    frames[`${side}Shin`] = leg(build.kneeHeight);
    frames[`${side}Foot`] = leg(build.ankleHeight);
    frames[`${side}Toe`] = leg(0, build.ball);
  }

  frames.Weapon = within(frames.RightHand, SOCKET);
  return frames;
}
