// The `pickups` system: supplies that the player walks over. They come back after a while.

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
  Transform,
  toTicks,
  u16,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { Health, isAlive } from './damage.ts';
import type { PICKUP_KINDS } from './level/schema.ts';
import { Player } from './player/player.ts';
import { Arms, ArmsTuning, kindOfWeapon, Weapon } from './weapons/arms.ts';

export type PickupKind = (typeof PICKUP_KINDS)[number];

/** It can be taken when `returnTicks` is 0. One that an enemy dropped does not come back. */
export const Pickup = defineComponent('game.Pickup', { kind: label(), returnTicks: u16(), dropped: bool() });

export const PickupTuning = defineTuning('game.Pickup', {
  reach: f32(1.4, { min: 0.2, max: 10, unit: 'm' }),
  health: f32(50, { min: 0, max: 1000 }),
  /** The share of each gun's reserve that a box of ammunition fills. */
  ammoShare: f32(0.4, { min: 0, max: 1 }),
  grenades: f32(2, { min: 0, max: 20 }),
  returnSeconds: f32(45, { min: 1, max: 600, unit: 's' }),
});

export const PickedUp = defineEvent('game.PickedUp', { kind: label(), position: vec3() });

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

  ammo(world: World): boolean {
    let taken = false;
    for (const weapon of world.query(Weapon)) {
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

export const pickups = defineSystem('pickups', ({ world, emit }) => {
  const { reach, returnSeconds } = world.tuning(PickupTuning);
  const { kind, returnTicks, dropped } = world.store(Pickup);
  const { position } = world.store(Transform);
  const player = world.first(Player);
  const playerAt = position.get(player);

  for (const pickup of world.query(Pickup)) {
    if (returnTicks[pickup] > 0 && --returnTicks[pickup] > 0) continue;
    if (Vec3.distance(playerAt, position.get(pickup)) > reach || !isAlive(world, player)) continue;

    const name = labelText(kind[pickup]) as PickupKind;
    if (!GIVE[name](world, player)) continue;

    returnTicks[pickup] = toTicks(returnSeconds);
    if (dropped[pickup]) world.despawn(pickup);
    emit(PickedUp, { kind: name, position: position.get(pickup) });
  }
});
