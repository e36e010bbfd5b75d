// Works out what must be equal for two clients to play together.

import { declaredTunings } from '../ecs/component.ts';
import { addedSystems } from '../ecs/schedule.ts';
import { Hasher } from '../sim/checks/hash.ts';
import { type Mod, type SimDefinition, TICK_PHASES } from '../sim/rules/definition.ts';
import { type SourceDigests, sourcesOf } from '../sim/rules/sources.ts';
import type { Stamp } from './protocol.ts';

/** Filled in by the build and by this repository's Vite configuration: see `hashSimulationSources`. */
declare const RETAKE_SIMULATION: string | undefined;

const ENGINE: string = typeof RETAKE_SIMULATION === 'string' ? RETAKE_SIMULATION : 'unbuilt';

/** The fields of a mod that no tick depends on. */
const SHOWN_ONLY = ['kind', 'name', 'about', 'view'];

function digest(value: unknown): string {
  const hasher = new Hasher();

  hasher.column(new TextEncoder().encode(JSON.stringify(value)));
  return hasher.text();
}

/** A headless run may never load the others. */
function modsWithRules({ mods = [] }: SimDefinition): Mod[] {
  return mods.filter((mod) => Object.keys(mod).some((key) => !SHOWN_ONLY.includes(key)));
}

function isSameBut(ignored: readonly string[], one: object, other: object): boolean {
  const keys = Object.keys({ ...one, ...other }).filter((key) => !ignored.includes(key));
  return keys.every((key) => Reflect.get(one, key) === Reflect.get(other, key));
}

function hasSameRules(one: SimDefinition, other: SimDefinition): boolean {
  const [mods, otherMods] = [one, other].map(modsWithRules);

  return (
    isSameBut(['mods'], one, other) &&
    mods.length === otherMods.length &&
    mods.every((mod, index) => isSameBut(['about', 'view'], mod, otherMods[index]))
  );
}

/** A page's definition may wrap the headless one only to give the mods their views. It then counts as that one. */
function sourceDigests(definition: SimDefinition): SourceDigests | undefined {
  const sources = sourcesOf(definition);
  return sources.find((each) => hasSameRules(each.definition, definition)) ?? sources.at(-1);
}

function outline(definition: SimDefinition): unknown {
  const { tick, scenarios, seats, commandFields = [], capacity } = definition;
  const names = (list: readonly { name: string }[] = []): string[] => list.map(({ name }) => name);
  const mods = modsWithRules(definition).map((mod) => [
    mod.name,
    names(addedSystems(mod)),
    Object.keys(mod.replace ?? {}),
    mod.disable,
    mod.tuning,
  ]);
  const systems = TICK_PHASES.map((phase) => names(tick[phase]));

  return [systems, mods, Object.keys(scenarios), seats?.max, names(commandFields), capacity];
}

/** In an order that neither a file's layout nor the order of imports changes. */
function tuningLines({ tuning }: SimDefinition, withDefaults: boolean): string[] {
  const saved = Object.entries(tuning?.values ?? {}).flatMap(([name, values]) =>
    Object.entries(values).map(([field, value]) => `${name}.${field} ${value}`),
  );
  const defaults = [...declaredTunings.values()].flatMap(({ name, numbers }) =>
    Object.entries(numbers).map(([field, { initial }]) => `${name}.${field} default ${initial}`),
  );

  return [...saved, ...(withDefaults ? defaults : [])].sort();
}

/**
 * The same sources give the same stamp under the dev server, in a build and headless. Without the Vite plugin, it
 * knows the code only by the names of its systems and mods, and by its tuning's defaults.
 */
export function stampOf(definition: SimDefinition): Stamp {
  const sources = sourceDigests(definition);

  return {
    game: digest(definition.name ?? ''),
    engine: ENGINE,
    code: digest([sources?.code, outline(definition)]),
    level: digest(sources?.level ?? Object.values(definition.scenarios).map((scenario) => scenario.sources)),
    tuning: digest(tuningLines(definition, !sources)),
  };
}
