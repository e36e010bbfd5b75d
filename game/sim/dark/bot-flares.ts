// What the bot knows of the dark. Its torch follows its aim, so it only has to listen for stalkers and use its flares.

import { type Entity, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import type { Outlook } from '../bot/outlook.ts';
import type { Target } from '../bot/targets.ts';
import { flareGunOf, heldWeapon, Weapon } from '../weapons/arms.ts';
import { Flare } from './flares.ts';
import { Stalker } from './stalker.ts';

/** Lengths are in metres. A flare is for a target between these distances. */
const FLARE_RANGE = { nearest: 5, furthest: 22 };
/** It is worth one for this many hidden stalkers, or for this many enemies within `cluster` of the target. */
const WORTH = { stalkers: 2, enemies: 5, cluster: 5 };
/** It fires no other while one burns this near. */
const BURNING_RANGE = 26;
/** It reloads the flare gun with no enemy this near. */
const SAFE_DISTANCE = 12;

function isWorthAFlare(world: ReadonlyWorld, { feet, enemies, closest }: Outlook, target: Target): boolean {
  if (closest < FLARE_RANGE.nearest || target.distance > FLARE_RANGE.furthest) return false;

  const { position } = world.store(Transform);
  for (const flare of world.query(Flare)) if (Vec3.distance(position.get(flare), feet) < BURNING_RANGE) return false;

  const hidden = enemies.filter(({ entity }) => world.has(entity, Stalker) && !world.store(Stalker).isDazzled[entity]);
  const near = enemies.filter(({ entity }) => Vec3.distance(position.get(entity), target.point) < WORTH.cluster);
  return hidden.length >= WORTH.stalkers || near.length >= WORTH.enemies;
}

/** Whether the flare gun should be in its hands, to fire or to reload. Once drawn it is fired, so the bot cannot dither. */
export function wantsFlareGun(world: ReadonlyWorld, outlook: Outlook, target: Target | undefined): boolean {
  const gun: Entity = flareGunOf(world, outlook.player);
  if (!gun) return false;

  const { loaded, reserve } = world.get(gun, Weapon);
  if (loaded === 0) return reserve > 0 && !target && outlook.closest > SAFE_DISTANCE;
  return target !== undefined && (heldWeapon(world, outlook.player) === gun || isWorthAFlare(world, outlook, target));
}
