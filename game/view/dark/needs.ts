// Whether a match needs the models in `assets/models/dark`, which a first visit does not download.

import type { ReadonlyWorld } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { isDark } from '../../sim/dark/darkness.ts';
import { vent } from '../../sim/dark/markers.ts';
import { enemyListsOf, PICKUPS } from '../../sim/level/markers.ts';

export function needsDarkModels(world: ReadonlyWorld): boolean {
  if (isDark(world)) return true;

  const level = levelOf(world);
  const markers = [...enemyListsOf(level).flat(), ...level.objectsOf(vent, ...PICKUPS)];
  return markers.some(({ prefab }) => ['stalker', 'vent', 'flares'].includes(prefab.name));
}
