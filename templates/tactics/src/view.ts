// What the player sees and hears. Frame systems only read the world.

import { Quat, Vec3 } from 'retake-engine';
import {
  animation,
  defineFrameSystem,
  defineView,
  extraction,
  followCursor,
  keyFor,
  loadModels,
  render,
} from 'retake-engine/client';
import { dayEnvironment, type Environment } from 'retake-engine/render';
import { Actions, CursorX, CursorZ } from './orders.ts';
import { feedback } from './view-feedback.ts';
import { gateMarkers, unitMarkers } from './view-markers.ts';
import { Attack, WAVES } from './waves.ts';

const MODELS = import.meta.glob<string>('./assets/*.glb', { eager: true, query: '?packed', import: 'default' });
const DAY = dayEnvironment();
const DESERT: Environment = {
  ...DAY,
  sky: { ...DAY.sky, horizon: [0.12, 0.4, 0.55], glow: [0.3, 0.55, 0.6], ground: [0.03, 0.12, 0.22], ambient: 1.4 },
  fog: { ...DAY.fog, density: 0 },
  contactShadows: 1,
};
const [YAW, PITCH] = [Math.PI / 4, -0.72];

/** The whole board fits a screen of any shape. */
const camera = defineFrameSystem('camera', ({ scene, container }) => {
  scene.environment = DESERT;
  scene.camera.orthoHeight = Math.max(27, (38 * container.clientHeight) / container.clientWidth);
  scene.camera.position.set(Vec3.scaled(Vec3.forward(YAW, PITCH), -60));
  scene.camera.rotation.set(Quat.euler(YAW, PITCH));
});

/** It points at the height of a robot's body, since that is what people click on. */
const cursor = followCursor((ray, { input }) => {
  const [x, , z] = ray.ground(0.7) ?? [0, 0, 0];
  input.setField(CursorX, x);
  input.setField(CursorZ, z);
});

const hud = defineFrameSystem('hud', ({ world, input, print }) => {
  const { wave, sent, waitTicks } = world.single(Attack);
  const title = `Wave ${Math.min(wave + 1, WAVES.length)} of ${WAVES.length}`;

  print(sent > 0 ? title : `${title} in ${Math.ceil(waitTicks / 60)}`);
  if (wave === 0) print('Lower a far gate, and the beetles must go round. Pick a place for your robots.', 'bottom');
  if (wave === 1 && sent === 0) print(`Pick a robot to move it alone. ${keyFor(input, 'selectAll')}: all.`, 'bottom');
});

export const view = defineView({
  frame: {
    camera: [camera, cursor],
    extract: [animation, gateMarkers, unitMarkers, feedback, extraction],
    draw: [render, hud],
  },
  prepare: (_world, { models }) => loadModels(models, MODELS, { facing: '+z' }),
  theme: { accent: '#2cc0c0' },
  actions: Actions,
  controls: {
    pointerLock: false,
    bindings: { click: ['MouseLeft', 'MouseRight'], selectAll: ['Space'] },
    touch: { buttons: { click: false, selectAll: { label: 'All' } } },
  },
});
