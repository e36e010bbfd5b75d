// What a session tells its listeners, and what it measures.

import type { Replay } from '../../replay/replay-file.ts';

/**
 * `loading` builds the room's match, or waits for a peer's state. `waiting` stands still for the relay's frames or
 * for the host's code.
 */
export type SessionStatus = 'connecting' | 'loading' | 'playing' | 'waiting' | 'reconnecting' | 'ended';

/** A state that differed from the room's, and has been replaced. */
export interface Desync {
  readonly tick: number;
  /** Such as `engine.Transform.position`. */
  readonly field: string;
  /** What this client played up to there. It names the field too. */
  readonly replay: Replay;
}

export interface SessionEvents {
  status: [status: SessionStatus];
  members: [];
  /** This client's seat is now in the match, and the player should look where its command does. */
  seated: [];
  beforeTick: [];
  /** These two come at the same tick, before and after it is worked out again. */
  beforeRollback: [];
  afterRollback: [];
  desync: [desync: Desync];
  /** A sentence for the user. */
  notice: [text: string];
  /** With the reason, unless this client chose to leave. The match goes on offline. */
  ended: [reason: string | undefined];
}

export interface SessionMeters {
  pingMs: number;
  inputDelayTicks: number;
  /** How far the tick on show is beyond the confirmed one. */
  predictedTicks: number;
  rollbacks: number;
  /** How many ticks the latest rollback ran again, and how long it took. */
  rollbackTicks: number;
  rollbackMs: number;
  desyncs: number;
}

export function createMeters(): SessionMeters {
  return {
    pingMs: 0,
    inputDelayTicks: 0,
    predictedTicks: 0,
    rollbacks: 0,
    rollbackTicks: 0,
    rollbackMs: 0,
    desyncs: 0,
  };
}
