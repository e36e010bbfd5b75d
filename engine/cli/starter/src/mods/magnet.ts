// A mod: gems drift to the players. Switch it on in the workbench, or with ?mods=magnet. Every file here is found.

import { defineMod, defineSystem, Transform, Vec3 } from 'retake-engine';
import { Gem, Player } from '../rules.ts';

const REACH = 6;

const attraction = defineSystem('attraction', ({ world, dt }) => {
  const { position } = world.store(Transform);

  for (const gem of world.query(Gem)) {
    for (const player of world.query(Player)) {
      const [at, target] = [position.get(gem), position.get(player)];
      if (Vec3.distance(at, target) < REACH) position.set(gem, Vec3.mixed(at, target, 2 * dt));
    }
  }
});

export const magnet = defineMod('magnet', { about: 'Gems drift to the player', before: { collecting: [attraction] } });
