// Top-down play. The player only turns: the gun finds its own height, at the nearest enemy on its line.

import { atan2, defineMod, defineSystem, type Entity, retune, Transform, Vec3, type World } from 'retake-engine';
import { Mind } from '../sim/enemies/mind.ts';
import { aiming } from '../sim/player/aiming.ts';
import { Aim, CameraTuning, Intent } from '../sim/player/player.ts';

/** In metres: how far the gun looks ahead and to the side, and where on an enemy it aims. */
const REACH = { ahead: 30, aside: 1 };
const CHEST_HEIGHT = 1.1;

function findPitch(world: World, player: Entity): number {
  const { position } = world.store(Transform);
  const ahead = Vec3.forward(world.store(Intent).yaw[player]);
  const origin = world.store(Aim).origin.get(player);
  let nearest = REACH.ahead;
  let pitch = 0;

  for (const enemy of world.query(Mind)) {
    const gap = Vec3.difference(position.get(enemy), origin);
    const along = Vec3.dot(gap, ahead);
    const aside = Math.abs(Vec3.crossProduct(gap, ahead)[1]);
    if (along <= 0 || along >= nearest || aside > REACH.aside) continue;

    nearest = along;
    pitch = atan2(gap[1] + CHEST_HEIGHT, along);
  }
  return pitch;
}

const levelAiming = defineSystem('levelAiming', (context) => {
  const { world } = context;

  for (const player of world.query(Aim)) {
    world.store(Intent).pitch[player] = findPitch(world, player);
    world.store(Aim).kick[player] = 0;
  }
  aiming.run(context);
});

export const mod = defineMod('top-down', {
  about: 'Seen from above; the gun finds its own height',
  replace: { aiming: levelAiming },
  // Low enough for a level shot to meet a barrel.
  tuning: [retune(CameraTuning, { shoulder: 0, pivotHeight: 0.85 })],
});
