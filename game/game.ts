// The whole of Overrun, as the page loads it. Here the mods have their view parts too.

import { collectMods, defineSim } from 'retake-engine';
import { sim as headless } from './overrun.ts';

export { view } from './view/view.ts';

export const sim = defineSim({ ...headless, mods: collectMods(import.meta.glob('./mods/*.ts', { eager: true })) });
