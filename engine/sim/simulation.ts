// A running match: `next state = step(state, command)`, with snapshot, restore and hash.

import { labelId } from '../ecs/labels.ts';
import { buildSchedule, type Slot } from '../ecs/schedule.ts';
import { unknownName } from '../ecs/unknown-name.ts';
import type { World } from '../ecs/world.ts';
import { type WorldSnapshot, WorldState } from '../ecs/world-state.ts';
import { Random } from '../math/random.ts';
import { type Command, copyCommand, createCommand } from './command.ts';
import {
  type CommandSource,
  type LevelFile,
  type Mod,
  type Outcome,
  type SimDefinition,
  TICK_PHASES,
  type TickContext,
} from './definition.ts';
import { EventLog } from './events.ts';
import { hashWorld } from './hash.ts';
import { TICK_SECONDS } from './rate.ts';

export const MAX_SEED = 0xffff_ffff;
const DEFAULT_SEED = 1;
const DEFAULT_CAPACITY = 4096;

export interface MatchOptions {
  readonly scenario?: string;
  readonly seed?: number;
  readonly mods?: readonly string[];
  readonly level?: LevelFile;
  readonly choices?: Readonly<Record<string, string>>;
}

/** Everything needed to go back to a tick. It lives in memory only, and its content is not public. */
export interface Snapshot {
  readonly world: WorldSnapshot;
  readonly command: Readonly<Command>;
  readonly mods: readonly string[];
}

/** Told about each system as it runs: how the profiler and the sync test see inside a tick. */
export interface SystemObserver {
  /** Just before the first system of a tick or frame. */
  begin?(tick: number): void;
  before(name: string): void;
  after(name: string): void;
  /** Runs a named part of the current system. */
  section?<Context>(name: string, work: (context: Context) => void, context: Context): void;
}

/** A match, as `createSimulation` gives it. */
export interface Simulation {
  readonly world: World;
  readonly outcome: Outcome;
  readonly mods: readonly string[];
  /** Runs one tick. With no source, the player stands idle. */
  step(source?: CommandSource): void;
  /** Makes exactly these mods active. A refused list changes nothing. */
  setMods(names: readonly string[]): void;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  hash(): string;
  /** Frees what the garbage collector cannot, such as the physics world. */
  dispose(): void;
}

export function selectMods({ mods = [] }: SimDefinition, names: readonly string[]): Mod[] {
  const known = mods.map((mod) => mod.name);
  for (const name of names) {
    if (!known.includes(name)) throw unknownName('mod', name, known);
  }
  return mods.filter((mod) => names.includes(mod.name));
}

export class Match implements Simulation {
  readonly definition: SimDefinition;
  readonly scenario: string;
  readonly world: WorldState;
  readonly events = new EventLog();
  /** The command of the last tick. */
  readonly command: Command = createCommand();
  mods: readonly string[] = [];
  slots: readonly Slot<TickContext>[] = [];
  observer: SystemObserver | undefined;

  private readonly context: TickContext;

  static async create(definition: SimDefinition, options: MatchOptions = {}): Promise<Match> {
    const match = new Match(definition, options);
    const { world, command, scenario } = match;
    const { level, choices = {} } = options;

    try {
      await definition.scenarios[scenario]({ world, command, level, choices, random: new Random(world.seed) });
    } catch (error) {
      match.dispose();
      throw error;
    }
    return match;
  }

  private constructor(definition: SimDefinition, options: MatchOptions) {
    const scenarios = Object.keys(definition.scenarios);
    const { scenario = scenarios[0], seed = DEFAULT_SEED, mods = [] } = options;
    if (!scenarios.includes(scenario)) throw unknownName('scenario', scenario, scenarios);
    if (seed !== seed >>> 0) throw new Error(`The seed cannot be ${seed}. Give a whole number from 0 to ${MAX_SEED}.`);

    this.definition = definition;
    this.scenario = scenario;
    this.world = new WorldState(definition.capacity ?? DEFAULT_CAPACITY, seed);
    this.setMods(mods);

    this.context = {
      world: this.world,
      command: this.command,
      random: new Random(),
      dt: TICK_SECONDS,
      emit: (type, values) => this.events.emit(this.world.tick, type, values),
      events: this.events.thisTick.read,
      span: (name, work) =>
        this.observer?.section ? this.observer.section(name, work, this.context) : work(this.context),
    };
  }

  get outcome(): Outcome {
    return this.definition.outcome?.(this.world) ?? 'playing';
  }

  setMods(names: readonly string[]): void {
    const mods = selectMods(this.definition, names);
    this.slots = buildSchedule(TICK_PHASES, this.definition.tick, mods);
    this.mods = mods.map((mod) => mod.name);
  }

  step(source?: CommandSource): void {
    const { world, command, context, observer } = this;

    command.moveX = 0;
    command.moveY = 0;
    command.held = 0;
    command.pressed = 0;
    source?.(command, world);
    this.events.thisTick.clear();
    observer?.begin?.(world.tick);

    for (const { name, system, enabled } of this.slots) {
      if (!enabled) continue;

      // Streams restart each tick, so they need no saving, and one extra draw in a changed system shifts nothing later.
      context.random.reseed(world.seed, labelId(name), world.tick);
      observer?.before(name);
      world.defer();
      try {
        system.run(context);
      } finally {
        world.commit();
      }
      observer?.after(name);
    }
    world.tick++;
  }

  snapshot(): Snapshot {
    return { world: this.world.snapshot(), command: { ...this.command }, mods: this.mods };
  }

  restore({ world, command, mods }: Snapshot): void {
    if (mods !== this.mods) this.setMods(mods);
    this.world.restore(world);
    copyCommand(command, this.command);
  }

  hash(): string {
    return hashWorld(this.world.snapshot(false));
  }

  dispose(): void {
    this.world.dispose();
  }
}

/** Starts a match of a game. It needs no DOM. */
export function createSimulation(definition: SimDefinition, options?: MatchOptions): Promise<Simulation> {
  return Match.create(definition, options);
}
