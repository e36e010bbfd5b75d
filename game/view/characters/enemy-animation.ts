// Chooses each enemy's clip and its time from its state, and remembers enough to cross-fade.

import { type Entity, Quat, type ReadonlyWorld, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { easing } from '../easing.ts';
import type { Gait } from './clips.ts';
import type { EnemyClips } from './enemy-clips.ts';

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

const enemyColumns = (world: ReadonlyWorld) => world.store(Enemy);
export type EnemyColumns = ReturnType<typeof enemyColumns>;

/** Clips are numbers here and times are seconds within them, in columns by entity, so that a horde makes no garbage. */
export class EnemyAnimation {
  readonly clip: Uint8Array;
  readonly seconds: Float32Array;
  /** The pose that it is fading from, and how much of that remains. */
  readonly oldClip: Uint8Array;
  readonly oldSeconds: Float32Array;
  readonly oldWeight: Float32Array;

  private readonly references: Float64Array;
  private readonly speed: Float32Array;
  private readonly travelled: Float64Array;
  /** How far through its gait it is. All gaits share this, so that the same foot leads across a change. */
  private readonly cycle: Float32Array;

  private enemy: EnemyColumns;
  private context: FrameContext;
  private speedEasing = 0;
  private isNew = false;
  /** The moment chosen for the enemy in hand. */
  private moment = 0.5;
  private readonly local = Vec3.create();
  private readonly turn = Quat.create();

  constructor(context: FrameContext) {
    const rows = context.world.capacity + 1;

    this.context = context;
    this.enemy = enemyColumns(context.world);
    this.clip = new Uint8Array(rows);
    this.seconds = new Float32Array(rows);
    this.oldClip = new Uint8Array(rows);
    this.oldSeconds = new Float32Array(rows);
    this.oldWeight = new Float32Array(rows);
    this.references = new Float64Array(rows);
    this.speed = new Float32Array(rows);
    this.travelled = new Float64Array(rows);
    this.cycle = new Float32Array(rows);
  }

  beginFrame(context: FrameContext): void {
    this.context = context;
    this.enemy = enemyColumns(context.world);
    this.speedEasing = easing(SPEED_PER_SECOND, context.frameSeconds);
  }

  /** Updates an enemy's columns. A corpse's `rotation` is turned so that it falls the way it was hit. */
  update(entity: Entity, clips: EnemyClips, rotation: Quat, size: Vec3): void {
    const { enemy, context } = this;
    const reference = context.world.ref(entity);
    const state = enemy.state[entity];
    const range = clips.byState[state];

    this.isNew = this.references[entity] !== reference;
    this.references[entity] = reference;

    let clip: number;
    if (state === EnemyState.dead) clip = this.fall(entity, clips, rotation);
    else if (range) {
      const progress = Math.min((enemy.stateTicks[entity] + context.alpha) / (enemy.stateLength[entity] || 1), 1);
      this.moment = range.from + (range.to - range.from) * progress;
      clip = range.clip;
    } else clip = this.move(entity, clips, rotation, size);

    this.fadeTo(entity, clip, state === EnemyState.dead || state === EnemyState.stagger);
  }

  private fadeTo(entity: Entity, clip: number, sudden: boolean): void {
    // Only one old pose is kept, so an interrupted fade keeps whichever shows more.
    if (this.isNew) this.oldWeight[entity] = 0;
    else if (clip !== this.clip[entity] && this.oldWeight[entity] < 0.5) {
      this.oldClip[entity] = this.clip[entity];
      this.oldSeconds[entity] = this.seconds[entity];
      this.oldWeight[entity] = 1;
    }

    const faded = this.context.frameSeconds / (sudden ? FADE_SECONDS.sudden : FADE_SECONDS.usual);
    this.oldWeight[entity] = Math.max(this.oldWeight[entity] - faded, 0);
    this.clip[entity] = clip;
    this.seconds[entity] = this.moment;
  }

  /** Sets `local` to one of the enemy's vectors as the enemy sees it. */
  private toLocal(column: ArrayLike<number>, entity: Entity, rotation: Quat): Vec3 {
    const { local } = this;

    Vec3.transformQuat(local, Vec3.read(local, column, entity), Quat.conjugate(this.turn, rotation));
    return local;
  }

  private fall(entity: Entity, { deathBack, deathForward }: EnemyClips, rotation: Quat): number {
    const { enemy, turn } = this;
    const blow = this.toLocal(enemy.hurtDirection, entity, rotation);
    const elapsed = (enemy.stateTicks[entity] + this.context.alpha) / TICKS_PER_SECOND;
    const variation = enemy.variant[entity] / VARIANTS - 0.5;
    const sign = blow[2] < 0 ? -1 : 1;

    const share = Math.min(elapsed / TURN_TO_FALL_SECONDS, 1);
    const half = ((Math.atan2(blow[0] * sign, Math.abs(blow[2])) + variation * FALL_VARIETY) * share * (2 - share)) / 2;
    turn[0] = turn[2] = 0;
    turn[1] = Math.sin(half);
    turn[3] = Math.cos(half);
    Quat.multiply(rotation, rotation, turn);

    this.moment = elapsed * (1 + variation * PACE_VARIETY);
    return sign > 0 ? deathBack.clip : deathForward.clip;
  }

  private move(entity: Entity, clips: EnemyClips, rotation: Quat, size: Vec3): number {
    const { enemy, context, cycle } = this;
    const velocity = this.toLocal(enemy.velocity, entity, rotation);
    const speed = Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
    const travelled = enemy.travelled[entity] - (speed * (1 - context.alpha)) / TICKS_PER_SECOND;
    const variation = enemy.variant[entity] / VARIANTS;

    if (this.isNew) {
      this.travelled[entity] = 0;
      this.speed[entity] = speed;
      cycle[entity] = variation;
    }
    const distance = travelled - this.travelled[entity];
    this.travelled[entity] = travelled;
    this.speed[entity] += (speed - this.speed[entity]) * this.speedEasing;

    const gait = this.chooseGait(entity, clips);
    if (!gait) {
      const { clip, to } = clips.idle;
      this.moment = (context.seconds * (1 + (variation - 0.5) * PACE_VARIETY) + variation * VARIANTS) % to;
      return clip;
    }

    // Pushed against its gait, it steps backwards.
    const along = velocity[0] * gait.rightwards - velocity[2] * gait.forwards;
    const cycles = cycle[entity] + (along < 0 ? -distance : distance) / (gait.stride * size[2]);
    cycle[entity] = cycles - Math.floor(cycles);
    this.moment = cycle[entity] * gait.seconds;
    return gait.clip;
  }

  private chooseGait(entity: Entity, { idle, walk, run, charge, sidesteps }: EnemyClips): Gait | undefined {
    if (this.enemy.state[entity] === EnemyState.charge) return charge;

    const { local } = this;
    const speed = this.speed[entity];
    const present = this.isNew ? -1 : this.clip[entity];
    const wasSlow = present === idle.clip || present === walk.clip;

    if (speed < LEAST_WALKING_SPEED * (present === idle.clip ? GAIT_MARGIN : 1 / GAIT_MARGIN)) return undefined;
    if (speed < Math.sqrt(walk.forwards * run.forwards) * (wasSlow ? GAIT_MARGIN : 1)) return walk;
    if (!sidesteps) return run;

    const wasSideways = present === sidesteps.left.clip || present === sidesteps.right.clip;
    if (Math.abs(local[0]) * (wasSideways ? GAIT_MARGIN : 1 / GAIT_MARGIN) > Math.abs(local[2])) {
      return local[0] < 0 ? sidesteps.left : sidesteps.right;
    }
    return local[2] > 0 ? sidesteps.back : run;
  }
}
