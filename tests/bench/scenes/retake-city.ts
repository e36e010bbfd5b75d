// The city as the game draws it: merged into one model.

import { Appearance, Transform } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { loadModel, mergeModels } from 'retake-engine/render';
import { placeCity } from './city-placements.ts';
import { CAR_FILE, CLOUD_COVER, FOG_FALLOFF_HEIGHT, momentAt } from './city-walk.ts';
import type { RetakeScene } from './retake.ts';

const walk = defineFrameSystem('walk', ({ world, scene, models }) => {
  const { eye, yaw, car } = momentAt(world.tick);

  scene.camera.position.set(eye);
  scene.camera.rotation.set([0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)]);
  scene.environment.sky.cloudCover = CLOUD_COVER;
  scene.environment.fog.falloffHeight = FOG_FALLOFF_HEIGHT;
  scene.instances.add(models.id('car'), car);
});

export const scene: RetakeScene = {
  extract: [walk],

  spawn(world) {
    const city = world.spawn();
    world.add(city, Transform);
    world.add(city, Appearance, { model: 'city' });
  },

  async load(models) {
    models.set('city', mergeModels(await placeCity(loadModel)));
    models.set('car', await loadModel(CAR_FILE));
  },
};
