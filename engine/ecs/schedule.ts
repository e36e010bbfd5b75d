// Turns literal phases and the patches of the active mods into a checked, ordered list of systems.

import { unknownName } from './unknown-name.ts';

/** A name and a stateless function. */
export interface System<Context> {
  readonly name: string;
  readonly run: (context: Context) => void;
}

export type Phases<Phase extends string, Context> = { readonly [Name in Phase]?: readonly System<Context>[] };

/** Lists of systems, each by the name of the system that it runs next to: its anchor. */
type ByAnchor<Context> = Readonly<Record<string, readonly System<Context>[]>>;

/** What a mod does to a schedule. */
export interface SchedulePatch<Phase extends string, Context> {
  /** Systems to run at the end of a phase. */
  readonly add?: Phases<Phase, Context>;
  /** Systems to run just before another, in its phase: `{ movement: [dash] }`. */
  readonly before?: ByAnchor<Context>;
  /** Systems to run just after another, in its phase. */
  readonly after?: ByAnchor<Context>;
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

/** The systems that a patch gives slots of their own: all but its replacements. */
export function addedSystems<Context>({ add, before, after }: SchedulePatch<string, Context> = {}): System<Context>[] {
  return [add, before, after].flatMap((lists) => Object.values(lists ?? {}).flatMap((systems) => systems ?? []));
}

/** The names of the slots that a patch needs to find in the schedule. */
export function requiredSlots({ before, after, replace, disable = [] }: SchedulePatch<string, never>): string[] {
  return [...Object.keys({ ...before, ...after, ...replace }), ...disable];
}

/** `patches` are those of the active mods, in order. `offered` are those of all mods. */
export function buildSchedule<Phase extends string, Context>(
  order: readonly Phase[],
  base: Phases<Phase, Context>,
  patches: readonly NamedPatch<Phase, Context>[],
  choices: SlotChoices = {},
  offered: readonly NamedPatch<Phase, Context>[] = patches,
): Slot<Context>[] {
  checkNames(order, base, patches, offered);
  const slots = arrangeSlots(order, base, patches);

  for (const slot of slots) {
    for (const patch of patches) applyClaims(slot, patch);
    for (const patch of offered) {
      const variant = ownEntry(patch.replace, slot.name);
      if (variant) slot.variants?.set(patch.name, variant);
    }
    if (Object.hasOwn(choices, slot.name)) choose(slot, choices[slot.name]);
  }
  return slots;
}

/** A system may be named like a member of every object, such as `constructor`. */
function ownEntry<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

function checkNames<Phase extends string, Context>(
  order: readonly Phase[],
  base: Phases<Phase, Context>,
  patches: readonly NamedPatch<Phase, Context>[],
  offered: readonly NamedPatch<Phase, Context>[],
): void {
  for (const phase of [base, ...patches.map(({ add }) => add ?? {})].flatMap(Object.keys)) {
    if (!order.includes(phase as Phase)) throw unknownName('phase', phase, order);
  }

  const systems = [...order.flatMap((phase) => base[phase] ?? []), ...patches.flatMap(addedSystems)];
  const names = systems.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) {
    throw new Error(`Two systems are named "${repeated}". Rename one, or list it under "replace".`);
  }

  for (const patch of patches) {
    const missing = requiredSlots(patch).find((name) => !names.includes(name));
    if (missing !== undefined) throw new Error(`Mod "${patch.name}": ${explainMissingSlot(missing, names, offered)}`);
  }
}

function explainMissingSlot(
  name: string,
  known: readonly string[],
  offered: readonly NamedPatch<string, never>[],
): string {
  for (const patch of offered) {
    if (addedSystems(patch).some((system) => system.name === name)) {
      return `The system "${name}" belongs to the mod "${patch.name}", which is off. Switch both on, or both off.`;
    }
    for (const [slot, system] of Object.entries(patch.replace ?? {})) {
      if (system.name === name && slot !== name) {
        return `The system "${name}" replaces "${slot}", and the slot keeps that name. Write "${slot}".`;
      }
    }
  }
  return unknownName('system', name, known).message;
}

/** Each phase lists the game's systems and then the added ones. A placed system goes wherever its anchor goes. */
function arrangeSlots<Phase extends string, Context>(
  order: readonly Phase[],
  base: Phases<Phase, Context>,
  patches: readonly NamedPatch<Phase, Context>[],
): Slot<Context>[] {
  const withNeighbors = (system: System<Context>): System<Context>[] => [
    ...patches.flatMap(({ before }) => ownEntry(before, system.name) ?? []).flatMap(withNeighbors),
    system,
    ...patches.flatMap(({ after }) => ownEntry(after, system.name) ?? []).flatMap(withNeighbors),
  ];
  const slots = order.flatMap((phase) =>
    [base, ...patches.map(({ add }) => add)]
      .flatMap((phases) => phases?.[phase] ?? [])
      .flatMap(withNeighbors)
      .map((system) => ({ name: system.name, phase, system, enabled: true, variants: new Map([['base', system]]) })),
  );

  // Every anchor exists, so a system can be left out only if its chain of anchors never reaches a phase.
  for (const patch of patches) {
    const unplaced = addedSystems(patch).find((system) => !slots.some((slot) => slot.system === system));
    if (unplaced) {
      throw new Error(
        `Mod "${patch.name}": The anchors of "${unplaced.name}" lead in a circle. List one system of the circle under "add".`,
      );
    }
  }
  return slots;
}

function applyClaims<Context>(slot: Slot<Context>, { name, replace, disable }: NamedPatch<string, Context>): void {
  const replacement = ownEntry(replace, slot.name);

  if (replacement) claim(slot, name).system = replacement;
  if (disable?.includes(slot.name)) claim(slot, name).enabled = false;
}

function claim<Context>(slot: Slot<Context>, mod: string): Slot<Context> {
  if (slot.claimedBy) {
    throw new Error(`The mods "${slot.claimedBy}" and "${mod}" both change the system "${slot.name}". Switch one off.`);
  }

  slot.claimedBy = mod;
  return slot;
}

function choose<Context>(slot: Slot<Context>, choice: string): void {
  const system = choice === 'off' ? slot.system : slot.variants?.get(choice);
  if (!system) throw unknownName(`variant of ${slot.name}`, choice, ['off', ...(slot.variants?.keys() ?? [])]);

  slot.system = system;
  slot.enabled = choice !== 'off';
}
