// What a match controller tells its listeners.

import type { SystemFault } from '../sim/checks/fault.ts';
import type { Outcome } from '../sim/rules/definition.ts';
import type { SlicedPlayback } from './sliced-playback.ts';

/**
 * Where a match's ticks come from. `live` makes new ones. `playback` plays the recording until the player acts,
 * `replay` plays an opened file whatever the player does, and `retake` loops a span through the newest code.
 */
export type MatchMode = 'live' | 'playback' | 'replay' | 'retake';

export interface MatchEvents {
  /** Another match has replaced the last one. */
  match: [];
  mode: [mode: MatchMode];
  pause: [];
  resume: [];
  /** The world no longer follows from the previous tick, as after a seek. */
  jump: [];
  /** The code, the mods or the choices of system are different. */
  rules: [];
  /** New code has been accepted. `rules` follows. */
  swap: [];
  /** Ends every operation other than a plain tick, once the match is in order again. */
  change: [];
  /** A system has failed, or (undefined) its fault has been cleared. */
  fault: [fault: SystemFault | undefined];
  outcome: [outcome: Outcome];
  /** A seek goes on in later tasks, until `ended` settles. */
  longSeek: [playback: SlicedPlayback, ended: Promise<unknown>];
  /** A sentence for the user. */
  notice: [text: string];
}
