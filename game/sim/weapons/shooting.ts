// The `shooting` system: hitscan fire.

import {
  bool,
  clamp,
  cos,
  defineEvent,
  defineSystem,
  type Entity,
  label,
  labelText,
  type Random,
  type ReadonlyVec3,
  sin,
  type TickContext,
  toTicks,
  u32,
  Vec3,
  vec3,
} from 'retake-engine';
import { applyImpulse } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { Damage, isAlive, Noise } from '../damage.ts';
import { Surface } from '../level/scenery.ts';
import { countForPlayer } from '../match.ts';
import { Aim, Intent, Player } from '../player/player.ts';
import { Arms, heldWeapon, kindOfWeapon, spreadOf, Weapon } from './arms.ts';
import type { WeaponKind } from './kinds.ts';
import { createTrace, type Trace, traceShot } from './trace.ts';

/** The trigger was pulled and the gun went off. */
export const Fired = defineEvent('game.Fired', { player: u32(), weapon: label(), from: vec3(), direction: vec3() });
/** The trigger was pulled on an empty gun. */
export const DryFired = defineEvent('game.DryFired', { player: u32() });
/** Where one pellet ended. `surface` is `flesh`, one of the level's surfaces, or empty for a miss. */
export const Impact = defineEvent('game.Impact', {
  player: u32(),
  weapon: label(),
  point: vec3(),
  normal: vec3(),
  surface: label(),
  entity: u32(),
  /** It got there at once, so its path is drawn now. */
  instant: bool(true),
});

const RADIANS_PER_DEGREE = Math.PI / 180;
const UP: ReadonlyVec3 = [0, 1, 0];

/** A random direction within a cone around `axis`. */
function scatter(axis: ReadonlyVec3, degrees: number, random: Random): Vec3 {
  const off = degrees * RADIANS_PER_DEGREE * Math.sqrt(random.next());
  const around = random.between(0, 2 * Math.PI);
  const across = Vec3.normalized(Vec3.crossProduct(axis, UP));
  const above = Vec3.crossProduct(across, axis);

  const sideways = Vec3.moved(Vec3.scaled(axis, cos(off)), across, sin(off) * cos(around));
  return Vec3.moved(sideways, above, sin(off) * sin(around));
}

/** Does what a pellet does to whatever it met, and says whether that was something that can be hurt. */
export function landPellet(
  { world, emit }: TickContext,
  kind: WeaponKind,
  landed: Trace,
  instant = true,
  player: Entity = world.first(Player),
): boolean {
  const { entity, point, normal, direction, zone } = landed;
  const stats = world.tuning(kind.tuning);
  const surface = zone ? 'flesh' : labelText(world.store(Surface).kind[entity]);

  emit(Impact, { player, weapon: kind.name, point, normal, surface, entity, instant });
  applyImpulse(world, entity, Vec3.scaled(direction, stats.impulse), point);
  if (!isAlive(world, entity)) return false;

  const strength = clamp((stats.range - landed.distance) / Math.max(0.01, stats.range - stats.falloffStart), 0, 1);
  const amount = stats.damage * strength * (zone === 'head' || zone === 'weak' ? stats.criticalFactor : 1);
  const knockback = stats.knockback * strength;
  emit(Damage, {
    target: entity,
    by: player,
    amount,
    point,
    direction,
    zone: zone || 'body',
    knockback,
    cause: kind.name,
  });
  return true;
}

/** Fires if the player wants to and can, calling `launch` with the direction of each pellet. True from it is a hit. */
export function pullTrigger(
  context: TickContext,
  player: Entity,
  launch: (context: TickContext, player: Entity, kind: WeaponKind, direction: ReadonlyVec3) => boolean,
): void {
  const { world, random, emit } = context;
  const { held, pressed } = world.store(Intent);
  const arms = world.store(Arms);
  const busy =
    arms.cooldownTicks[player] || arms.reloadTicks[player] || arms.meleeTicks[player] || arms.throwTicks[player];
  if (busy || arms.readying[player] || !(held[player] & Actions.fire)) return;

  const weapon = heldWeapon(world, player);
  const { loaded } = world.store(Weapon);
  if (loaded[weapon] === 0) {
    if (pressed[player] & Actions.fire) emit(DryFired, { player });
    return;
  }

  const kind = kindOfWeapon(world, weapon);
  const stats = world.tuning(kind.tuning);
  const aim = world.store(Aim);
  const spread = spreadOf(world, player);
  const muzzle = aim.muzzle.get(player);
  const direction = aim.direction.get(player);
  emit(Fired, { player, weapon: kind.name, from: muzzle, direction });
  emit(Noise, { position: muzzle, radius: stats.loudness, by: player });

  let hit = false;
  for (let pellet = 0; pellet < stats.pellets; pellet++) {
    hit = launch(context, player, kind, scatter(direction, spread, random)) || hit;
  }
  countForPlayer(world, player, 'shots');
  if (hit) countForPlayer(world, player, 'hits');

  loaded[weapon]--;
  arms.cooldownTicks[player] = toTicks(1 / stats.shotsPerSecond);
  arms.bloom[player] += stats.bloom;
  aim.kick[player] += stats.recoil * RADIANS_PER_DEGREE;
}

function hitscan(context: TickContext, player: Entity, kind: WeaponKind, direction: ReadonlyVec3): boolean {
  const trace = createTrace();
  traceShot(context.world, player, direction, context.world.tuning(kind.tuning).range, trace);
  return landPellet(context, kind, trace, true, player);
}

export const shooting = defineSystem('shooting', (context) => {
  for (const player of context.world.query(Arms)) pullTrigger(context, player, hitscan);
});
