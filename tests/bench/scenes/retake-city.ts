// The city as the game draws it: merged into one model.

import { Appearance, Transform } from 'retake-engine';
import { loadModel, mergeModels } from 'retake-engine/render';
import { placeCity } from './city-placements.ts';
import type { RetakeScene } from './retake.ts';

export const scene: RetakeScene = {
  spawn(world) {
    const city = world.spawn();
    world.add(city, Transform);
    world.add(city, Appearance, { model: 'city' });
  },

  async load(models) {
    models.set('city', mergeModels(await placeCity(loadModel)));
  },
};
