// Turns a stance into joint frames, with two-bone inverse kinematics for the arms and legs.

import { clamp } from '../../../../engine/math/scalar.ts';
import { add, cross, dot, length, mix, normalize, type Point, subtract, times } from '../../kit/vector.ts';
import {
  anglesOn,
  bindFrames,
  type Frame,
  type Frames,
  PARENTS,
  type Proportions,
  pointOn,
  relativeTo,
  SIDES,
  type Side,
  SOCKET,
  within,
} from '../body/rig.ts';
import { between, compose, fromAngles, fromAxes, invert, NO_ROTATION, type Rotation, rotate } from './rotation.ts';
import type { Stance } from './stance.ts';

/** The middle of every weapon's foregrip, from its main grip. */
export const FOREGRIP: Point = [0, 0.012, -0.26];

/** The left wrist, relative to a weapon that it holds. */
const SUPPORT_WRIST: Frame = { position: add(FOREGRIP, [-0.04, -0.018, 0.058]), rotation: fromAngles([100, -25, 0]) };

const HUMAN_HIP_HEIGHT = 0.94;
/** A limb never locks quite straight, because there its joint would snap. */
const MOST_REACH = 0.997;
/** Toes lie flat on the ground, and follow the foot from this height up. */
const TOE_RELEASE_HEIGHT = 0.09;
const MOST_TOE_BEND = 62;
/** In forearm lengths above the ground. */
const LOWEST_WRIST = 0.2;
/** In shin lengths. */
const LOWEST_KNEE = 0.07;
const KNEE_SPLAYS = [0, 0.2, 0.4, 0.7, 1, 1.5, 2.5];

/** How much larger than a human's a build's stance distances are. */
export const scaleOf = (build: Proportions): number => build.hip[1] / HUMAN_HIP_HEIGHT;

interface Limb {
  root: Point;
  upper: number;
  lower: number;
  /** Knees fold backwards and elbows forwards. */
  fold: 1 | -1;
}

/** The frames of a limb's two bones and the place of its end, reaching for `target` with its joint towards `pole`. */
function reach({ root, upper, lower, fold }: Limb, target: Point, pole: Point): [Frame, Frame, Point] {
  const axis = normalize(subtract(target, root));
  const distance = clamp(length(subtract(target, root)), Math.abs(upper - lower) + 0.05, (upper + lower) * MOST_REACH);
  const outwards = normalize(subtract(pole, times(axis, dot(pole, axis))));

  const along = (upper * upper - lower * lower + distance * distance) / (2 * distance);
  const joint = add(root, add(times(axis, along), times(outwards, Math.sqrt(upper * upper - along * along))));
  const end = add(root, times(axis, distance));

  const hinge = times(cross(axis, outwards), fold);
  const bone = (from: Point, to: Point): Frame => ({
    position: from,
    rotation: fromAxes(hinge, normalize(subtract(from, to))),
  });

  return [bone(root, joint), bone(joint, end), end];
}

class Solver {
  readonly frames: Frames = {};
  private readonly build: Proportions;
  private readonly stance: Stance;
  private readonly bind: Frames;

  constructor(build: Proportions, stance: Stance) {
    this.build = build;
    this.stance = stance;
    this.bind = bindFrames(build);
  }

  poseTrunk(): void {
    const { stance, build } = this;
    const [hips, chest, head] = [stance.hipsTurn, stance.chestTurn, stance.headTurn].map(fromAngles);

    this.frames.Hips = { position: add(build.hips, times(stance.hips, scaleOf(build))), rotation: hips };
    this.hang('Spine', between(hips, chest, 0.5));
    this.hang('Gimbal', NO_ROTATION);
    this.hang('Chest', chest);
    this.hang('Load', compose(chest, fromAngles(stance.loadTurn)));
    this.hang('Shoulders', chest);
    this.hang('Neck', between(chest, head, 0.5));
    this.hang('Head', head);
    this.hang('Jaw', compose(head, fromAngles(stance.jawTurn)));
  }

