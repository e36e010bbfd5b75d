// The engine's own frame systems. A game lists them like any other, and a mod can replace them.

import { Quat, Vec3 } from '../math/vector.ts';
import { Appearance, Transform } from '../sim/transform.ts';
import { defineFrameSystem } from './view.ts';

const UNTINTED = 0xffffff;

const position = Vec3.create();
const rotation = Quat.create();
const size = Vec3.create();

/** Puts every entity that has an `Appearance` into the scene. Those that share a model are instanced. */
export const extraction = defineFrameSystem('extraction', ({ world, between, scene, models }) => {
  const { model, tint } = world.store(Appearance);
  const { scale } = world.store(Transform);
  const entities = world.query(Appearance, Transform);
  let lastLabel = -1;
  let id = 0;

  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    if (model[entity] !== lastLabel) {
      lastLabel = model[entity];
      id = models.id(lastLabel);
    }

    between.position(position, entity);
    between.rotation(rotation, entity);
    const instance = scene.instances.add(id, position, rotation, Vec3.read(size, scale, entity));
    if (tint[entity] !== UNTINTED) scene.instances.setTint(instance, tint[entity]);
  }
});

/** Draws the scene. */
export const render = defineFrameSystem('render', ({ draw }) => draw());
