// Turns literal phases and the patches of the active mods into a checked, ordered list of systems.

import { unknownName } from './unknown-name.ts';

/** A name and a stateless function. */
export interface System<Context> {
  readonly name: string;
  readonly run: (context: Context) => void;
}

export type Phases<Phase extends string, Context> = { readonly [Name in Phase]?: readonly System<Context>[] };

/** What a mod does to a schedule. */
export interface SchedulePatch<Phase extends string, Context> {
  /** Systems to run at the end of a phase. */
  readonly add?: Phases<Phase, Context>;
  /** Systems to run in the place of others, by the name of the one replaced. */
  readonly replace?: Readonly<Record<string, System<Context>>>;
  /** Names of systems not to run. */
  readonly disable?: readonly string[];
}

/** A place in the schedule. It keeps the name of the system first listed there, whichever system fills it. */
export interface Slot<Context> {
  readonly name: string;
  readonly phase: string;
  system: System<Context>;
  enabled: boolean;
  /** The mod that replaced or disabled the first system. */
  claimedBy?: string;
  /** What can fill it: `base`, and each mod's replacement under the mod's name, whether or not the mod is on. */
  readonly variants?: Map<string, System<Context>>;
}

/** The user's own choices by slot, which overrule the mods: `off`, or the name of a variant. */
export type SlotChoices = Readonly<Record<string, string>>;

type NamedPatch<Phase extends string, Context> = SchedulePatch<Phase, Context> & { readonly name: string };

export function buildSchedule<Phase extends string, Context>(
  order: readonly Phase[],
  base: Phases<Phase, Context>,
  patches: readonly NamedPatch<Phase, Context>[],
  choices: SlotChoices = {},
  offered: readonly NamedPatch<Phase, Context>[] = patches,
): Slot<Context>[] {
  const listings = [base, ...patches.map((patch): Phases<Phase, Context> => patch.add ?? {})];
  for (const phase of listings.flatMap(Object.keys)) {
    if (!order.includes(phase as Phase)) throw unknownName('phase', phase, order);
  }

  const slots = new Map<string, Slot<Context>>();
  for (const phase of order) {
    for (const system of listings.flatMap((listing) => listing[phase] ?? [])) {
      if (slots.has(system.name)) {
        throw new Error(`Two systems are named "${system.name}". Rename one, or list it under "replace".`);
      }
      slots.set(system.name, {
        name: system.name,
        phase,
        system,
        enabled: true,
        variants: new Map([['base', system]]),
      });
    }
  }

  for (const patch of patches) {
    for (const [name, system] of Object.entries(patch.replace ?? {})) claim(slots, name, patch.name).system = system;
    for (const name of patch.disable ?? []) claim(slots, name, patch.name).enabled = false;
  }

  for (const patch of offered) {
    for (const [name, system] of Object.entries(patch.replace ?? {}))
      slots.get(name)?.variants?.set(patch.name, system);
  }
  for (const slot of slots.values()) if (Object.hasOwn(choices, slot.name)) choose(slot, choices[slot.name]);
  return [...slots.values()];
}

function choose<Context>(slot: Slot<Context>, choice: string): void {
  const system = choice === 'off' ? slot.system : slot.variants?.get(choice);
  if (!system) throw unknownName(`variant of ${slot.name}`, choice, ['off', ...(slot.variants?.keys() ?? [])]);

  slot.system = system;
  slot.enabled = choice !== 'off';
}

function claim<Context>(slots: Map<string, Slot<Context>>, name: string, mod: string): Slot<Context> {
  const slot = slots.get(name);
  if (!slot) throw new Error(`Mod "${mod}": ${unknownName('system', name, slots.keys()).message}`);
  if (slot.claimedBy) {
    throw new Error(`The mods "${slot.claimedBy}" and "${mod}" both change the system "${name}". Switch one off.`);
  }

  slot.claimedBy = mod;
  return slot;
}
