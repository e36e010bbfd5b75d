// What a game declares: tick systems, mods, and the simulation that lists them.

import type { Component, Entity } from '../../ecs/component.ts';
import type { Schema, Values } from '../../ecs/fields.ts';
import type { Phases, SchedulePatch, System } from '../../ecs/schedule.ts';
import { warnOfMisspeltKeys } from '../../ecs/spelling.ts';
import type { TuningChanges } from '../../ecs/tuning-table.ts';
import type { ReadonlyWorld, World } from '../../ecs/world.ts';
import type { Random } from '../../math/random.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { FieldValue } from '../changes/change.ts';
import type { EventReader, EventType } from '../events.ts';
import type { Command } from '../input/command.ts';
import type { CommandField } from '../input/command-field.ts';

export const TICK_PHASES = ['intent', 'move', 'act', 'physics', 'resolve'] as const;
export const FRAME_PHASES = ['camera', 'extract', 'draw'] as const;
export type TickPhase = (typeof TICK_PHASES)[number];
export type FramePhase = (typeof FRAME_PHASES)[number];

/** How a match stands. */
export type Outcome = 'playing' | 'won' | 'lost';

/** All that a tick system may use. */
export interface TickContext {
  readonly world: World;
  /** The player's input for this tick. In a game with several seats, it is the first seat's. */
  readonly command: Readonly<Command>;
  /** The seats that are taken, in ascending order. */
  readonly seats: readonly number[];
  /** Each seat's input for this tick. An empty seat's is idle. */
  readonly commands: readonly Readonly<Command>[];
  /** The input of the seat that an entity belongs to: see `seatOf`. */
  readonly commandOf: (entity: Entity) => Readonly<Command>;
  /** This system's own stream, which depends only on the seed, the tick and the system's name. */
  readonly random: Random;
  /** Seconds per tick. It never changes. */
  readonly dt: number;
  readonly emit: <S extends Schema>(type: EventType<S>, values: Partial<Values<S>>) => void;
  /** What has been emitted so far in this tick. */
  readonly events: EventReader;
  /** Runs `work` at once, as a named part of this system that the profiler can time by itself. */
  readonly span: (name: string, work: (context: TickContext) => void) => void;
}

/** The result of `defineSystem`. */
export type TickSystem = System<TickContext>;

/** The result of `retune`. */
export interface Retuning {
  readonly name: string;
  readonly values: Readonly<Record<string, number>>;
}

/** The result of `readTuningFile`. */
export interface TuningFile {
  readonly name: string;
  readonly values: TuningChanges;
}

/** What a mod does while it is on. */
export interface ModChanges extends SchedulePatch<TickPhase, TickContext> {
  /** One line for the workbench. */
  readonly about?: string;
  /** Other defaults while the mod is on, each from `retune`. */
  readonly tuning?: readonly Retuning[];
  /** Changes to the frame systems. Headless runs ignore them. */
  readonly view?: SchedulePatch<FramePhase, never>;
  /** Removes what the mod's tick systems left in the world, once the last of them is switched off. */
  readonly cleanUp?: (world: World) => void;
}

const MOD_FIELDS: readonly (keyof ModChanges)[] = [
  'add',
  'before',
  'after',
  'replace',
  'disable',
  'about',
  'tuning',
  'view',
  'cleanUp',
];

/** The result of `defineMod`. */
export interface Mod extends ModChanges {
  readonly kind: 'mod';
  readonly name: string;
}

export const MOST_LEVEL_BYTES: number = 8 * 1024 * 1024;

/** A file's name, for messages, and its content. */
export interface LevelFile {
  readonly name: string;
  readonly text: string;
  /** Where it came from, so that the files it names can be found. */
  readonly url?: string;
  /** The files that were dropped with it, which stand in for `url`. */
  readonly files?: readonly { readonly path: string; readonly blob: Blob }[];
  /** Under the dev server, this changes whenever a file that the level names does. */
  readonly revision?: string;
  /** @internal Under the dev server: the path in the project where its text is saved. */
  readonly source?: string;
  /** @internal In a build, of one that is imported as `lazy`: there until `text` is. It gives nothing if the file is missing. */
  readonly fetchText?: () => Promise<string | undefined>;
}

/** All that a scenario may use. */
export interface ScenarioContext {
  readonly world: World;
  readonly random: Random;
  /** The level that the user named in place of the scenario's own. A scenario that never reads this refuses one. */
  readonly level?: LevelFile;
  /** The game's own choices for this match, such as a difficulty. */
  readonly choices: Readonly<Record<string, string>>;
  /** The command that the match starts from. Set its angles to choose where the player looks. */
  readonly command: Command;
}

