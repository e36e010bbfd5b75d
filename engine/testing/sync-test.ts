// The rollback sync test: proves that a snapshot holds all that the systems depend on.

import type { WorldSnapshot } from '../ecs/world-state.ts';
import { diffStates, type StateDifference } from '../sim/checks/state-diff.ts';
import { type Command, copyCommand } from '../sim/input/command.ts';
import type { CommandSource, SimDefinition } from '../sim/rules/definition.ts';
import { Match, type MatchOptions } from '../sim/simulation.ts';

const DEFAULT_ROLLBACK_TICKS = 4;

/** The match that `syncTest` plays, and for how long. */
export interface SyncTestOptions extends MatchOptions {
  readonly ticks: number;
  /** Who plays; an idle player unless given. */
  readonly source?: CommandSource;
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
  const { ticks, source, rollbackTicks = DEFAULT_ROLLBACK_TICKS } = options;
  if (!(rollbackTicks >= 1)) throw new Error(`rollbackTicks cannot be ${rollbackTicks}. Give 1 or more.`);
  const match = await Match.create(definition, options);

  try {
    while (match.world.tick < ticks) checkRollback(match, Math.min(rollbackTicks, ticks - match.world.tick), source);
  } finally {
    match.dispose();
  }
}

function checkRollback(match: Match, ticks: number, source?: CommandSource): void {
  const { world } = match;
  const start = match.snapshot();
  const commands: Command[] = [];
  const states: WorldSnapshot[] = [];

  match.observer = { before() {}, after: () => states.push(world.snapshot(false)) };
  while (commands.length < ticks) {
    match.step(source);
    commands.push({ ...match.command });
  }

  match.observer = {
    before() {},
    after(system: string): void {
      const difference = diffStates(states.shift() as WorldSnapshot, world.snapshot(false));
      if (difference) throw new SyncError(world.tick, system, difference);
    },
  };
  match.restore(start);
  for (const recorded of commands) match.step((command) => copyCommand(recorded, command));
}
