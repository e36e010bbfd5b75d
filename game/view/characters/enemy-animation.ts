// Chooses an enemy's clip and its time from its state, and remembers enough to cross-fade.

import { type Entity, lerp, Quat, type ReadonlyVec3, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { easing } from '../easing.ts';
import type { Gait } from './clips.ts';
import type { ClipRange, EnemyClips } from './enemy-clips.ts';

const FADE_SECONDS = { usual: 0.18, sudden: 0.07 };
/** Jostling makes speed flicker, so gaits are chosen by an eased speed, and changing gait takes a margin. */
const SPEED_PER_SECOND = 9;
const GAIT_MARGIN = 1.2;
const LEAST_WALKING_SPEED = 0.25;
const TURN_TO_FALL_SECONDS = 0.3;
/** How much the pace of idling and falling, and the line of a fall in radians, differ between individuals. */
const PACE_VARIETY = 0.3;
const FALL_VARIETY = 0.6;
const VARIANTS = 256;

/** An enemy as it stands in this frame. One serves them all in turn, so keep no part of it. */
export interface EnemyPlacement {
  entity: Entity;
  readonly position: Vec3;
  readonly rotation: Quat;
  size: ReadonlyVec3;
}

/** A clip, and a time within it. */
interface Pose {
  readonly clip: number;
  readonly seconds: number;
}

const NO_POSE: Pose = { clip: -1, seconds: 0 };

/** A share from 0 to 1 that differs between individuals. */
function variationOf({ world }: FrameContext, entity: Entity): number {
  return world.store(Enemy).variant[entity] / VARIANTS;
}

export function secondsInState({ world, alpha }: FrameContext, entity: Entity): number {
  return (world.store(Enemy).stateTicks[entity] + alpha) / TICKS_PER_SECOND;
}

/** In the enemy's own frame, where -Z is ahead. */
function lastHitDirection({ world }: FrameContext, { entity, rotation }: EnemyPlacement): Vec3 {
  return Vec3.rotated(world.store(Enemy).hurtDirection.get(entity), Quat.inverse(rotation));
}

/** A corpse turns as it falls, so that it lies the way it was hit. */
export function corpseRotation(context: FrameContext, placement: EnemyPlacement): Quat {
  const { entity, rotation } = placement;
  const [x, , z] = lastHitDirection(context, placement);
  const yaw = Math.atan2(z < 0 ? -x : x, Math.abs(z)) + (variationOf(context, entity) - 0.5) * FALL_VARIETY;
  const share = Math.min(secondsInState(context, entity) / TURN_TO_FALL_SECONDS, 1);

  return Quat.product(rotation, Quat.euler(yaw * share * (2 - share)));
}

function deathPose(context: FrameContext, placement: EnemyPlacement, { deathBack, deathForward }: EnemyClips): Pose {
  const { entity } = placement;
  const { clip } = lastHitDirection(context, placement)[2] < 0 ? deathForward : deathBack;
  const pace = 1 + (variationOf(context, entity) - 0.5) * PACE_VARIETY;

  return { clip, seconds: secondsInState(context, entity) * pace };
}

function idlePose(context: FrameContext, entity: Entity, { clip, to }: ClipRange): Pose {
  const variation = variationOf(context, entity);
  const pace = 1 + (variation - 0.5) * PACE_VARIETY;

  return { clip, seconds: (context.seconds * pace + variation * VARIANTS) % to };
}

/** The range is stretched over the length of the enemy's state. */
function timedPose({ world, alpha }: FrameContext, entity: Entity, { clip, from, to }: ClipRange): Pose {
  const { stateTicks, stateLength } = world.store(Enemy);
  const progress = Math.min((stateTicks[entity] + alpha) / (stateLength[entity] || 1), 1);

  return { clip, seconds: lerp(from, to, progress) };
}

export class EnemyAnimation {
  /** The enemy that this belongs to, from `world.ref`. */
  readonly reference: number;
  pose = NO_POSE;
  /** The pose that it is fading from, and how much of that remains. */
  oldPose = NO_POSE;
  oldWeight = 0;
  /** How it moved when it was last drawn alive. The match stops a body as it dies. */
  readonly velocity = Vec3.create();

  private speed: number;
  private travelled = 0;
  /** How far through its gait it is. All gaits share this, so that the same foot leads across a change. */
  private cycle: number;

  constructor(context: FrameContext, entity: Entity) {
    this.reference = context.world.ref(entity);
    this.speed = Vec3.lengthXZ(context.world.store(Enemy).velocity.get(entity));
    this.cycle = variationOf(context, entity);
  }

  update(context: FrameContext, placement: EnemyPlacement, clips: EnemyClips): void {
    const { entity } = placement;
    const enemy = context.world.store(Enemy);
    const state = enemy.state[entity];
    const range = clips.byState[state];
    const isSudden = state === EnemyState.dead || state === EnemyState.stagger;
    const faded = context.frameSeconds / (isSudden ? FADE_SECONDS.sudden : FADE_SECONDS.usual);

    if (state !== EnemyState.dead) {
      this.velocity[0] = enemy.velocity.x(entity);
      this.velocity[2] = enemy.velocity.z(entity);
    }

    if (state === EnemyState.dead) this.fadeTo(deathPose(context, placement, clips), faded);
    else if (range) this.fadeTo(timedPose(context, entity, range), faded);
    else this.fadeTo(this.move(context, placement, clips), faded);
  }

  private fadeTo(pose: Pose, faded: number): void {
    // Only one old pose is kept, so an interrupted fade keeps whichever shows more.
    if (this.pose !== NO_POSE && pose.clip !== this.pose.clip && this.oldWeight < 0.5) {
      this.oldPose = this.pose;
      this.oldWeight = 1;
    }

    this.oldWeight = Math.max(this.oldWeight - faded, 0);
    this.pose = pose;
  }

  /** It works on the parts of vectors: new ones for each enemy double the frame that the `horde` benchmark times. */
  private move(context: FrameContext, { entity, rotation, size }: EnemyPlacement, clips: EnemyClips): Pose {
    const { velocity } = this;
    const enemy = context.world.store(Enemy);
    // The living turn about Y alone, so the double-angle formulas give their yaw.
    const sine = 2 * rotation[1] * rotation[3];
    const cosine = 1 - 2 * rotation[1] * rotation[1];
    const rightwards = velocity[0] * cosine - velocity[2] * sine;
    const forwards = -velocity[0] * sine - velocity[2] * cosine;
    const speed = Math.sqrt(rightwards * rightwards + forwards * forwards);
    const travelled = enemy.travelled[entity] - (speed * (1 - context.alpha)) / TICKS_PER_SECOND;
    const distance = travelled - this.travelled;

    this.travelled = travelled;
    this.speed = lerp(this.speed, speed, easing(SPEED_PER_SECOND, context.frameSeconds));

    const gait =
      enemy.state[entity] === EnemyState.charge ? clips.charge : this.chooseGait(clips, rightwards, forwards);
    if (!gait) return idlePose(context, entity, clips.idle);

    // Pushed against its gait, it steps backwards.
    const along = rightwards * gait.rightwards + forwards * gait.forwards;
    const cycles = this.cycle + (along < 0 ? -distance : distance) / (gait.stride * size[2]);
    this.cycle = cycles - Math.floor(cycles);
    return { clip: gait.clip, seconds: this.cycle * gait.seconds };
  }

  private chooseGait(
    { idle, walk, run, sidesteps }: EnemyClips,
    rightwards: number,
    forwards: number,
  ): Gait | undefined {
    const { speed, pose } = this;
    const wasSlow = pose.clip === idle.clip || pose.clip === walk.clip;

    if (speed < LEAST_WALKING_SPEED * (pose.clip === idle.clip ? GAIT_MARGIN : 1 / GAIT_MARGIN)) return undefined;
    if (speed < Math.sqrt(walk.forwards * run.forwards) * (wasSlow ? GAIT_MARGIN : 1)) return walk;
    if (!sidesteps) return run;

    const wasSideways = pose.clip === sidesteps.left.clip || pose.clip === sidesteps.right.clip;
    if (Math.abs(rightwards) * (wasSideways ? GAIT_MARGIN : 1 / GAIT_MARGIN) > Math.abs(forwards)) {
      return rightwards < 0 ? sidesteps.left : sidesteps.right;
    }
    return forwards < 0 ? sidesteps.back : run;
  }
}
