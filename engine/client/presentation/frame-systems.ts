// The engine's own frame systems. A game lists them like any other, and a mod can replace them.

import { Appearance, Transform } from '../../sim/components/transform.ts';
import { defineFrameSystem } from './view.ts';

/** Puts every entity that has an `Appearance` into the scene. Those that share a model are instanced. */
export const extraction = defineFrameSystem('extraction', ({ world, between, scene, models }) => {
  const { model, tint } = world.store(Appearance);
  const { instances } = scene;
  // Games see a query as a read-only list. It is a typed array, which the flat loops below rely on.
  const entities = world.query(Appearance, Transform) as Uint32Array;
  const first = instances.count;

  instances.addUnwritten(entities, model, models);
  between.writeRecords(instances, first, entities, tint);
});

/** Draws the scene. */
export const render = defineFrameSystem('render', ({ draw }) => draw());
