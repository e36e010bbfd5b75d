// How far each joint of a human body turns, laid over the pose that a fall starts from.

import { quat } from 'gl-matrix';
import { Quat, type ReadonlyQuat, Vec3 } from '../../math/vector.ts';
import type { BodyPart, PartKind } from '../../model/humanoid/humanoid.ts';
import type { AngleRange, RagdollJoint } from '../../physics/ragdoll/parts.ts';

const DEGREES = Math.PI / 180;
/** A limb that is bent by this much shows which way its joint bends. */
const CLEARLY_BENT = 25 * DEGREES;
/** A limb never quite straightens, so that it cannot lock and prop the body up. */
const BEND: AngleRange = [5 * DEGREES, 135 * DEGREES];
/** Left to friction, a body that sinks on its knees would lie with them folded. */
const RELAXED_BEND = 30 * DEGREES;

/** Angles are in degrees, to either side of the middle of the range. */
interface BallJoint {
  /** Where a limb points in the middle of its range: outward, up and forward. The trunk's middle is its rest pose. */
  readonly middle?: Vec3;
  /** To the front and back. */
  readonly swing: number;
  readonly twist: number;
  readonly spread: number;
}

const BALL_JOINTS: Partial<Record<PartKind, BallJoint>> = {
  chest: { swing: 30, twist: 25, spread: 20 },
  head: { swing: 35, twist: 50, spread: 25 },
  upperArm: { middle: [1, -0.4, 0.3], swing: 65, twist: 55, spread: 65 },
  thigh: { middle: [0.35, -1, 0.5], swing: 50, twist: 40, spread: 30 },
};

/** A part as it stands in the world when the fall begins. */
export interface PlacedPart {
  readonly part: BodyPart;
  /** From the rest pose. */
  readonly turn: ReadonlyQuat;
  /** From its joint towards its tip, at length 1. */
  readonly direction: Vec3;
}

function restDirection({ bone, tip }: BodyPart): Vec3 {
  return Vec3.normalized(Vec3.difference(tip, bone.position));
}

/** The axis about which something that points along `direction` swings to the front. */
function forwardSwing(direction: Vec3, part: BodyPart, up: Vec3): Vec3 {
  const axis = Vec3.crossProduct(direction, part.forward);
  // What points ahead already got there from hanging down.
  return Vec3.normalized(Vec3.length(axis) > 0.3 ? axis : Vec3.crossProduct(part.forward, up));
}

/** The rotation that takes X to `axis`, and Y as near to `direction` as it can. */
function frameOf(axis: Vec3, direction: Vec3): Quat {
  const z = Vec3.normalized(Vec3.crossProduct(axis, direction));
  const frame = Quat.create();

  quat.fromMat3(frame, [...axis, ...Vec3.crossProduct(z, axis), ...z]);
  return Quat.normalize(frame, frame);
}

/** The axis about which an elbow or a knee bends, in the rest pose. */
function restHinge(upper: BodyPart, lower: BodyPart | undefined, up: Vec3): Vec3 {
  const bent = lower ? Vec3.crossProduct(restDirection(upper), restDirection(lower)) : Vec3.create();
  if (Vec3.length(bent) > Math.sin(CLEARLY_BENT)) return Vec3.normalized(bent);

  return Vec3.scaled(forwardSwing(restDirection(upper), upper, up), upper.kind === 'thigh' ? -1 : 1);
}

type Frames = Omit<RagdollJoint, 'parent'>;

function hinge(upper: PlacedPart, lower: PlacedPart, up: Vec3): Frames {
  const usual = Vec3.rotated(restHinge(upper.part, lower.part, up), upper.turn);
  const bent = Vec3.crossProduct(upper.direction, lower.direction);
  // An animation that bends the limb knows its axis better than the rest pose does.
  const axis = Vec3.length(bent) > Math.sin(CLEARLY_BENT) ? Vec3.normalized(bent) : usual;
  const angle = Math.atan2(Vec3.dot(bent, axis), Vec3.dot(upper.direction, lower.direction));
  const frame = frameOf(axis, upper.direction);

  return { parentFrame: frame, frame, ranges: [[BEND[0] - angle, BEND[1] - angle]], relaxed: RELAXED_BEND - angle };
}

function ball(parent: PlacedPart, { part, turn }: PlacedPart, joint: BallJoint, up: Vec3): Frames {
  const { middle, swing, twist, spread } = joint;
  const along = (direction: Vec3): Quat => frameOf(forwardSwing(direction, part, up), direction);
  const inBody = ([out, rise, ahead]: Vec3): Vec3 =>
    Vec3.normalized(Vec3.moved(Vec3.moved(Vec3.scaled(part.outward, out), up, rise), part.forward, ahead));

  return {
    parentFrame: Quat.product(parent.turn, along(middle ? inBody(middle) : up)),
    frame: Quat.product(turn, along(middle ? restDirection(part) : up)),
    ranges: [swing, twist, spread].map((angle) => [-angle * DEGREES, angle * DEGREES]),
  };
}

/** Elbows and knees are hinges, and the other joints are balls. `up` is the model's. */
export function jointBetween(parent: PlacedPart, child: PlacedPart, up: Vec3): Frames {
  const joint = BALL_JOINTS[child.part.kind];
  return joint ? ball(parent, child, joint, up) : hinge(parent, child, up);
}
