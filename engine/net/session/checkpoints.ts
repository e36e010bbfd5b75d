// The newest confirmed states at which the room compares hashes: for a late joiner, and to explain a desync.

import { clamp } from '../../math/scalar.ts';
import { replayOf } from '../../replay/replay.ts';
import { hashWorld } from '../../sim/checks/hash.ts';
import { diffStates } from '../../sim/checks/state-diff.ts';
import type { Snapshot } from '../../sim/simulation.ts';
import type { Timeline } from '../../sim/timeline/timeline.ts';
import type { Desync } from './session-events.ts';

/** A peer's state arrives within a few seconds of its tick. */
const KEPT = 8;

export interface Checkpoint {
  readonly tick: number;
  readonly hash: string;
  readonly snapshot: Snapshot;
}

export class Checkpoints {
  private kept: Checkpoint[] = [];

  get newest(): Checkpoint | undefined {
    return this.kept.at(-1);
  }

  add(snapshot: Snapshot): Checkpoint {
    const checkpoint = { tick: snapshot.world.tick, hash: hashWorld(snapshot.world), snapshot };

    this.kept = [...this.kept.filter(({ tick }) => tick < checkpoint.tick).slice(1 - KEPT), checkpoint];
    return checkpoint;
  }

  at(tick: number): Checkpoint | undefined {
    return this.kept.find((checkpoint) => checkpoint.tick === tick);
  }

  /** Compares this client's state with the room's at the same tick. */
  explain(timeline: Timeline, agreed: Snapshot): Desync {
    const { tick } = agreed.world;
    const own = this.at(tick)?.snapshot;
    const difference = own && diffStates(own.world, agreed.world);

    const { field = 'an unknown field', entity = 0, before = '', after = '' } = difference ?? {};
    const desync = { tick, field, entity, own: `${before}`, agreed: `${after}` };
    const toTick = clamp(tick, timeline.firstTick, timeline.lastTick);

    return { tick, field, replay: { ...replayOf(timeline, toTick), desync } };
  }
}
