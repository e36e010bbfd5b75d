// What each player carries, and the `handling` system: switching and reloading.

import {
  bool,
  defineComponent,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  label,
  lerp,
  type ReadonlyWorld,
  ref,
  toTicks,
  u8,
  u16,
  u32,
  Vec3,
  type World,
} from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { isDark } from '../dark/darkness.ts';
import { Owner, setOwner } from '../owner.ts';
import { Aim, Intent, MoveTuning, Player } from '../player/player.ts';
import { FLARE_GUN, WEAPONS, type WeaponKind, weaponKind } from './kinds.ts';

/** One entity for each gun that a player carries. Its `Owner` says who. */
export const Weapon = defineComponent('game.Weapon', { kind: label(), loaded: u16(), reserve: u16() });

export const Arms = defineComponent('game.Arms', {
  held: ref(),
  /** Ticks until the gun can fire. */
  cooldownTicks: u16(),
  /** Ticks left of a reload, a shove and a throw; 0 when there is none. */
  reloadTicks: u16(),
  meleeTicks: u16(),
  throwTicks: u16(),
  bloom: f32(0, { unit: '°' }),
  grenades: u8(),
  /** A grenade is in hand, to be thrown when the button is let go. */
  readying: bool(),
});

export const ArmsTuning = defineTuning('game.Arms', {
  switchSeconds: f32(0.25, { min: 0, max: 2, unit: 's' }),
  /** The share of the bloom that dies away each tick. */
  bloomRecovery: f32(0.05, { min: 0, max: 1 }),
  aimedSpread: f32(0.5, { min: 0, max: 1, unit: '×' }),
  crouchedSpread: f32(0.75, { min: 0, max: 1, unit: '×' }),
  startingGrenades: f32(2, { min: 0, max: 99 }),
  mostGrenades: f32(4, { min: 0, max: 99 }),
});

export const ReloadStarted = defineEvent('game.ReloadStarted', { player: u32(), weapon: label() });
export const Reloaded = defineEvent('game.Reloaded', { player: u32(), weapon: label() });
export const Switched = defineEvent('game.Switched', { player: u32(), weapon: label() });

/** The guns that each player of this match carries. */
export function issuedWeapons(world: ReadonlyWorld): readonly WeaponKind[] {
  return isDark(world) ? [...WEAPONS, FLARE_GUN] : WEAPONS;
}

/** A player's guns, in the order of `issuedWeapons`. One that a mod has spawned with no `Owner` is the first player's. */
export function weaponsOf(world: ReadonlyWorld, player: Entity): Entity[] {
  const owners = world.store(Owner).player;
  const first = world.ref(world.first(Player));
  const carried: Entity[] = [];

  for (const weapon of world.query(Weapon)) if ((owners[weapon] || first) === world.ref(player)) carried.push(weapon);
  return carried;
}

/** The gun in the player's hands. */
export function heldWeapon(world: ReadonlyWorld, player: Entity): Entity {
  return world.resolve(world.store(Arms).held[player]);
}

export function kindOfWeapon(world: ReadonlyWorld, weapon: Entity): WeaponKind {
  return weaponKind(world.store(Weapon).kind[weapon]);
}

/** Those of a player's guns that a box of ammunition fills. */
export function firearmsOf(world: ReadonlyWorld, player: Entity): Entity[] {
  return weaponsOf(world, player).filter((weapon) => kindOfWeapon(world, weapon) !== FLARE_GUN);
}

/** 0 for a player who has none. */
export function flareGunOf(world: ReadonlyWorld, player: Entity): Entity {
  return weaponsOf(world, player).find((weapon) => kindOfWeapon(world, weapon) === FLARE_GUN) ?? 0;
}

