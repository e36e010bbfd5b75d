// Overrun's presentation: the whole frame schedule.

import { defineView, extraction, render } from 'retake-engine/client';
import { Actions } from '../sim/actions.ts';
import { camera } from './camera.ts';
import { enemyCharacters } from './characters/enemies.ts';
import { playerCharacter } from './characters/player.ts';
import { city } from './city.ts';
import { CONTROLS } from './controls.ts';
import { loadModels } from './models.ts';

export const view = defineView({
  frame: {
    camera: [camera],
    extract: [city, extraction, playerCharacter, enemyCharacters],
    draw: [render],
  },
  actions: Actions,
  controls: CONTROLS,
  prepare: loadModels,
});
