// How the bot fights: turning the view as a person would, and choosing between guns, grenade and shove.

import {
  atan2,
  type Command,
  clamp,
  dequantiseAngle,
  hypot,
  quantisePitch,
  quantiseYaw,
  type ReadonlyVec3,
  type ReadonlyWorld,
  sin,
  TICKS_PER_SECOND,
  Transform,
  Vec3,
  wrapAngle,
} from 'retake-engine';
import { Actions } from '../actions.ts';
import { wantsFlareGun } from '../dark/bot-flares.ts';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { Arms, flareGunOf, heldWeapon, kindOfWeapon, Weapon, weaponsOf } from '../weapons/arms.ts';
import { Fuse } from '../weapons/explosions.ts';
import { BotTuning, type Outlook } from './outlook.ts';
import type { Target } from './targets.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Lengths are in metres. It fires when it believes that it is this near the target. */
const FIRING_SLACK = 0.6;
/** It draws the shotgun within the first distance and the rifle beyond the second. */
const SHOTGUN = { draw: 4.5, stow: 9 };
const SIGHTS_RANGE = 11;
const SHOVE_RANGE = 1.6;
/** A grenade is for this many enemies within `cluster` of a target at a safe distance. */
const GRENADE = { enemies: 4, cluster: 4, nearest: 9, furthest: 17 };
/** With nothing to shoot, it reloads below this share of a magazine. */
const TOP_UP_SHARE = 0.6;
/** Seconds between the seats' unsteady hands, so that they do not sway as one. */
const SEAT_PHASE = 17;

/** Turns the view part of the way to a point, and returns the angle, in radians, that it believes it is off by. */
export function turnTowards(command: Command, world: ReadonlyWorld, outlook: Outlook, point: ReadonlyVec3): number {
  const { turnSpeed, tracking, wobble } = world.tuning(BotTuning);
  const seconds = world.tick / TICKS_PER_SECOND + ((world.seed + outlook.seat * SEAT_PHASE) % 100);
  const sway = wobble * RADIANS_PER_DEGREE;
  const [x, y, z] = Vec3.difference(point, outlook.eye);

  // Waves whose periods share no factor look like an unsteady hand.
  const yaw = atan2(-x, -z) + sway * (0.7 * sin(seconds * 2.3) + 0.5 * sin(seconds * 5.9));
  const pitch = atan2(y, hypot(x, z)) + sway * (0.6 * sin(seconds * 1.7) + 0.3 * sin(seconds * 7.1));
  const yawError = wrapAngle(yaw - dequantiseAngle(command.yaw));
  const pitchError = pitch - dequantiseAngle(command.pitch);

  const most = (turnSpeed * RADIANS_PER_DEGREE) / TICKS_PER_SECOND;
  command.yaw = quantiseYaw(dequantiseAngle(command.yaw) + clamp(yawError * tracking, -most, most));
  command.pitch = quantisePitch(dequantiseAngle(command.pitch) + clamp(pitchError * tracking, -most, most));
  return hypot(yawError, pitchError);
}

function isLow(world: ReadonlyWorld, gun: number): boolean {
  const { loaded, reserve } = world.store(Weapon);
  return reserve[gun] > 0 && loaded[gun] < world.tuning(kindOfWeapon(world, gun).tuning).magazine * TOP_UP_SHARE;
}

function chooseGun(command: Command, world: ReadonlyWorld, outlook: Outlook, target?: Target): void {
  const { loaded, reserve } = world.store(Weapon);
  const guns = weaponsOf(world, outlook.player);
  const rifle = guns[0];
  const shotgun = guns[1] ?? rifle;
  const held = heldWeapon(world, outlook.player);
  const isNear = target !== undefined && target.distance < SHOTGUN.draw;
  const isFar = target === undefined || target.distance > SHOTGUN.stow;

  let wanted = isNear && loaded[shotgun] > 0 ? shotgun : held === shotgun ? shotgun : rifle;
  if (isFar || (loaded[shotgun] === 0 && loaded[rifle] > 0)) wanted = rifle;

  // With nothing to shoot, it reloads the other gun too.
  if (!target && !isLow(world, rifle) && isLow(world, shotgun)) wanted = shotgun;
  if (loaded[wanted] + reserve[wanted] === 0) wanted = loaded[rifle] + reserve[rifle] > 0 ? rifle : shotgun;

  if (wanted !== held) command.pressed |= wanted === rifle ? Actions.weapon1 : Actions.weapon2;
  else if (!target && isLow(world, held)) command.pressed |= Actions.reload;
}

function wantsGrenade(world: ReadonlyWorld, outlook: Outlook, { point, distance }: Target): boolean {
  if (distance < GRENADE.nearest || distance > GRENADE.furthest || world.first(Fuse)) return false;

  const { position } = world.store(Transform);
  const near = outlook.enemies.filter(({ entity }) => Vec3.distance(position.get(entity), point) < GRENADE.cluster);
  return near.length >= GRENADE.enemies;
}

function wantsShove(world: ReadonlyWorld, outlook: Outlook): boolean {
  if (outlook.closest > SHOVE_RANGE) return false;

  const enemy = outlook.enemies[0].entity;
  const { state, stateTicks, stateLength } = world.store(Enemy);
  const { loaded } = world.store(Weapon);
  const seenComing = state[enemy] === EnemyState.windUp && stateTicks[enemy] > stateLength[enemy] * 0.6;
  const toEnemy = Vec3.difference(world.store(Transform).position.get(enemy), outlook.feet);

  return Vec3.dot(toEnemy, outlook.view) > 0.5 && (seenComing || loaded[heldWeapon(world, outlook.player)] === 0);
}

export function useArms(
  command: Command,
  world: ReadonlyWorld,
  outlook: Outlook,
  target: Target | undefined,
  aimError: number,
): void {
  const { grenades, readying } = world.store(Arms);
  if (!wantsFlareGun(world, outlook, target)) chooseGun(command, world, outlook, target);
  else if (heldWeapon(world, outlook.player) !== flareGunOf(world, outlook.player)) command.pressed |= Actions.flareGun;
  if (wantsShove(world, outlook)) command.pressed |= Actions.melee;
  if (!target) return;

  if (target.distance > SIGHTS_RANGE && outlook.closest > SIGHTS_RANGE / 2) command.held |= Actions.aim;
  if (aimError * target.distance > FIRING_SLACK) return;

  // A grenade leaves the hand when the button is let go, a tick later.
  const armed = grenades[outlook.player] > 0 && !readying[outlook.player];
  command.held |= armed && wantsGrenade(world, outlook, target) ? Actions.grenade : Actions.fire;
}
