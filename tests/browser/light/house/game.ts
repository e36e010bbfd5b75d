// A house by day, with an open room and a closed one. A test sets `window.shot` to say what is shown.

import { Quat } from 'retake-engine';
import { defineFrameSystem, defineView, extraction, render } from 'retake-engine/client';
import { sphereModel } from 'retake-engine/render';
import { environment, loadModel } from './art.ts';

export { sim } from './sim.ts';

const staging = defineFrameSystem('staging', ({ scene, models }) => {
  const { from = [3, 1.6, 12], yaw = 0, pitch = 0, ball, mirror, on = [], adapts = false } = window.shot ?? {};

  scene.environment = { ...environment, adaptation: { least: 1, most: adapts ? 4 : 1 } };
  scene.camera.position.set(from);
  scene.camera.rotation.set(Quat.euler(yaw, pitch));
  for (const circuit of ['lamp', 'sign']) scene.circuits.set(circuit, on.includes(circuit) ? 1 : 0);
  if (ball) scene.instances.add(models.id('ball'), ball);
  if (mirror) scene.instances.add(models.id('mirror'), mirror);
});

const unbaking = defineFrameSystem('unbaking', ({ scene }) => {
  if (window.shot?.baked === false) scene.bakedLight = undefined;
});

export const view = defineView({
  frame: { extract: [staging, extraction, unbaking], draw: [render] },
  loadModel,
  menus: () => {},
  prepare(_world, { models }) {
    models.set('ball', sphereModel(0.4, [0.8, 0.8, 0.8]));
    models.set('mirror', sphereModel(0.4, { baseColor: [1, 1, 1, 1], metallic: 1, roughness: 0.1 }));
  },
});
