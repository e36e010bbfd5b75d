// Overrun's presentation: the whole frame schedule.

import { defineView, extraction, render } from 'retake-engine/client';
import { Actions } from '../sim/actions.ts';
import { camera } from './camera.ts';
import { enemyCharacters } from './characters/enemies.ts';
import { playerCharacter } from './characters/player.ts';
import { city } from './city.ts';
import { ACTION_LABELS, CONTROLS } from './controls.ts';
import { dark } from './dark/dark.ts';
import { beacons } from './feedback/beacons.ts';
import { feedback } from './feedback/feedback.ts';
import { items } from './feedback/items.ts';
import { hud } from './hud/hud.ts';
import { hints } from './menus/hints.ts';
import { setUpMenus } from './menus/menus.ts';
import { checkpoints } from './menus/saved-run.ts';
import { MODEL_USES } from './model-uses.ts';
import { loadModels, loadNamedModel } from './models.ts';
import { assists } from './settings/assists.ts';
import { Settings } from './settings/settings.ts';
import { sound } from './sound/sound.ts';
import { moon, station, stationSound } from './station/load.ts';

export const view = defineView({
  frame: {
    camera: [assists, camera],
    extract: [city, station, extraction, moon, playerCharacter, enemyCharacters, beacons, items, dark, feedback],
    draw: [render, hud, hints, sound, stationSound, checkpoints],
  },
  actions: Actions,
  controls: CONTROLS,
  actionLabels: ACTION_LABELS,
  screen: 'split',
  prepare: loadModels,
  loadModel: loadNamedModel,
  storagePrefix: 'overrun',
  settings: Settings,
  menus: setUpMenus,
  debug: async () => (await import('./debug/debug.ts')).debug,
  modelUses: MODEL_USES,
});
