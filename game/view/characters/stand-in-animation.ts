// Animates a user's model as the player, with whatever clips and bones it has.

import { Quat, Vec3 } from 'retake-engine';
import {
  type AimOffset,
  type AnimationLayer,
  Animator,
  type Blend,
  type ClipRoles,
  type ModelData,
  mapClipRoles,
  type Socket,
} from 'retake-engine/render';
import { findHand, findSpine } from './find-bones.ts';
import type { AnimationParameters, PlayerAnimation } from './player-animation.ts';
import { fitOf } from './stand-in-fit.ts';

/** Its clips record no stride, so they are taken to suit these speeds, in m/s. */
const SPEED = { walk: 2, run: 5.5 };
const METRES_PER_STEP = 1.6;
/** Where a model without hands carries things. */
const FLOATING_GUN: Vec3 = [0.35, 1.25, -0.3];
const FLOATING_HAND: Vec3 = [-0.35, 1.4, 0];
/** Radians by which a gun at rest points down and across. */
const LOWERED = { pitch: -0.35, yaw: 0.25 };

const PLAY = {
  loop: { fade: 0.15 },
  once: { fade: 0.08, loop: false },
  oneShot: { fade: 0.04, loop: false, restart: true, fadeOut: 0.1 },
};

/** Whatever gait is missing, the nearest one stands in for it. */
function locomotionOf(animator: Animator, roles: ClipRoles): Blend | undefined {
  const run = roles.run ?? roles.walk;
  const points = [
    { clip: roles.idle ?? (animator.model.clips.length > 0 ? 0 : undefined), at: [0, 0], synchronized: false },
    { clip: roles.walk, at: [0, SPEED.walk] },
    { clip: run, at: [0, SPEED.run] },
    { clip: roles.strafeLeft ?? run, at: [-SPEED.run, 0] },
    { clip: roles.strafeRight ?? run, at: [SPEED.run, 0] },
    { clip: roles.back ?? run, at: [0, -SPEED.run], reversed: roles.back === undefined },
  ] as const;
  const present = points.flatMap((point) => (point.clip === undefined ? [] : [{ ...point, clip: point.clip }]));

  return present.length > 0 ? animator.blend(present) : undefined;
}

interface UpperBody {
  readonly hold: AnimationLayer;
  readonly oneShot: AnimationLayer;
  readonly aim: AimOffset;
  readonly hips: Socket;
  /** The way that the standing model faces, in the frame of its hips. */
  readonly hipsForwards: Vec3;
}

function upperBodyOf(animator: Animator, spine: number[]): UpperBody {
  const hips = animator.socket(animator.model.nodes[spine[0]].parent).locate();

  return {
    hold: animator.addLayer({ mask: spine[0] }),
    oneShot: animator.addLayer({ mask: spine[0] }),
    aim: animator.addAim(spine),
    hips,
    hipsForwards: Vec3.rotated([0, 0, 1], Quat.inverse(hips.rotation)),
  };
}

export class StandInAnimation implements PlayerAnimation {
  readonly animator: Animator;
  fit: PlayerAnimation['fit'];
  readonly gun = { position: [...FLOATING_GUN] as Vec3, rotation: Quat.create() };
  readonly freeHand: Vec3 = [...FLOATING_HAND];

  /** `fit` before any turn. */
  private readonly straight: PlayerAnimation['fit'];
  private readonly roles: ClipRoles;
  private readonly locomotion: Blend | undefined;
  /** Absent without a spine to cut the body at. */
  private readonly upper: UpperBody | undefined;
  private readonly gunSocket: Socket | undefined;
  private readonly handSocket: Socket | undefined;
  private steps = 0;

