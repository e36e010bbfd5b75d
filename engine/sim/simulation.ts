// A running match: `next state = step(state, command)`, with snapshot, restore and hash.

import { declaredTunings } from '../ecs/component.ts';
import { labelId } from '../ecs/labels.ts';
import type { Slot, SlotChoices } from '../ecs/schedule.ts';
import { unknownName } from '../ecs/unknown-name.ts';
import type { World } from '../ecs/world.ts';
import { type WorldSnapshot, WorldState } from '../ecs/world-state.ts';
import { Random } from '../math/random.ts';
import { SystemFault } from './checks/fault.ts';
import { hashWorld } from './checks/hash.ts';
import { EventLog } from './events.ts';
import { type Command, copyCommand, createCommand, trimCommand } from './input/command.ts';
import type {
  CommandSource,
  LevelFile,
  Mod,
  Outcome,
  SimDefinition,
  TickContext,
  TickSystem,
} from './rules/definition.ts';
import { carryRules, makeRules, type Rules, stoppedMods } from './rules/rules.ts';
import { TICK_SECONDS } from './time/rate.ts';

export const MAX_SEED = 0xffff_ffff;
const DEFAULT_SEED = 1;
const DEFAULT_CAPACITY = 4096;

/** What a match starts with. Unless given: the first scenario, seed 1 and no mods. */
export interface MatchOptions {
  readonly scenario?: string;
  readonly seed?: number;
  readonly mods?: readonly string[];
  /** By slot: `off`, `base`, or the name of the mod whose variant runs there. */
  readonly systems?: SlotChoices;
  readonly level?: LevelFile;
  readonly choices?: Readonly<Record<string, string>>;
}

/** Everything needed to go back to a tick. It lives in memory only, and its content is not public. */
export interface Snapshot {
  /** @internal */
  readonly world: WorldSnapshot;
  /** @internal */
  readonly command: Readonly<Command>;
  /** @internal */
  readonly rules: Rules;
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

export class Match implements Simulation {
  readonly scenario: string;
  /** What it was started with, with the defaults filled in. */
  readonly startedWith: MatchOptions;
  readonly world: WorldState;
  readonly events = new EventLog();
  /** The command of the last tick. */
  readonly command: Command = createCommand();
  rules!: Rules;
  /** The system that was started last, or undefined while the command is being made. */
  running: string | undefined;
  /** Unlike `running`, this is set only while the system's own code runs. */
  activeSystem: TickSystem | undefined;
  observer: SystemObserver | undefined;

  private readonly context: TickContext;

  static async create(definition: SimDefinition, options: MatchOptions = {}): Promise<Match> {
    const match = new Match(definition, options);
    const { world, command, scenario } = match;
    const { level, choices = {} } = options;
    let unread = level;

    try {
      await definition.scenarios[scenario]({
        world,
        command,
        choices,
        random: new Random(world.seed),
        get level(): LevelFile | undefined {
          unread = undefined;
          return level;
        },
      });
      if (unread) throw new Error(`${unread.name}: the scenario "${scenario}" takes no level file.`);
    } catch (error) {
      match.dispose();
      throw error;
    }
    return match;
  }

  private constructor(definition: SimDefinition, options: MatchOptions) {
    const scenarios = Object.keys(definition.scenarios);
    const { scenario = scenarios[0], seed = DEFAULT_SEED, mods = [], systems = {} } = options;
    if (!scenarios.includes(scenario)) throw unknownName('scenario', scenario, scenarios);
    if (seed !== seed >>> 0) throw new Error(`The seed cannot be ${seed}. Give a whole number from 0 to ${MAX_SEED}.`);

    this.scenario = scenario;
    this.world = new WorldState(definition.capacity ?? DEFAULT_CAPACITY, seed);
    this.setRules(makeRules(definition, mods, systems));
    this.startedWith = { ...options, scenario, seed, mods: this.mods, systems };

    for (const name of Object.keys(definition.tuning?.values ?? {})) {
      if (declaredTunings.has(name)) continue;
      console.warn(`${definition.tuning?.name}: ${unknownName('tuning', name, declaredTunings.keys()).message}`);
    }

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
    try {
      return this.definition.outcome?.(this.world) ?? 'playing';
    } catch (error) {
      throw new SystemFault('outcome', this.world.tick, error);
    }
  }

