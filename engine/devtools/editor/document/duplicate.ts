// Copies objects, each to the line after its original.

import type { LevelObject, Path } from '../../../level/object.ts';
import type { ReadonlyVec3 } from '../../../math/vector.ts';
import { insertItem } from './json/changes.ts';
import { type Container, itemOf, plainOf } from './json/tree.ts';
import type { Entry, LevelText } from './level-text.ts';
import { fieldsOfKind, referencesIn, withChildren } from './references.ts';

/** A name that only one object has stays so, as "door 2". One that several share is kept, since it marks a group. */
function namesForCopies(all: readonly LevelObject[], copied: readonly LevelObject[]): Map<string, string> {
  const counts = new Map<string, number>();
  const names = new Map<string, string>();
  for (const { name } of all) counts.set(name, (counts.get(name) ?? 0) + 1);

  for (const { name } of copied.filter((object) => object.name && counts.get(object.name) === 1)) {
    const stem = /\d$/.test(name) ? name.replace(/\d+$/, '') : `${name} `;
    let number = 2;
    while (counts.has(stem + number)) number++;

    names.set(name, stem + number);
    counts.set(stem + number, 1);
  }
  return names;
}

/** No object may belong to another of `objects`. Gives the copies. */
export function duplicateObjects(text: LevelText, objects: readonly LevelObject[], offset: ReadonlyVec3): Entry[] {
  const names = namesForCopies(text.objects, objects.flatMap(withChildren));

  function adjust(copy: Entry, object: LevelObject): void {
    const shift = (field: Path, point: unknown): void => {
      const shifted = (point as ReadonlyVec3 | undefined)?.map((part, axis) => part + offset[axis]);
      if (shifted) text.setField(copy, field, shifted);
    };

    shift(['at'], object.at);
    shift(['move', 'to'], object.move?.to);
    for (const field of fieldsOfKind(object, 'point')) shift([field], object.values[field]);

    for (const { field, name } of [{ field: 'name', name: object.name }, ...referencesIn([object])]) {
      if (names.has(name)) text.setField(copy, [field], names.get(name));
    }

    for (const field of fieldsOfKind(object, 'objects')) {
      const list = itemOf(copy.item.value, field)?.value as Container;
      for (const [index, child] of ((object.values[field] ?? []) as LevelObject[]).entries()) {
        adjust({ prefab: child.prefab, list, item: list.items[index], owner: copy }, child);
      }
    }
  }

  return objects.map((object) => {
    const entry = text.entryOf(object) as Entry;
    const { list, item } = entry;
    const copy = { ...entry, item: insertItem(text.style, list, list.items.indexOf(item) + 1, plainOf(item.value)) };

    adjust(copy, object);
    return copy;
  });
}