  constructor(model: ModelData) {
    const animator = new Animator(model);
    const [right, left] = [findHand(model, 'right'), findHand(model, 'left')];
    const spine = findSpine(model, right);

    this.animator = animator;
    this.roles = mapClipRoles(model);
    this.locomotion = locomotionOf(animator, this.roles);
    this.gunSocket = right === undefined ? undefined : animator.socket(right);
    this.handSocket = left === undefined ? undefined : animator.socket(left);

    if (this.locomotion) animator.play(this.locomotion, { fade: 0 });
    animator.update(0);
    this.straight = fitOf(animator);
    this.fit = this.straight;
    this.upper = spine.length > 0 ? upperBodyOf(animator, spine) : undefined;
  }

  update(parameters: AnimationParameters): number {
    const { raised, yaw, pitch } = parameters;
    const speed = Math.hypot(parameters.rightwards, parameters.forwards);

    if (!this.upper) this.turnWhole(yaw);
    this.moveLegs(parameters, speed);
    this.moveArms(parameters);
    this.animator.update(parameters.seconds);

    // No two rigs agree on a hand's axes, so the hand only carries the gun, and the view points it.
    const { position, rotation, scale } = this.fit;
    if (this.gunSocket) Vec3.copy(this.gun.position, this.gunSocket.locate(position, rotation, scale).position);
    if (this.handSocket) Vec3.copy(this.freeHand, this.handSocket.locate(position, rotation, scale).position);
    this.gun.rotation = Quat.euler(raised ? yaw : LOWERED.yaw, raised ? pitch : LOWERED.pitch);

    const before = Math.floor(this.steps);
    if (parameters.grounded) this.steps += (speed * parameters.seconds) / METRES_PER_STEP;
    return Math.floor(this.steps) - before;
  }

  /** With no waist to twist, all of it follows the view, or a long model would swing across the crosshair. */
  private turnWhole(yaw: number): void {
    const { position, rotation, scale } = this.straight;
    const turn = Quat.euler(yaw);

    this.fit = { position: Vec3.rotated(position, turn), rotation: Quat.product(turn, rotation), scale };
  }

  private moveLegs(
    { death, rescue, grounded, upwards, crouching, rightwards, forwards }: AnimationParameters,
    speed: number,
  ): void {
    const { roles, locomotion } = this;
    const { base } = this.animator;
    const airborne = upwards > 0 ? (roles.jump ?? roles.fall) : (roles.fall ?? roles.jump);
    const crouched = speed > SPEED.walk / 2 ? roles.crouchWalk : roles.crouch;
    base.speed = 1;

    if (death !== 'none' && roles.death !== undefined) base.play(roles.death, PLAY.once);
    else if (!grounded && airborne !== undefined) base.play(airborne, PLAY.once);
    else if ((crouching || rescue !== 'none') && crouched !== undefined) base.play(crouched, PLAY.loop);
    else if (locomotion) {
      base.speed = Math.max(1, speed / SPEED.run);
      locomotion.set(rightwards, forwards);
      base.play(locomotion, PLAY.loop);
    }
  }

  private moveArms({ death, action, raised, kick, hurt, yaw, pitch }: AnimationParameters): void {
    const { roles, upper } = this;
    if (!upper) return;

    const alive = death === 'none';
    const busy = action === 'none' || action === 'ready' ? undefined : roles[action];
    const held = busy ?? (raised ? (roles.aim ?? roles.fire) : undefined);
    if (alive && held !== undefined) upper.hold.play(held, PLAY.once);
    else upper.hold.stop();

    const oneShot = kick > 0 ? roles.fire : hurt ? roles.hit : undefined;
    if (alive && oneShot !== undefined) upper.oneShot.play(oneShot, PLAY.oneShot);

    // Strafing clips turn the hips, which would carry the gun arm off its aim.
    const facing = Vec3.rotated(upper.hipsForwards, upper.hips.locate().rotation);
    upper.aim.yaw = alive ? yaw - (raised ? Math.atan2(facing[0], facing[2]) : 0) : 0;
    upper.aim.pitch = alive && raised ? pitch : 0;
  }
}
