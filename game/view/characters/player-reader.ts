// Reads a player from the world, decides which way its body faces, and fills in its animation parameters.

import { clamp, type Entity, lerp, Quat, type ReadonlyWorld, toTicks, Vec3, wrapAngle } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Character } from 'retake-engine/physics';
import { Hurt, isAlive } from '../../sim/damage.ts';
import { Downed } from '../../sim/player/downed.ts';
import { Landed } from '../../sim/player/movement.ts';
import { Aim, Player } from '../../sim/player/player.ts';
import { Arms, heldWeapon, kindOfWeapon, Switched } from '../../sim/weapons/arms.ts';
import { GrenadeTuning } from '../../sim/weapons/grenades.ts';
import { MeleeTuning } from '../../sim/weapons/melee.ts';
import { Fired } from '../../sim/weapons/shooting.ts';
import { easing } from '../easing.ts';
import { doneBy } from '../team/actors.ts';
import { patientOf } from '../team/rescue.ts';
import { lookOf } from '../team/viewpoint.ts';
import { AnimationParameters } from './player-animation.ts';

/** The gun stays at the shoulder this long after a shot. */
const RAISED_SECONDS = 1.6;
/** Longer than the gap between two shots of any gun. */
const KNEEL_AFTER_SECONDS = 1;
/** Leaving the ground for less than this, as off a kerb, does not break the stride. */
const AIRBORNE_SECONDS = 0.12;
const LEAST_JUMP_SPEED = 2;
const LEAST_MOVING_SPEED = 0.3;
/** Radians of twist at the waist: standing feet start to follow at `starts` and rest again at `ends`. */
const TWIST = { starts: 0.6, ends: 0.06, most: 0.95 };
const TURN_PER_SECOND = { moving: 18, standing: 9 };
/** The rules change velocity within a few ticks. Legs take a little longer. */
const VELOCITY_PER_SECOND = 22;
/** The degrees of recoil that make a kick of 1. */
const RIFLE_RECOIL = 0.55;

export class PlayerReader {
  readonly parameters = new AnimationParameters();
  /** The way that the hips face, in radians. */
  yaw = 0;

  private sinceShot = Infinity;
  private sinceGround = 0;
  private started = false;

  read(context: FrameContext, player: Entity): void {
    const { world, frameSeconds } = context;

    this.parameters.seconds = frameSeconds;
    this.readEvents(context, player);
    this.readAction(context, player);

    const patient = this.hasHandsFree(world, player) ? patientOf(world, player) : 0;
    this.parameters.rescue = world.has(player, Downed) ? 'downed' : patient ? 'reviving' : 'none';

    if (patient) this.face(context, player, patient);
    else if (isAlive(world, player) || !this.started) this.turn(context, player);
    this.readMotion(context, player);
    this.started = true;
  }

  private readEvents({ world, events, frameSeconds }: FrameContext, player: Entity): void {
    const { parameters } = this;
    const fired = doneBy(world, player, events(Fired)).length > 0;

    this.sinceShot = fired ? 0 : this.sinceShot + frameSeconds;
    parameters.kick = fired ? Math.sqrt(gunNumbers(world, player).recoil / RIFLE_RECOIL) : 0;
    parameters.landing = doneBy(world, player, events(Landed))[0]?.speed ?? 0;
    parameters.switched = doneBy(world, player, events(Switched)).length > 0;
    parameters.hurt = false;

    for (const { target, killed, direction: push } of events(Hurt)) {
      if (target !== player) continue;

      const fromBehind = Vec3.dot(push, Vec3.forward(this.yaw)) > 0;
      parameters.hurt = true;
      if (killed && fromBehind && !world.has(player, Downed)) parameters.death = 'forward';
    }

    if (isAlive(world, player)) parameters.death = 'none';
    else if (parameters.death === 'none') parameters.death = 'back';
  }

