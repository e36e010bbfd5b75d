// Something that is wrong with a level.

import type { LevelObject } from '../../../level/object.ts';
import type { ReadonlyVec3 } from '../../../math/vector.ts';

export interface Problem {
  readonly text: string;
  /** An error keeps the level from being played as it is meant. */
  readonly severity: 'error' | 'warning';
  readonly objectId?: string;
  readonly at?: ReadonlyVec3;
}

export function problemOf({ id, at }: LevelObject, severity: Problem['severity'], text: string): Problem {
  return { text, severity, objectId: id, at };
}

/** As a sentence begins with it. */
export function nameOf({ name, prefab }: LevelObject): string {
  return name ? `The ${prefab.name} "${name}"` : `This ${prefab.name}`;
}
