// Removes objects, and what would be left pointing at them.

import type { LevelObject } from '../../../level/object.ts';
import type { Entry, LevelText } from './level-text.ts';
import { isJoint, type Reference, referencesIn, withChildren } from './references.ts';

/** No object may belong to another of `objects`. A joint goes with either of its ends. Other references are cleared. */
export function removeObjects(text: LevelText, objects: readonly LevelObject[]): void {
  const gone = new Set(objects.flatMap(withChildren));
  const dangling = (): Reference[] => {
    const names = new Set([...gone].map(({ name }) => name));
    return referencesIn(text.objects).filter(({ from, name }) => from.path && !gone.has(from) && names.has(name));
  };

  const joints = new Set(dangling().flatMap(({ from }) => (isJoint(from.prefab) ? [from] : [])));
  for (const joint of joints) gone.add(joint);

  for (const { from, field } of dangling()) text.setField(text.entryOf(from) as Entry, [field], undefined);
  for (const object of [...objects, ...joints]) text.remove(text.entryOf(object) as Entry);
}
