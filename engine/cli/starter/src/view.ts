// What the player sees. Frame systems only read the world.

import { defineFrameSystem, defineView, extraction, followCamera, MOVE_BINDINGS, render } from 'retake-engine/client';
import { capsuleModel, cylinderModel, dayEnvironment, mergeModels, sphereModel } from 'retake-engine/render';
import { Actions, Gem, Player } from './rules.ts';
import { SEA_LEVEL } from './sim.ts';

const DAY = dayEnvironment();

const scenery = defineFrameSystem('scenery', ({ scene, models }) => {
  scene.environment = DAY;
  scene.instances.add(models.id('sea'), [0, SEA_LEVEL, 0]);
});

const hud = defineFrameSystem('hud', ({ world, print }) => {
  const gems = world.store(Player).gems[world.first(Player)];
  print(`${gems} of ${gems + world.query(Gem).length} gems`);
  if (gems === 0) print('Click to look around · WASD runs · Space jumps · Esc pauses · F3: workbench', 'bottom');
});

export const view = defineView({
  frame: { camera: [followCamera(Player)], extract: [scenery, extraction], draw: [render, hud] },
  actions: Actions,
  controls: { bindings: { ...MOVE_BINDINGS, jump: ['Space', 'PadA'] } },

  // For a model from a file: models.set('player', await loadModel('player.glb')), with the file in public/.
  prepare(_world, { models }) {
    const body = { model: capsuleModel(0.4, 1.4, [0.7, 0.04, 0.05]), position: [0, 0.7, 0] };
    const visor = { model: sphereModel(0.26, [0.9, 0.95, 1]), position: [0, 1, -0.22] };

    models.set('player', mergeModels([body, visor]));
    models.set('gem', sphereModel(0.35, { baseColor: [0.8, 0.35, 0, 1], emissive: [1.2, 0.45, 0] }, 6));
    models.set('sea', cylinderModel(900, 0.1, { baseColor: [0, 0.13, 0.26, 1], roughness: 0.3 }));
  },
});
