// The `pickups` system: supplies that players walk over. Each seat has its own share of each, and they come back.

import {
  bool,
  defineComponent,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  label,
  labelText,
  type ReadonlyVec3,
  type ReadonlyWorld,
  seatOf,
  type TickContext,
  Transform,
  toTicks,
  u8,
  u16,
  u32,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { Health } from './damage.ts';
import type { PICKUP_KINDS } from './level/markers.ts';
import { standingPlayers } from './player/team.ts';
import { Arms, ArmsTuning, firearmsOf, flareGunOf, kindOfWeapon, Weapon } from './weapons/arms.ts';

export type PickupKind = (typeof PICKUP_KINDS)[number];

/** Anyone can take it when `returnTicks` is 0. One that an enemy dropped does not come back. */
export const Pickup = defineComponent('game.Pickup', {
  kind: label(),
  /** It counts from when the first player took it. */
  returnTicks: u16(),
  dropped: bool(),
  /** A bit for each seat that can still take it while `returnTicks` runs. */
  leftFor: u8(),
});

const EVERY_SEAT = 0xff;

export const PickupTuning = defineTuning('game.Pickup', {
  reach: f32(1.4, { min: 0.2, max: 10, unit: 'm' }),
  health: f32(50, { min: 0, max: 1000 }),
  /** The share of each gun's reserve that a box of ammunition fills. */
  ammoShare: f32(0.4, { min: 0, max: 1 }),
  grenades: f32(2, { min: 0, max: 20 }),
  flares: f32(2, { min: 0, max: 20 }),
  returnSeconds: f32(45, { min: 1, max: 600, unit: 's' }),
});

export const PickedUp = defineEvent('game.PickedUp', { player: u32(), kind: label(), position: vec3() });

/** Returns whether there was room for any of it. */
function topUp(column: Float32Array | Uint16Array | Uint8Array, entity: Entity, amount: number, most: number): boolean {
  const before = column[entity];
  if (before < most) column[entity] = Math.min(most, before + amount);
  return column[entity] > before;
}

/** Each returns whether the player had room for it. */
const GIVE: Record<PickupKind, (world: World, player: Entity) => boolean> = {
  health(world: World, player: Entity): boolean {
    const { current, full } = world.store(Health);
    return topUp(current, player, world.tuning(PickupTuning).health, full[player]);
  },

  grenades(world: World, player: Entity): boolean {
    const { mostGrenades } = world.tuning(ArmsTuning);
    return topUp(world.store(Arms).grenades, player, world.tuning(PickupTuning).grenades, mostGrenades);
  },

  flares(world: World, player: Entity): boolean {
    const gun = flareGunOf(world, player);
    if (!gun) return false;

    const { reserve } = world.tuning(kindOfWeapon(world, gun).tuning);
    return topUp(world.store(Weapon).reserve, gun, world.tuning(PickupTuning).flares, reserve);
  },

  ammo(world: World, player: Entity): boolean {
    let taken = false;
    for (const weapon of firearmsOf(world, player)) {
      const { reserve } = world.tuning(kindOfWeapon(world, weapon).tuning);
      taken =
        topUp(world.store(Weapon).reserve, weapon, reserve * world.tuning(PickupTuning).ammoShare, reserve) || taken;
    }
    return taken;
  },
};

export function spawnPickup(world: World, kind: PickupKind, position: ReadonlyVec3, dropped = false): void {
  const pickup = world.spawn();
  world.add(pickup, Transform, { position });
  world.add(pickup, Pickup, { kind, dropped });
}

/** Whether a pickup is there for this player. */
export function canTake(world: ReadonlyWorld, pickup: Entity, player: Entity): boolean {
  const { returnTicks, leftFor } = world.store(Pickup);
  return returnTicks[pickup] === 0 || (leftFor[pickup] & (1 << seatOf(world, player))) !== 0;
}

function offer({ world, seats, emit }: TickContext, pickup: Entity, player: Entity): void {
  const { kind, returnTicks, dropped, leftFor } = world.store(Pickup);
  const name = labelText(kind[pickup]) as PickupKind;
  if (!canTake(world, pickup, player) || !GIVE[name](world, player)) return;

  if (returnTicks[pickup] === 0) {
    returnTicks[pickup] = toTicks(world.tuning(PickupTuning).returnSeconds);
    leftFor[pickup] = EVERY_SEAT;
  }
  leftFor[pickup] &= ~(1 << seatOf(world, player));

  if (dropped[pickup] && !seats.some((seat) => leftFor[pickup] & (1 << seat))) world.despawn(pickup);
  emit(PickedUp, { player, kind: name, position: world.store(Transform).position.get(pickup) });
}

export const pickups = defineSystem('pickups', (context) => {
  const { world } = context;
  const { reach } = world.tuning(PickupTuning);
  const { returnTicks, dropped } = world.store(Pickup);
  const { position } = world.store(Transform);
  const takers = standingPlayers(world).map((player) => ({ player, feet: position.get(player) }));

  for (const pickup of world.query(Pickup)) {
    if (returnTicks[pickup] > 0 && --returnTicks[pickup] === 0 && dropped[pickup]) {
      world.despawn(pickup);
      continue;
    }

    const place = position.get(pickup);
    for (const { player, feet } of takers) if (Vec3.distance(feet, place) <= reach) offer(context, pickup, player);
  }
});
