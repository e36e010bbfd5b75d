// What happens when a saved state comes from other rules than those of the match that reads it.

import { StateError } from './state-file.ts';

/** Hears a sentence on how the two differ, and one on what is lost by that, if anything. It may throw. */
export type OnMismatch = (difference: string, loss?: string) => void;

export function refuseMismatch(difference: string): never {
  throw new StateError(`${difference} Open it with the code and the options that it was saved with.`);
}