/** Half the angle, in degrees, of the cone in which the next shot will fall. The crosshair shows it. */
export function spreadOf(world: ReadonlyWorld, player: Entity): number {
  const stats = world.tuning(kindOfWeapon(world, heldWeapon(world, player)).tuning);
  const { aimedSpread, crouchedSpread } = world.tuning(ArmsTuning);
  const { velocity } = world.store(Character);

  const speed = Vec3.length(velocity.get(player));
  const pace = Math.min(1.5, speed / Math.max(1, world.tuning(MoveTuning).runSpeed));
  const steadiness =
    lerp(1, aimedSpread, world.store(Aim).zoom[player]) * (world.store(Player).crouching[player] ? crouchedSpread : 1);

  return stats.spread + (world.store(Arms).bloom[player] + stats.moveSpread * pace) * steadiness;
}

export function giveArms(world: World, player: Entity): void {
  const kinds = issuedWeapons(world);
  // Ids are reused in any order, and a query lists them in ascending order.
  const guns = kinds.map(() => world.spawn()).sort((first, second) => first - second);

  for (const [index, gun] of guns.entries()) {
    world.add(gun, Weapon, { kind: kinds[index].name });
    setOwner(world, gun, player);
  }
  world.add(player, Arms, { held: world.ref(guns[0]) });
  restock(world, player);
}

/** Brings ammunition and grenades up to what a match starts with. */
export function restock(world: World, player: Entity): void {
  const { loaded, reserve } = world.store(Weapon);
  const { grenades, reloadTicks } = world.store(Arms);

  for (const weapon of weaponsOf(world, player)) {
    const stats = world.tuning(kindOfWeapon(world, weapon).tuning);
    loaded[weapon] = stats.magazine;
    reserve[weapon] = Math.max(reserve[weapon], stats.reserve / 2);
  }
  grenades[player] = Math.max(grenades[player], world.tuning(ArmsTuning).startingGrenades);
  reloadTicks[player] = 0;
}

function chosenWeapon(world: World, player: Entity, held: Entity, pressed: number): Entity {
  if (!pressed) return held;
  const carried = weaponsOf(world, player);

  if (pressed & Actions.weapon1) return carried[0];
  if (pressed & Actions.weapon2) return carried[1] ?? held;
  if (pressed & Actions.flareGun) return flareGunOf(world, player) || held;
  if (pressed & Actions.nextWeapon) return carried[(carried.indexOf(held) + 1) % carried.length];
  return held;
}

export const handling = defineSystem('handling', ({ world, emit }) => {
  const tuning = world.tuning(ArmsTuning);
  const arms = world.store(Arms);
  const { loaded, reserve } = world.store(Weapon);

  for (const player of world.query(Arms)) {
    const pressed = world.store(Intent).pressed[player];
    const before = heldWeapon(world, player);
    const weapon = chosenWeapon(world, player, before, pressed);
    const kind = kindOfWeapon(world, weapon);
    const { magazine, reloadSeconds } = world.tuning(kind.tuning);
    const missing = Math.max(0, Math.min(Math.floor(magazine) - loaded[weapon], reserve[weapon]));

    arms.bloom[player] *= 1 - tuning.bloomRecovery;
    if (arms.cooldownTicks[player] > 0) arms.cooldownTicks[player]--;

    if (weapon !== before) {
      world.set(player, Arms, {
        held: world.ref(weapon),
        reloadTicks: 0,
        cooldownTicks: toTicks(tuning.switchSeconds),
      });
      emit(Switched, { player, weapon: kind.name });
    } else if (arms.reloadTicks[player] > 0) {
      if (--arms.reloadTicks[player] > 0) continue;

      loaded[weapon] += missing;
      reserve[weapon] -= missing;
      emit(Reloaded, { player, weapon: kind.name });
    } else if (missing > 0 && (pressed & Actions.reload || (loaded[weapon] === 0 && !arms.cooldownTicks[player]))) {
      arms.reloadTicks[player] = toTicks(reloadSeconds);
      emit(ReloadStarted, { player, weapon: kind.name });
    }
  }
});
