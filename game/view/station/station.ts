// All of the station's presentation that is downloaded on demand.

import type { FrameContext } from 'retake-engine/client';
import { switchCircuits } from './circuits.ts';
import { drawLiftLamps, drawSwitches, drawTrains } from './lamps.ts';
import { NIGHT } from './night.ts';

export { playStationSounds } from './cues.ts';
export { hideMoonUnderground } from './night.ts';

export function drawStation(context: FrameContext, isNight: boolean): void {
  if (isNight) context.scene.environment = NIGHT;

  switchCircuits(context);
  drawSwitches(context);
  drawLiftLamps(context);
  drawTrains(context);
}
