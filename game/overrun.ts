// Overrun without its presentation: the rules, the tuning file and every mod in `mods/`. The `retake` command loads this.

import { collectMods, defineSim, readTuningFile } from 'retake-engine';
import tuning from '../assets/tuning.json?raw';
import { rules } from './sim/overrun.ts';

export const sim = defineSim({
  ...rules,
  name: 'Overrun',
  tuning: readTuningFile(tuning),
  mods: collectMods(import.meta.glob(['./mods/*.ts', '!./mods/*.view.ts'], { eager: true })),
});
