// Overrun without its presentation: the rules and every mod in `mods/`. The page and the `retake` command load this.

import { defineSim, type Mod } from 'retake-engine';
import { rules } from './sim/overrun.ts';

const modules = import.meta.glob<{ mod: Mod }>(['./mods/*.ts', '!./mods/*.view.ts'], { eager: true });

export const sim = defineSim({ ...rules, mods: Object.values(modules).map(({ mod }) => mod) });
