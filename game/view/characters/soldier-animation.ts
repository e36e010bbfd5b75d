// Animates the soldier: gaits in eight directions, a layer for the gun from the chest up, and recoil on top.

import { clamp, lerp, Quat, Vec3 } from 'retake-engine';
import {
  type AimOffset,
  type AnimationLayer,
  Animator,
  type Blend,
  findClip,
  type ModelData,
  type Socket,
} from 'retake-engine/render';
import { easing } from '../easing.ts';
import { type Gait, readGait } from './clips.ts';
import { type AnimationParameters, HARD_LANDING, type PlayerAnimation } from './player-animation.ts';

const DIRECTIONS = ['', '-forward-left', '-left', '-back-left', '-back', '-back-right', '-right', '-forward-right'];

/** Each action's clip, the stretch of it that plays, and its fade. The rules act at once, so wind-ups are cut short. */
const ACTIONS = {
  reload: { clip: 'reload', from: 0, to: 1, options: { fade: 0.12, loop: false } },
  melee: { clip: 'melee', from: 0.1, to: 1, options: { fade: 0.04, loop: false } },
  ready: { clip: 'throw', from: 0.18, to: 0.18, options: { fade: 0.14, loop: false } },
  throw: { clip: 'throw', from: 0.27, to: 1, options: { fade: 0.04, loop: false } },
};

const PLAY = {
  gait: { fade: 0.16 },
  jump: { fade: 0.08, loop: false },
  fall: { fade: 0.3 },
  death: { fade: 0.1, loop: false },
  rescue: { fade: 0.3 },
  /** One who is already on the ground only sinks back. */
  bleedOut: { fade: 0.5, loop: false },
  raise: { fade: 0.1 },
  snapUp: { fade: 0, restart: true },
  oneShot: { fade: 0, loop: false, restart: true, fadeOut: 0.05 },
};
/** From the wrist. */
const LEFT_PALM: Vec3 = [0.04, -0.09, 0];
/** Where `death-back` has reached the ground. */
const LYING_SECONDS = 1.1;
const LOWER_SECONDS = 0.3;
/** A lowered gun follows this share of the view's pitch. */
const LOWERED_PITCH_SHARE = 0.4;
const PITCH_PER_SECOND = 20;

/** A blend of gaits, and the speeds that it covers without playing faster. */
interface Locomotion {
  readonly blend: Blend;
  readonly topSpeed: number;
  readonly topForwardSpeed: number;
}

export class SoldierAnimation implements PlayerAnimation {
  readonly animator: Animator;
  readonly fit = { position: Vec3.create(), rotation: Quat.create(), scale: 1 };
  readonly gun = { position: Vec3.create(), rotation: Quat.create() };
  freeHand = Vec3.create();

  private readonly standing: Locomotion;
  private readonly crouched: Locomotion;
  private readonly upper: AnimationLayer;
  private readonly additive: Record<'fire' | 'hit' | 'draw' | 'land' | 'shuffle', AnimationLayer>;
  private readonly pitch: AimOffset;
  private readonly twist: AimOffset;
  private readonly gunSocket: Socket;
  private readonly handSocket: Socket;
  private pitchShare = LOWERED_PITCH_SHARE;
  private footfalls = 0;
  private wasDowned = false;

  constructor(model: ModelData) {
    const animator = new Animator(model);
    const additiveLayer = (mask: string | string[]): AnimationLayer => animator.addLayer({ mask, additive: true });
    const allWays = (name: string): Gait[] => DIRECTIONS.map((ending) => readGait(model, name + ending));

    this.animator = animator;
    this.standing = this.locomotion('idle', [...allWays('walk'), ...allWays('run'), readGait(model, 'sprint')]);
    this.crouched = this.locomotion('crouch-idle', allWays('crouch-walk'));
    this.upper = animator.addLayer({ mask: 'Chest' });
    this.additive = {
      fire: additiveLayer('Chest'),
      hit: additiveLayer('Chest'),
      draw: additiveLayer('Chest'),
      land: additiveLayer('Hips'),
      shuffle: additiveLayer(['RightThigh', 'LeftThigh']),
    };

    // Both arms hang from `Shoulders`, so no bend of this chain can part the hands. It takes half of the pitch.
    this.pitch = animator.addAim(['Spine', 'Chest', 'Shoulders', 'Shoulders'], '-z');
    this.twist = animator.addAim(['Spine', 'Chest'], '-z');
    this.gunSocket = animator.socket('Weapon');
    this.handSocket = animator.socket('LeftHand');

    animator.play(this.standing.blend, { fade: 0 });
    animator.update(0);
  }

