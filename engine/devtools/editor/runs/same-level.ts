// Tells whether what happened in one version of a level holds for another.

import type { LevelFile } from '../../../sim/rules/definition.ts';

/** A new export of the glTF changes the revision, and not the text. */
export function isSameLevel(one: LevelFile, other: LevelFile): boolean {
  return one.text === other.text && one.revision === other.revision;
}
