// Puts a prefab's objects in the list where they belong: new ones, and those that had another prefab.

import * as v from 'valibot';
import { block, player } from '../../../level/format/built-in.ts';
import { isSamePrefab } from '../../../level/format/prefab.ts';
import type { Level } from '../../../level/level.ts';
import type { LevelObject, Prefab } from '../../../level/object.ts';
import { prefabKeyOf } from '../../../level/reading/read-objects.ts';
import { schemasOf } from '../../../level/reading/schemas.ts';
import { setFields } from './edit-text.ts';
import { fieldOrder } from './fields.ts';
import { setProperty } from './json/changes.ts';
import { type Container, isContainer, itemOf } from './json/tree.ts';
import type { Owner } from './level-document.ts';
import { type Entry, isBare, type LevelText } from './level-text.ts';
import { partOfGltf, titleOf } from './references.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Darker than the white blocks that will stand on it. */
const FLOOR = { at: [0, -1, 0], scale: [40, 1, 40], tint: '#788878' };

/** A list of the level or of an owner. `objects` has no `held`, since it takes any prefab. */
interface Home {
  readonly key: string;
  readonly held?: readonly Prefab[];
  readonly owner?: Entry;
}

const holds = (held: readonly Prefab[], prefab: Prefab): boolean => held.some((each) => isSamePrefab(each, prefab));

function homeInLevel({ format, prefabs }: Level, prefab: Prefab): Home {
  const [key, held] = Object.entries(format.lists).find(([, each]) => holds(each, prefab)) ?? ['objects'];

  if (prefab.origin === 'gltf') throw new Error(`${prefab.name} is a mesh of the level's glTF. Copy it in Blender.`);
  if (!held && !prefabs.has(prefab.name)) {
    throw new Error(`A ${prefab.name} belongs to another object. Select that, and add it there.`);
  }
  return { key, held };
}

function homeInOwner(owner: Entry, key: string, prefab: Prefab): Home | undefined {
  const shape = owner.prefab.values?.[key]?.shape;
  return shape?.kind === 'objects' && holds(shape.prefabs, prefab) ? { key, held: shape.prefabs, owner } : undefined;
}

function findHome(text: LevelText, prefab: Prefab, owner?: Owner): Home {
  if (!owner) return homeInLevel(text.level, prefab);

  const object = text.objects.find(({ id }) => id === owner.id);
  if (!object) throw new Error(`The object that this ${prefab.name} was for is gone. Select another.`);

  const entry = text.entryOf(object);
  if (!entry) throw partOfGltf([object]);

  const home = homeInOwner(entry, owner.field, prefab);
  if (!home) throw new Error(`The "${owner.field}" of ${titleOf(object)} cannot hold a ${prefab.name}.`);
  return home;
}

function listOf(text: LevelText, { key, owner }: Home): Container | undefined {
  const list = itemOf(owner?.item.value ?? text.root, key)?.value;
  return isContainer(list) ? list : undefined;
}

function addEntry(text: LevelText, home: Home, prefab: Prefab, given: Fields): Entry {
  const prefabKey = prefabKeyOf(home.held);
  const fields = text.written(prefab, { ...(prefabKey && { [prefabKey]: prefab.name }), at: [0, 0, 0], ...given });

  const others = listOf(text, home)?.items ?? [];
  const suitsList = others.length > 0 ? others.some(isBare) : !prefab.values;
  const staysBare = suitsList && Object.keys(fields).length === 1;
  return text.append(prefab, home.key, staysBare ? fields.at : fields, home.owner);
}

/** The start is moved, since there is only one. */
export function placeObject(text: LevelText, prefab: Prefab, fields: Fields, owner?: Owner): Entry {
  if (!isSamePrefab(prefab, player)) return addEntry(text, findHome(text, prefab, owner), prefab, fields);

  const { start } = text.level;
  setFields(
    text,
    Object.entries(fields).map(([key, value]) => ({ id: start.id, field: [key], value })),
  );
  return text.entryOf(start) as Entry;
}

/** The object keeps each field that the new prefab accepts, and its line if its list can hold that prefab. */
export function changePrefab(text: LevelText, object: LevelObject, prefab: Prefab): Entry {
  if (isSamePrefab(prefab, player)) throw new Error('A level has one start. Move that, or place it anew.');

  const entry = text.entryOf(object) as Entry;
  if (isSamePrefab(prefab, object.prefab)) return entry;

  const ownKey = String(object.path?.at(-2));
  const home = (entry.owner && homeInOwner(entry.owner, ownKey, prefab)) ?? homeInLevel(text.level, prefab);
  const accepted: v.ObjectEntries = schemasOf(text.level.format).objectFields(prefab);
  const fields = Object.entries(text.fieldsOf(entry));
  const kept = Object.fromEntries(fields.filter(([key, value]) => key in accepted && v.is(accepted[key], value)));

  if (listOf(text, home) !== entry.list) {
    text.remove(entry);
    return addEntry(text, home, prefab, kept);
  }

  const set = (key: string, value: unknown): void =>
    setProperty(text.style, entry.item.value as Container, key, value, fieldOrder(prefab));

  for (const [key] of fields) {
    if (!(key in kept)) set(key, key === prefabKeyOf(home.held) ? prefab.name : undefined);
  }
  if (prefab.marker) set('at', object.at);
  return { ...entry, prefab };
}

/** The lists go with their comments. A glTF stays, and is the floor. */
export function clearLevel(text: LevelText): void {
  const { format } = text.level;
  for (const list of ['objects', ...Object.keys(format.lists)]) text.setTop(list, undefined);
  if (itemOf(text.root, 'gltf')) return;

  placeObject(text, block, FLOOR);
  placeObject(text, player, { at: [0, 0, 0], turn: 0 });
}
