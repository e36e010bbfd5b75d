// The `city` system: puts the level under the evening sky. A level's own sun then takes the place of this one.

import { defineFrameSystem, defineViewState } from 'retake-engine/client';
import { duskEnvironment, type Environment } from 'retake-engine/render';

const Sky = defineViewState('game.Sky', () => ({ isSet: false }));

/** The sun sets beside the clock tower, so that its light runs down the avenue to the start. */
function evening(): Environment {
  const dusk = duskEnvironment();

  return {
    ...dusk,
    sun: { ...dusk.sun, direction: [-0.37, 0.28, -0.89], color: [1, 0.56, 0.25], intensity: 4.2 },
    sky: { ...dusk.sky, zenith: [0.085, 0.15, 0.34], ambient: 2 },
    fog: { ...dusk.fog, density: 0.004 },
    contactShadows: 1,
  };
}

export const city = defineFrameSystem('city', ({ scene, state }) => {
  const sky = state(Sky);

  if (!sky.isSet) scene.environment = evening();
  sky.isSet = true;
});