  get definition(): SimDefinition {
    return this.rules.definition;
  }

  get mods(): readonly string[] {
    return this.rules.mods;
  }

  get slots(): readonly Slot<TickContext>[] {
    return this.rules.slots;
  }

  setMods(names: readonly string[]): void {
    this.changeRules(makeRules(this.definition, names, this.rules.systems));
  }

  /** Swaps in new code, and keeps the state. */
  setDefinition(definition: SimDefinition): void {
    const { tuningTable } = this.world;
    const rules = carryRules(this.rules, definition);

    try {
      this.changeRules(rules);
    } catch (error) {
      // The clean-up that failed belongs to the old code, so saving a fix could not help.
      console.error(error);
      this.setRules(rules);
    }

    // A tuning change that now equals the source's value is dropped, or it would hide the next edit of the source.
    for (const [name, values] of Object.entries(tuningTable.changes)) {
      const tuning = declaredTunings.get(name);
      for (const [field, value] of Object.entries(values)) {
        if (tuning && tuningTable.resting(tuning, field) === value) tuningTable.set(tuning, field, value);
      }
    }
  }

  /** Switches to other rules, after the clean-up of the mods that stop. If one of them fails, nothing changes. */
  changeRules(rules: Rules): void {
    const stopped = stoppedMods(this.rules, rules).filter(({ cleanUp }) => cleanUp);
    if (stopped.length > 0) this.cleanUpAfter(stopped);
    this.setRules(rules);
  }

  step(source?: CommandSource): void {
    const { world, command, context, observer } = this;

    command.moveX = 0;
    command.moveY = 0;
    command.held = 0;
    command.pressed = 0;
    this.running = undefined;
    source?.(command, world);
    trimCommand(command);
    this.events.thisTick.clear();
    observer?.begin?.(world.tick);

    for (const { name, system, enabled } of this.slots) {
      if (!enabled) continue;

      // Streams restart each tick, so they need no saving, and one extra draw in a changed system shifts nothing later.
      context.random.reseed(world.seed, labelId(name), world.tick);
      this.running = system.name;
      observer?.before(name);
      world.defer();
      this.activeSystem = system;
      try {
        system.run(context);
      } finally {
        this.activeSystem = undefined;
        world.commit();
      }
      observer?.after(name);
    }
    world.tick++;
  }

  snapshot(): Snapshot {
    return { world: this.world.snapshot(), command: { ...this.command }, rules: this.rules };
  }

  restore({ world, command, rules }: Snapshot): void {
    if (rules !== this.rules) this.setRules(rules);
    this.world.restore(world);
    copyCommand(command, this.command);
  }

  hash(): string {
    return hashWorld(this.world.snapshot(false));
  }

  dispose(): void {
    this.world.dispose();
  }

  private cleanUpAfter(mods: readonly Mod[]): void {
    const { world } = this;
    const before = this.snapshot();

    for (const { name, cleanUp } of mods) {
      world.defer();
      try {
        cleanUp?.(world);
      } catch (error) {
        world.commit();
        this.restore(before);
        throw new SystemFault(`${name}.cleanUp`, world.tick, error);
      }
      world.commit();
    }
  }

  private setRules(rules: Rules): void {
    this.rules = rules;
    this.world.tuningTable.preset(rules.presets);
  }
}

/** Starts a match of a game. It needs no DOM. */
export function createSimulation(definition: SimDefinition, options?: MatchOptions): Promise<Simulation> {
  return Match.create(definition, options);
}
