// Gathers a folder of mods, and lets a mod change tuning.

import type { Tuning, TuningSchema } from '../../ecs/component.ts';
import { checkTuningValue } from '../../ecs/tuning-table.ts';
import type { Mod, Retuning } from './definition.ts';

/** Other defaults for some of a tuning's numbers, for the `tuning` list of a mod. */
export function retune<S extends TuningSchema>(tuning: Tuning<S>, given: { [Key in keyof S]?: number }): Retuning {
  const values = given as Retuning['values'];

  for (const [field, value] of Object.entries(values)) checkTuningValue(tuning, field, value);
  return { name: tuning.name, values };
}

/**
 * Every mod that these modules export. Give it `import.meta.glob('./mods/*.ts', { eager: true })`. Two files may
 * each declare a part of one mod, such as its rules and its `view`.
 */
export function collectMods(modules: Readonly<Record<string, unknown>>): Mod[] {
  const found = new Map<string, { mod: Mod; path: string }>();

  for (const [path, module] of Object.entries(modules)) {
    for (const mod of Object.values(module as Record<string, Mod>)) {
      if (mod?.kind !== 'mod') continue;

      const earlier = found.get(mod.name);
      const clash = earlier && Object.keys(mod).find((key) => key !== 'kind' && key !== 'name' && key in earlier.mod);
      if (clash)
        throw new Error(`${earlier.path} and ${path} both give the mod "${mod.name}" its "${clash}". Rename one mod.`);
      found.set(mod.name, { mod: { ...earlier?.mod, ...mod }, path });
    }
  }

  // By name, so that the page and a headless run, which sees fewer files, apply mods in one order.
  return [...found.keys()].sort().map((name) => found.get(name)?.mod as Mod);
}
