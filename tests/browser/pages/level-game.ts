// A game that only shows a level from above, in the dark. It has no code for the level's picture.

import { defineSim, Quat } from 'retake-engine';
import { defineFrameSystem, extraction, render, startClient } from 'retake-engine/client';
import { defineLevelFormat, levelScenario } from 'retake-engine/level';
import { boxModel, dayEnvironment } from 'retake-engine/render';

const day = dayEnvironment();
const NIGHT = Object.freeze({
  ...day,
  sun: Object.freeze({ ...day.sun, intensity: 0 }),
  sky: { ...day.sky, ambient: 0 },
  fog: { ...day.fog, density: 0 },
});
const FLOOR = { prefab: 'block', at: [0, -1, 0], scale: [40, 1, 40] };

function fileOf({ objects = [], ...fields }) {
  const level = { version: 2, name: 'Dark', player: { at: [0, 0, 0] }, objects: [FLOOR, ...objects], ...fields };
  return { name: 'dark.json', text: JSON.stringify(level) };
}

let client;

function keep(started) {
  client = started;
}

export async function show(fields) {
  await client.start({ level: fileOf(fields) });
  await retake.step(1);
}

/** The picture is 20 m high at the floor, with -Z up. */
const camera = defineFrameSystem('camera', ({ scene }) => {
  scene.camera.position.set([0, 10, 0]);
  scene.camera.rotation.set(Quat.euler(0, -Math.PI / 2));
  scene.camera.fovY = Math.PI / 2;
});

// Set only once, so that a level's sun has to be taken back.
const night = defineFrameSystem('night', ({ scene }) => {
  if (scene.environment.sky !== NIGHT.sky) scene.environment = NIGHT;
});

const plainBox = (color) => boxModel([2, 2, 2], color);

startClient({
  container: document.body.appendChild(
    Object.assign(document.createElement('main'), { style: 'position: fixed; inset: 0' }),
  ),
  load: async () => ({
    sim: defineSim({ tick: {}, scenarios: { dark: levelScenario(defineLevelFormat(), fileOf({})) } }),
    view: {
      frame: { camera: [camera], extract: [night, extraction], draw: [render] },
      prepare: (_world, { models }) => models.set('prepared', plainBox([0, 1, 0])),
      loadModel: (name) => (name === 'fetched' ? Promise.resolve(plainBox([0, 0, 1])) : undefined),
    },
  }),
  tools: [keep],
});