  update(parameters: AnimationParameters): number {
    const alive = parameters.death === 'none' && parameters.rescue === 'none';

    this.moveLegs(parameters);
    this.holdGun(parameters, alive);
    this.react(parameters, alive);

    this.footfalls = 0;
    this.animator.update(parameters.seconds);

    Vec3.copy(this.gun.position, this.gunSocket.locate().position);
    Quat.copy(this.gun.rotation, this.gunSocket.rotation);
    const hand = this.handSocket.locate();
    this.freeHand = Vec3.sum(hand.position, Vec3.rotated(LEFT_PALM, hand.rotation));
    return this.footfalls;
  }

  /** Each gait sits at its own velocity, so that any mix of them keeps pace with the ground. */
  private locomotion(idle: string, gaits: Gait[]): Locomotion {
    const { animator } = this;

    for (const { clip, seconds } of gaits) {
      for (const landing of [0, seconds / 2]) animator.onClipTime(clip, landing, () => this.footfalls++);
    }

    const points = gaits.map(({ clip, rightwards, forwards }) => ({ clip, at: [rightwards, forwards] as const }));
    return {
      blend: animator.blend([{ clip: idle, at: [0, 0], synchronized: false }, ...points]),
      topSpeed: Math.max(...gaits.map((gait) => gait.rightwards)),
      topForwardSpeed: Math.max(...gaits.map((gait) => gait.forwards)),
    };
  }

  private moveLegs({ death, rescue, grounded, upwards, crouching, rightwards, forwards }: AnimationParameters): void {
    const { base } = this.animator;
    base.speed = 1;

    const bledOut = this.wasDowned && rescue === 'none' && death !== 'none';
    const fade = this.wasDowned ? PLAY.rescue : PLAY.gait;
    this.wasDowned = rescue === 'downed';

    if (bledOut) {
      base.play('death-back', PLAY.bleedOut);
      base.seek(LYING_SECONDS);
    } else if (rescue !== 'none') base.play(rescue === 'downed' ? 'downed' : 'revive', PLAY.rescue);
    else if (death !== 'none') base.play(death === 'back' ? 'death-back' : 'death-forward', PLAY.death);
    else if (!grounded && upwards > 0) base.play('jump', PLAY.jump);
    else if (!grounded) base.play('fall', PLAY.fall);
    else {
      const { blend, topSpeed, topForwardSpeed } = crouching ? this.crouched : this.standing;
      const limit = forwards > Math.abs(rightwards) * 2 ? topForwardSpeed : topSpeed;

      // Past the fastest gait the steps quicken instead of lengthening.
      base.speed = Math.max(1, Math.hypot(rightwards, forwards) / limit);
      blend.set(rightwards / base.speed, forwards / base.speed);
      base.play(blend, fade);
    }
  }

  private holdGun(parameters: AnimationParameters, alive: boolean): void {
    const { upper, animator } = this;
    const action = alive && parameters.action !== 'none' ? ACTIONS[parameters.action] : undefined;
    const raised = alive && parameters.raised;

    upper.speed = action ? 0 : 1;
    if (action) {
      const { duration } = animator.model.clips[findClip(animator.model, action.clip)];
      upper.play(action.clip, action.options);
      upper.seek(lerp(action.from, action.to, parameters.progress) * duration);
    } else if (raised) {
      // A shot from a lowered gun must still leave a barrel that points at the target.
      upper.play('aim', parameters.kick > 0 ? PLAY.snapUp : PLAY.raise);
    } else upper.stop(LOWER_SECONDS);

    const share = !alive ? 0 : raised && !action ? 1 : LOWERED_PITCH_SHARE;
    this.pitchShare = lerp(
      this.pitchShare,
      share,
      parameters.kick > 0 ? 1 : easing(PITCH_PER_SECOND, parameters.seconds),
    );
    this.pitch.pitch = parameters.pitch * this.pitchShare;
    this.twist.yaw = parameters.rescue === 'none' ? parameters.yaw : 0;
  }

  private react({ kick, hurt, switched, landing, turning, crouching }: AnimationParameters, alive: boolean): void {
    const { additive } = this;

    if (kick > 0) this.playOnce('fire', kick);
    if (hurt && alive) this.playOnce('hit', 1);
    if (switched) this.playOnce('draw', 1);
    if (landing > 0 && !crouching) this.playOnce('land', clamp(landing / HARD_LANDING, 0, 1));

    if (turning && alive) additive.shuffle.play('shuffle', PLAY.raise);
    else additive.shuffle.stop(PLAY.raise.fade);
  }

  private playOnce(clip: keyof SoldierAnimation['additive'], weight: number): void {
    this.additive[clip].weight = weight;
    this.additive[clip].play(clip, PLAY.oneShot);
  }
}
