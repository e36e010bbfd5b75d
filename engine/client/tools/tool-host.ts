// What a game's own tools and workbench panels can do to the running match.

import type { ReadonlyWorld } from '../../ecs/world.ts';
import type { MatchMode } from '../../match/events.ts';
import type { Change } from '../../sim/changes/change.ts';

/** The running match, for a tool. It stays valid from one match to the next. */
export interface ToolHost {
  readonly world: ReadonlyWorld;
  readonly mode: MatchMode;
  /** The ends of the recording, which `seek` can reach. */
  readonly firstTick: number;
  readonly lastTick: number;

  pause(): void;
  resume(): void;
  /** Pauses, and runs this many ticks, or one. */
  step(ticks?: number): void;
  /** Pauses at a recorded tick. False if it was stopped on the way, by the user or by a fault. */
  seek(tick: number): Promise<boolean>;
  /** Makes a recorded change, which rewinds with the match. A refused one throws, and changes nothing. */
  change(change: Change): void;
}