/** Fills an empty world. */
export interface Scenario {
  (context: ScenarioContext): void | Promise<void>;
  /** The texts that it builds the world from. Under the dev server, a change of one reloads the level. */
  readonly sources?: readonly string[];
}

/**
 * Fills in a seat's next command, which arrives holding the last view angles and command fields, and nothing else.
 * The engine always gives `seat`.
 */
export type CommandSource = (command: Command, world: ReadonlyWorld, seat?: number) => void;

/** All that a join or a leave may use. */
export interface SeatContext {
  readonly world: World;
  readonly seat: number;
  readonly random: Random;
  /** On joining, the seat's first command, as the scenario left it. Set its angles to choose where the player looks. */
  readonly command: Command;
}

/** How a game takes several players. Both functions run before the systems of their tick. */
export interface SeatRules {
  /** How many seats there are, up to 8. */
  readonly max: number;
  /** Runs for each first player after the scenario, and for each later one. An entity that it returns gets a `Seat`. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function that returns nothing must fit.
  readonly join: (context: SeatContext) => Entity | void;
  /** Unless given, every entity of the seat is despawned. */
  readonly leave?: (context: SeatContext) => void;
}

/** A component as it left the level before. It is plain JSON, with labels and enums as texts. */
export interface Carried {
  readonly component: string;
  /** Whose it is. A singleton has none. */
  readonly seat?: number;
  /** Left out if the player did not have the component. */
  readonly values?: Readonly<Record<string, FieldValue>>;
}

/** A save from before a change to the game, as a migration sees it. Components go by their names. */
export interface OldSave {
  renameScenario(from: string, to: string): void;
  renameComponent(from: string, to: string): void;
  renameField(component: string, from: string, to: string): void;
  /** Replaces the saved values of each entity that has the component. Labels and enums are texts. */
  update(component: string, change: (values: Record<string, FieldValue>) => Record<string, FieldValue>): void;
  /** Runs on the loaded world, unless the level begins afresh. */
  afterLoad(step: (world: World) => void): void;
}

/** Brings a save past one change that names alone cannot explain, such as a rename. */
export type Migration = (save: OldSave) => void;

/** A game's rules: all that runs without a browser. */
export interface SimDefinition {
  /** Goes into replays, so that another game can refuse them. */
  readonly name?: string;
  readonly tick: Phases<TickPhase, TickContext>;
  /** The first is the default. */
  readonly scenarios: Readonly<Record<string, Scenario>>;
  /** The mods that can be switched on. Active ones apply in this order. */
  readonly mods?: readonly Mod[];
  /** Without this, the game has one seat, and its scenarios make the player. */
  readonly seats?: SeatRules;
  /** The game's own fields of a command, each from `defineCommandField`; up to 8. */
  readonly commandFields?: readonly CommandField[];
  /** Plays in the user's place. It must keep no state of its own, or it will not survive a rewind. */
  readonly bot?: CommandSource;
  readonly outcome?: (world: ReadonlyWorld) => Outcome;
  /** The scenario that follows once this one is won, if any. */
  readonly next?: (world: ReadonlyWorld, scenario: string) => string | undefined;
  /** The players' components, and the singletons, that go along to it. Without `seats` or `hero`, list the player's own first. */
  readonly carry?: readonly Component[];
  /** Oldest first. A save runs those that were added after it was made, so never remove or reorder one. */
  readonly migrations?: readonly Migration[];
  /** The numbers of the game's `tuning.json`, which "save to source" writes. */
  readonly tuning?: TuningFile;
  /** What the workbench can spawn at the cursor. */
  readonly prefabs?: Readonly<Record<string, (world: World, at: Vec3, random: Random) => void>>;
  /** The player's entity, for the ghost and for level reloads. Unless given, it is the first `Character`. */
  readonly hero?: (world: ReadonlyWorld) => Entity;
  /** The most entities at once; 4,096 unless given. */
  readonly capacity?: number;
}

/** Declares a tick system. Whatever it must remember goes into components. */
export function defineSystem(name: string, run: (context: TickContext) => void): TickSystem {
  return { name, run };
}

/** Declares a mod: systems to add, place before or after others, replace and disable. */
export function defineMod(name: string, changes: ModChanges): Mod {
  warnOfMisspeltKeys(`mod "${name}"`, changes, MOD_FIELDS);
  return { kind: 'mod', name, ...changes };
}

/** Declares a game's rules. */
export function defineSim(definition: SimDefinition): SimDefinition {
  return definition;
}
