// The `station`, `moon` and `stationSound` systems. What they run is downloaded only for a match that needs it.

import type { ReadonlyWorld } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { isDark } from '../../sim/dark/index.ts';
import { hasMechanisms } from '../../sim/station/mission.ts';

let loaded: typeof import('./station.ts') | undefined;

const isNeeded = (world: ReadonlyWorld): boolean => isDark(world) || hasMechanisms(world);

export async function prepareStation(world: ReadonlyWorld): Promise<void> {
  if (isNeeded(world)) loaded = await import('./station.ts');
}

/** A swap of code makes this module anew without another `prepare`. */
function stationOf(world: ReadonlyWorld): typeof loaded {
  if (!isNeeded(world)) return undefined;

  if (!loaded) void prepareStation(world);
  return loaded;
}

/** Before `extraction`, which reads the circuits. */
export const station = defineFrameSystem('station', (context) => {
  stationOf(context.world)?.drawStation(context, isDark(context.world));
});

/** After `extraction`, which sets the level's own sun. */
export const moon = defineFrameSystem('moon', (context) => {
  if (isDark(context.world)) stationOf(context.world)?.hideMoonUnderground(context);
});

export const stationSound = defineFrameSystem('stationSound', (context) => {
  stationOf(context.world)?.playStationSounds(context);
});