  poseLeg(side: Side): void {
    const { stance, build, frames } = this;
    const ground = pointOn(side, add(times(stance[`${side}Foot`], scaleOf(build)), [build.hip[0], 0, build.hip[2]]));
    const [pitch, yaw, roll] = anglesOn(side, stance[`${side}FootTurn`]);
    const foot = fromAngles([pitch, yaw, roll]);

    const pivot: Point = [0, 0, pitch < 0 ? -build.ball : build.heel];
    const ankle = add(
      add(ground, rotate(fromAngles([0, yaw, 0]), pivot)),
      rotate(foot, subtract([0, build.ankleHeight, 0], pivot)),
    );

    const leg: Limb = {
      root: this.placeOf(`${side}Thigh`),
      upper: build.hip[1] - build.kneeHeight,
      lower: build.kneeHeight - build.ankleHeight,
      fold: 1,
    };
    // A raised thigh tips the knee upwards, which a fixed pole could not follow.
    const heading = rotate(frames.Hips.rotation, pointOn(side, stance[`${side}Knee`]));
    const hinge = cross(heading, rotate(frames.Hips.rotation, [0, 1, 0]));
    const pole = normalize(cross(hinge, subtract(ankle, leg.root)));

    // A knee that would go through the ground splays outwards instead.
    const splayed = KNEE_SPLAYS.map((splay) => reach(leg, ankle, add(pole, pointOn(side, [splay, 0, 0]))));
    const [thigh, shin, end] =
      splayed.find(([, knee]) => knee.position[1] > LOWEST_KNEE * leg.lower) ?? splayed[splayed.length - 1];

    frames[`${side}Thigh`] = thigh;
    frames[`${side}Shin`] = shin;
    frames[`${side}Foot`] = { position: end, rotation: foot };

    const bend = clamp(-pitch, 0, MOST_TOE_BEND) * clamp(1 - ground[1] / TOE_RELEASE_HEIGHT, 0, 1);
    this.hang(`${side}Toe`, compose(foot, fromAngles([bend, 0, 0])));
  }

  poseArm(side: Side): void {
    const { stance, build, frames } = this;
    const arm: Limb = { root: this.placeOf(`${side}Arm`), upper: build.upperArm, lower: build.forearm, fold: -1 };
    const [x, y, z] = add(arm.root, times(pointOn(side, stance[`${side}Hand`]), arm.upper + arm.lower));

    const weapon: Frame = {
      position: add(frames.Shoulders.position, stance.weapon),
      rotation: fromAngles(stance.weaponTurn),
    };
    const rightWrist: Frame = {
      position: times(rotate(invert(SOCKET.rotation), SOCKET.position), -1),
      rotation: invert(SOCKET.rotation),
    };
    const holding = within(weapon, side === 'Right' ? rightWrist : SUPPORT_WRIST);
    const grip = stance.grip[SIDES.indexOf(side)];

    const target = mix([x, Math.max(y, LOWEST_WRIST * arm.lower), z], holding.position, grip);
    const [upper, lower, end] = reach(arm, target, pointOn(side, stance[`${side}Elbow`]));
    const loose = compose(lower.rotation, fromAngles(anglesOn(side, stance[`${side}Wrist`])));

    frames[`${side}Arm`] = upper;
    frames[`${side}Forearm`] = lower;
    frames[`${side}Hand`] = { position: end, rotation: between(loose, holding.rotation, grip) };
  }

  /** Where a joint's posed parent carries it. */
  private placeOf(joint: string): Point {
    const parent = PARENTS[joint] as string;

    return within(this.frames[parent], relativeTo(this.bind[parent], this.bind[joint])).position;
  }

  private hang(joint: string, rotation: Rotation): void {
    this.frames[joint] = { position: this.placeOf(joint), rotation };
  }
}

export function solve(build: Proportions, stance: Stance): Frames {
  const solver = new Solver(build, stance);

  solver.poseTrunk();
  for (const side of SIDES) {
    solver.poseLeg(side);
    solver.poseArm(side);
  }

  return { ...solver.frames, Weapon: within(solver.frames.RightHand, SOCKET) };
}
