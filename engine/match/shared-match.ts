// What a match controller asks of whatever runs its match in step with other players.

import type { Change } from '../sim/changes/change.ts';
import type { Outcome } from '../sim/rules/definition.ts';

export interface SharedMatch {
  /** How the match stands at the last tick that is final. */
  readonly outcome: Outcome;
  /** Has the change made for everyone at a later tick, or throws. */
  change(change: Change): void;
}
