// Draws each bolt as a glowing streak.

import { defineMod, Quat, Vec3 } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { addGlowModels, GLOW } from '../view/feedback/glow-models.ts';
import { Bolt } from './projectile-rifle.ts';

const SIZE: Vec3 = [0.07, 0.07, 1.1];
/** A bolt grows to its size over this many metres, or it would fill the picture as it left. */
const GROWING_DISTANCE = 8;

const position = Vec3.create();
const size = Vec3.create();
const way = Vec3.create();
const rotation = Quat.create();

const bolts = defineFrameSystem('bolts', ({ world, between, scene, models }) => {
  addGlowModels(models);

  for (const bolt of world.query(Bolt)) {
    Vec3.normalize(way, Vec3.read(way, world.store(Bolt).velocity, bolt));
    Quat.fromAngles(rotation, Math.atan2(-way[0], -way[2]), Math.asin(way[1]));
    Vec3.scale(size, SIZE, Math.min(1, world.store(Bolt).flown[bolt] / GROWING_DISTANCE));

    const streak = scene.instances.add(models.id(GLOW.dot), between.position(position, bolt), rotation, size);
    scene.instances.setCastsShadow(streak, false);
  }
});

export const mod = defineMod('projectile-rifle', { view: { add: { extract: [bolts] } } });
