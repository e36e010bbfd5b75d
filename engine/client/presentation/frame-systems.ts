// The engine's own frame systems. A game lists them like any other, and a mod can replace them.

import { Appearance, Transform } from '../../sim/components/transform.ts';
import { drawLevel } from '../level/level-picture.ts';
import { defineFrameSystem } from './view.ts';

/** Puts the level, and every entity that has an `Appearance`, into the scene. Those that share a model are instanced. */
export const extraction = defineFrameSystem('extraction', ({ world, between, scene, models }) => {
  drawLevel(world, scene, models);
  scene.instances.addEntities(between.entities(), world.query(Appearance, Transform), models);
});

/** Draws the scene. */
export const render = defineFrameSystem('render', ({ draw }) => draw());
