// Characters as entities that each hold a clip and a time, drawn the way the game draws its enemies.

import { defineComponent, defineSystem, f32, Quat, Transform, u8, Vec3 } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { loadModel } from 'retake-engine/render';
import type { RetakeScene } from './retake.ts';
import { CHARACTER_FILE, places } from './scenes.ts';

const Playing = defineComponent('bench.Playing', { clip: u8(), seconds: f32() });

const character = await loadModel(CHARACTER_FILE);
const position = Vec3.create();
const rotation = Quat.create();

const play = defineSystem('play', ({ world, dt }) => {
  const { seconds } = world.store(Playing);
  for (const entity of world.query(Playing)) seconds[entity] += dt;
});

const characters = defineFrameSystem('characters', ({ world, between, scene, models }) => {
  const { clip } = world.store(Playing);
  const model = models.id('character');

  for (const entity of world.query(Playing, Transform)) {
    const instance = scene.instances.add(model, between.position(position, entity), between.rotation(rotation, entity));
    scene.instances.setClip(instance, clip[entity], between.number(Playing, 'seconds', entity));
  }
});

export const scene: RetakeScene = {
  tick: () => ({ move: [play] }),
  extract: [characters],

  spawn(world, count) {
    for (const [index, { x, z, phase }] of places(count).entries()) {
      const entity = world.spawn();
      const clip = index % character.clips.length;
      world.add(entity, Transform, { position: [x, 0, z] });
      world.add(entity, Playing, { clip, seconds: phase * character.clips[clip].duration });
    }
  },

  load: (models) => models.set('character', character),
};
