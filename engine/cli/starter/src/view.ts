// What the player sees. Frame systems only read the world.

import { entityOfSeat } from 'retake-engine';
import { defineFrameSystem, defineView, extraction, followCamera, MOVE_BINDINGS, render } from 'retake-engine/client';
import { capsuleModel, cylinderModel, dayEnvironment, mergeModels, sphereModel } from 'retake-engine/render';
import { Actions, Gem, Player } from './rules.ts';
import { SEA_LEVEL } from './sim.ts';

const DAY = { ...dayEnvironment(), contactShadows: 1 };
const HINTS = {
  keyboard: 'Click to look around · WASD runs · Space jumps · Esc pauses · F3: workbench · F4: editor',
  pad: 'The sticks run and look around · A jumps · Start pauses',
  touch: 'Left thumb runs · Drag to look around',
};

const scenery = defineFrameSystem('scenery', ({ scene, models }) => {
  scene.environment = DAY;
  scene.instances.add(models.id('sea'), [0, SEA_LEVEL, 0]);
});

const hud = defineFrameSystem('hud', ({ world, seat, input, print }) => {
  const { gems } = world.store(Player);
  const own = gems[entityOfSeat(world, seat)];
  const all = [...world.query(Player)].reduce((sum, player) => sum + gems[player], world.query(Gem).length);
  print(`${own} of ${all} gems`);
  if (own === 0) print(HINTS[input.usesTouch ? 'touch' : input.device], 'bottom');
});

export const view = defineView({
  frame: { camera: [followCamera(Player)], extract: [scenery, extraction], draw: [render, hud] },
  screen: 'split',
  actions: Actions,
  controls: { bindings: { ...MOVE_BINDINGS, jump: ['Space', 'PadA'] } },

  // For a model from a file: models.set('player', await loadModel('player.glb')), with the file in public/.
  prepare(_world, { models }) {
    const body = { model: capsuleModel(0.4, 1.4, [1, 1, 1]), position: [0, 0.7, 0] };
    const visor = { model: sphereModel(0.26, [0.02, 0.03, 0.05]), position: [0, 1, -0.22] };
    const trunk = { model: cylinderModel(0.25, 2.4, [0.15, 0.06, 0.02]), position: [0, 1.2, 0] };
    const crown = { model: sphereModel(1.4, [0.03, 0.2, 0.05]), position: [0, 3.2, 0] };

    models.set('player', mergeModels([body, visor]));
    models.set('tree', mergeModels([trunk, crown]));
    models.set('gem', sphereModel(0.35, { baseColor: [0.8, 0.35, 0, 1], emissive: [1.2, 0.45, 0] }, 6));
    models.set('sea', cylinderModel(900, 0.1, { baseColor: [0, 0.13, 0.26, 1], roughness: 0.3 }));
  },
});
