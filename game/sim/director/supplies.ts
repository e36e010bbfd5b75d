// The `supplies` system: the dead drop what the player is short of, so that a run is never lost to an empty gun alone.

import { defineSystem, defineTuning, f32, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { Health, Hurt } from '../damage.ts';
import { Enemy } from '../enemies/enemy.ts';
import { Pickup, type PickupKind, spawnPickup } from '../pickups.ts';
import { Player } from '../player/player.ts';
import { kindOfWeapon, Weapon } from '../weapons/arms.ts';

export const SupplyTuning = defineTuning('game.Supplies', {
  /** Below this share of the most that can be carried, a kill may drop more. */
  short: f32(0.35, { min: 0, max: 1 }),
  /** The chances for each kill. */
  ammoChance: f32(0.25, { min: 0, max: 1 }),
  healthChance: f32(0.08, { min: 0, max: 1 }),
  /** Nothing falls while another drop lies this near the player, and drops further off are then taken away. */
  apart: f32(25, { min: 0, max: 200, unit: 'm' }),
});

/** The player's spare rounds as a share of the most, averaged over the guns. */
export function ammoShare(world: ReadonlyWorld): number {
  const weapons = world.query(Weapon);
  let sum = 0;

  for (const weapon of weapons) {
    const most = world.tuning(kindOfWeapon(world, weapon).tuning).reserve;
    sum += most > 0 ? world.store(Weapon).reserve[weapon] / most : 1;
  }
  return sum / weapons.length;
}

export function healthShare(world: ReadonlyWorld): number {
  const { current, full } = world.store(Health);
  return current[world.first(Player)] / full[world.first(Player)];
}

export const supplies = defineSystem('supplies', ({ world, events, random }) => {
  const { short, ammoChance, healthChance, apart } = world.tuning(SupplyTuning);
  const { position } = world.store(Transform);
  const { dropped } = world.store(Pickup);

  for (const { target, killed } of events(Hurt)) {
    if (!killed || !world.has(target, Enemy)) continue;

    let kind: PickupKind;
    if (ammoShare(world) < short && random.next() < ammoChance) kind = 'ammo';
    else if (healthShare(world) < short && random.next() < healthChance) kind = 'health';
    else continue;

    const playerAt = position.get(world.first(Player));
    const drops = [...world.query(Pickup)].filter((pickup) => dropped[pickup]);
    if (drops.some((drop) => Vec3.distance(playerAt, position.get(drop)) < apart)) return;

    for (const drop of drops) world.despawn(drop);
    if (world.hasRoom()) spawnPickup(world, kind, position.get(target), true);
  }
});
