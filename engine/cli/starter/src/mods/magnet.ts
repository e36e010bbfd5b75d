// A mod: gems drift to the player. Switch it on in the workbench, or with ?mods=magnet. Every file here is found.

import { defineMod, defineSystem, Transform, Vec3 } from 'retake-engine';
import { Gem, Player } from '../rules.ts';

const REACH = 6;

const attraction = defineSystem('attraction', ({ world, dt }) => {
  const target = world.get(world.first(Player), Transform).position;

  for (const gem of world.query(Gem)) {
    const { position } = world.get(gem, Transform);
    if (Vec3.distance(position, target) < REACH) Vec3.lerp(position, position, target, 2 * dt);
    world.set(gem, Transform, { position });
  }
});

export const magnet = defineMod('magnet', { about: 'Gems drift to the player', add: { act: [attraction] } });