  /** One who revives may move and shoot meanwhile, and kneels only while doing neither. */
  private hasHandsFree(world: ReadonlyWorld, player: Entity): boolean {
    const isStill = Vec3.length(world.store(Character).velocity.get(player)) < LEAST_MOVING_SPEED;
    const isAiming = this.sinceShot < KNEEL_AFTER_SECONDS || world.store(Aim).zoom[player] > 0;

    return isStill && !isAiming && this.parameters.action === 'none';
  }

  private face({ between, frameSeconds }: FrameContext, player: Entity, patient: Entity): void {
    const [x, , z] = Vec3.difference(between.position(player), between.position(patient));
    const share = this.started ? easing(TURN_PER_SECOND.standing, frameSeconds) : 1;

    this.yaw = wrapAngle(this.yaw + wrapAngle(Math.atan2(x, z) - this.yaw) * share);
  }

  private turn(context: FrameContext, player: Entity): void {
    const { world, between, frameSeconds } = context;
    const { parameters } = this;
    const look = lookOf(context, player);
    const velocity = world.store(Character).velocity.get(player);
    const moving = Vec3.lengthXZ(velocity) > LEAST_MOVING_SPEED;
    const sprinting = moving && world.store(Player).sprinting[player] !== 0;

    const wanted = sprinting ? Math.atan2(-velocity[0], -velocity[2]) : look.yaw;
    const before = this.started ? wrapAngle(wanted - this.yaw) : 0;
    parameters.turning = !moving && Math.abs(before) > (parameters.turning ? TWIST.ends : TWIST.starts);

    const rate = moving ? TURN_PER_SECOND.moving : parameters.turning ? TURN_PER_SECOND.standing : 0;
    const left = clamp(before * (1 - easing(rate, frameSeconds)), -TWIST.most, TWIST.most);
    this.yaw = wrapAngle(wanted - left);

    if (sprinting) this.sinceShot = Infinity;
    parameters.raised = this.sinceShot < RAISED_SECONDS || world.store(Aim).zoom[player] > 0;
    parameters.yaw = left;
    parameters.pitch = look.pitch + between.number(Aim, 'kick', player);
  }

  private readMotion({ world, frameSeconds }: FrameContext, player: Entity): void {
    const { parameters } = this;
    const { velocity, grounded } = world.store(Character);
    const [x, y, z] = Vec3.rotated(velocity.get(player), Quat.euler(-this.yaw));
    const share = this.started ? easing(VELOCITY_PER_SECOND, frameSeconds) : 1;

    parameters.rightwards = lerp(parameters.rightwards, x, share);
    parameters.forwards = lerp(parameters.forwards, -z, share);
    parameters.upwards = y;

    this.sinceGround = grounded[player] ? 0 : y > LEAST_JUMP_SPEED ? Infinity : this.sinceGround + frameSeconds;
    parameters.grounded = this.sinceGround < AIRBORNE_SECONDS;
    parameters.crouching = world.store(Player).crouching[player] !== 0;
  }

  private readAction({ world, alpha }: FrameContext, player: Entity): void {
    const { meleeTicks, throwTicks, reloadTicks, readying } = world.store(Arms);

    if (meleeTicks[player]) this.setAction('melee', meleeTicks[player] - alpha, world.tuning(MeleeTuning).seconds);
    else if (throwTicks[player])
      this.setAction('throw', throwTicks[player] - alpha, world.tuning(GrenadeTuning).throwSeconds);
    else if (readying[player]) this.parameters.action = 'ready';
    else if (reloadTicks[player])
      this.setAction('reload', reloadTicks[player] - alpha, gunNumbers(world, player).reloadSeconds);
    else this.parameters.action = 'none';
  }

  private setAction(action: AnimationParameters['action'], ticksLeft: number, seconds: number): void {
    this.parameters.action = action;
    this.parameters.progress = clamp(1 - ticksLeft / toTicks(seconds), 0, 1);
  }
}

function gunNumbers(world: ReadonlyWorld, player: Entity): { recoil: number; reloadSeconds: number } {
  return world.tuning(kindOfWeapon(world, heldWeapon(world, player)).tuning);
}
