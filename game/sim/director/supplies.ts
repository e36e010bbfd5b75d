// The `supplies` system: the dead drop what a player is short of, so that a run is never lost to an empty gun alone.

import { defineSystem, defineTuning, type Entity, f32, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { Health, Hurt } from '../damage.ts';
import { Enemy } from '../enemies/enemy.ts';
import { canTake, Pickup, type PickupKind, spawnPickup } from '../pickups.ts';
import { Player } from '../player/player.ts';
import { standingPlayers } from '../player/team.ts';
import { firearmsOf, kindOfWeapon, Weapon } from '../weapons/arms.ts';

export const SupplyTuning = defineTuning('game.Supplies', {
  /** Below this share of the most that can be carried, a kill may drop more. */
  short: f32(0.35, { min: 0, max: 1 }),
  /** The chances for each kill. */
  ammoChance: f32(0.25, { min: 0, max: 1 }),
  healthChance: f32(0.08, { min: 0, max: 1 }),
  /** Nothing falls while another drop lies this near the player in need. Drops further off from everyone are then taken away. */
  apart: f32(25, { min: 0, max: 200, unit: 'm' }),
});

/** A player's spare rounds as a share of the most, averaged over the guns but for the flare gun. */
export function ammoShare(world: ReadonlyWorld, player: Entity = world.first(Player)): number {
  const weapons = firearmsOf(world, player);
  let sum = 0;

  for (const weapon of weapons) {
    const most = world.tuning(kindOfWeapon(world, weapon).tuning).reserve;
    sum += most > 0 ? world.store(Weapon).reserve[weapon] / most : 1;
  }
  return sum / weapons.length;
}

export function healthShare(world: ReadonlyWorld, player: Entity = world.first(Player)): number {
  const { current, full } = world.store(Health);
  return current[player] / full[player];
}

export const supplies = defineSystem('supplies', ({ world, events, random }) => {
  const { short, ammoChance, healthChance, apart } = world.tuning(SupplyTuning);
  const { position } = world.store(Transform);
  const { dropped } = world.store(Pickup);

  for (const { target, killed } of events(Hurt)) {
    if (!killed || !world.has(target, Enemy)) continue;

    const players = standingPlayers(world);
    const shortOfAmmo = players.find((player) => ammoShare(world, player) < short);
    const shortOfHealth = players.find((player) => healthShare(world, player) < short);

    let kind: PickupKind;
    if (shortOfAmmo && random.next() < ammoChance) kind = 'ammo';
    else if (shortOfHealth && random.next() < healthChance) kind = 'health';
    else continue;

    const inNeed = (kind === 'ammo' ? shortOfAmmo : shortOfHealth) ?? 0;
    const drops = [...world.query(Pickup)].filter((pickup) => dropped[pickup]);
    const liesBy = (drop: Entity, player: Entity): boolean =>
      canTake(world, drop, player) && Vec3.distance(position.get(player), position.get(drop)) < apart;
    if (drops.some((drop) => liesBy(drop, inNeed))) return;

    for (const drop of drops) if (!players.some((player) => liesBy(drop, player))) world.despawn(drop);
    if (world.hasRoom()) spawnPickup(world, kind, position.get(target), true);
  }
});
