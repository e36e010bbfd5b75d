// What the players see and hear. Frame systems only read the world, and run once for each view of a split screen.

import { lerp, Quat, Vec3, wrapAngle } from 'retake-engine';
import { defineFrameSystem, defineView, defineViewState, extraction, render } from 'retake-engine/client';
import { Vehicle } from 'retake-engine/physics';
import { dayEnvironment } from 'retake-engine/render';
import { Can } from './cans.ts';
import { Actions } from './driving.ts';
import { WATER_LEVEL } from './track.ts';
import { feedback } from './view-feedback.ts';
import { carOf, hud, minimap, results } from './view-hud.ts';
import { setModels } from './view-models.ts';

const DAY = { ...dayEnvironment(), contactShadows: 1 };
const Chase = defineViewState('game.Chase', (): { yaw?: number; speed: number } => ({ speed: 0 }));

/** It swings round behind the car a little late, and widens with speed. */
const camera = defineFrameSystem('camera', ({ world, seat, between, scene, state, frameSeconds }) => {
  const [car, chase, share] = [carOf(world, seat), state(Chase), 1 - Math.exp(-6 * frameSeconds)];
  const [x, , z] = Vec3.rotated([0, 0, 1], between.rotation(car));

  chase.yaw ??= Math.atan2(x, z);
  chase.yaw += wrapAngle(Math.atan2(x, z) - chase.yaw) * share;
  chase.speed = lerp(chase.speed, world.get(car, Vehicle).speed, share);
  scene.camera.position.set(Vec3.moved(Vec3.raised(between.position(car), 3.8), Vec3.forward(chase.yaw), -8));
  scene.camera.rotation.set(Quat.euler(chase.yaw, -0.22));
  scene.camera.fovY = 0.95 + chase.speed / 170;
});

const scenery = defineFrameSystem('scenery', ({ world, scene, models, seconds }) => {
  scene.environment = DAY;
  scene.instances.setCastsShadow(scene.instances.add(models.id('road'), [0, 0, 0]), false);
  scene.instances.add(models.id('lake'), [-25, WATER_LEVEL, 8]);

  for (const can of world.query(Can)) {
    const { at, backAtTick } = world.get(can, Can);
    if (world.tick >= backAtTick) scene.instances.add(models.id('can'), Vec3.raised(at, 1), Quat.euler(3 * seconds));
  }
});

export const view = defineView({
  frame: { camera: [camera], extract: [scenery, feedback, minimap, hud, extraction], draw: [render] },
  screen: 'split',
  prepare: (_world, { models }) => setModels(models),
  theme: { accent: '#ff7a3c' },
  actionLabels: { move: 'Steer' },
  results,
  actions: Actions,
  controls: {
    pointerLock: false,
    bindings: {
      moveLeft: ['KeyA', 'ArrowLeft'],
      moveRight: ['KeyD', 'ArrowRight'],
      gas: ['KeyW', 'ArrowUp', 'PadRT'],
      brake: ['KeyS', 'ArrowDown', 'PadLT'],
      boost: ['Space', 'PadA'],
      slide: ['ShiftLeft', 'PadX'],
    },
  },
});
