// The rollback sync test: proves that a snapshot holds all that the systems depend on.

import type { WorldSnapshot } from '../ecs/world-state.ts';
import { diffStates, type StateDifference } from '../sim/checks/state-diff.ts';
import type { TickInput } from '../sim/input/seats.ts';
import type { CommandSource, SimDefinition } from '../sim/rules/definition.ts';
import { Match, type MatchOptions, type Simulation } from '../sim/simulation.ts';

const DEFAULT_ROLLBACK_TICKS = 4;

/** The match that `syncTest` plays, and for how long. */
export interface SyncTestOptions extends MatchOptions {
  readonly ticks: number;
  /** Who plays; an idle player unless given. */
  readonly source?: CommandSource;
  /** Runs before each tick, to have players join and leave. */
  readonly seating?: (match: Pick<Simulation, 'world' | 'seats' | 'join' | 'leave'>) => void;
  /** How far each rollback goes. Every tick is simulated twice, whatever this is. */
  readonly rollbackTicks?: number;
}

/** The first place where a tick, simulated again from a snapshot, came out differently. */
export class SyncError extends Error {
  readonly tick: number;
  readonly system: string;
  readonly field: string;

  /** @internal */
  constructor(tick: number, system: string, { field, entity, before, after }: StateDifference) {
    super(
      `Tick ${tick}, system "${system}": ${field}${entity ? ` of entity ${entity}` : ''} was ${before}, and ${after} ` +
        'after a rollback. Something that it depends on is outside the world: move that into a component.',
    );
    this.tick = tick;
    this.system = system;
    this.field = field;
  }
}

/** Plays a match, rolling back and repeating every tick. Rejects with a `SyncError` at the first difference. */
export async function syncTest(definition: SimDefinition, options: SyncTestOptions): Promise<void> {
  const { ticks, rollbackTicks = DEFAULT_ROLLBACK_TICKS } = options;
  if (!(rollbackTicks >= 1)) throw new Error(`rollbackTicks cannot be ${rollbackTicks}. Give 1 or more.`);
  const match = await Match.create(definition, options);

  try {
    while (match.world.tick < ticks) checkRollback(match, Math.min(rollbackTicks, ticks - match.world.tick), options);
  } finally {
    match.dispose();
  }
}

function checkRollback(match: Match, ticks: number, { source, seating }: SyncTestOptions): void {
  const { world } = match;
  const start = match.snapshot();
  const inputs: TickInput[] = [];
  const states: WorldSnapshot[] = [];

  match.observer = { before() {}, after: () => states.push(world.snapshot(false)) };
  while (inputs.length < ticks) {
    seating?.(match);
    match.step(source);
    inputs.push(match.input.copy());
  }

  match.observer = {
    before() {},
    after(system: string): void {
      const difference = diffStates(states.shift() as WorldSnapshot, world.snapshot(false));
      if (difference) throw new SyncError(world.tick, system, difference);
    },
  };
  match.restore(start);
  for (const input of inputs) match.repeat(input);
}
