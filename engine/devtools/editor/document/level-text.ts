// A level's text in the course of one edit: parsed once, changed entry by entry, and printed once.

import { LEVEL_VERSION } from '../../../level/format/format.ts';
import type { Level } from '../../../level/level.ts';
import { everyObject } from '../../../level/list-objects.ts';
import type { LevelObject, Path, Prefab } from '../../../level/object.ts';
import { describePath } from '../../../level/reading/json-file.ts';
import { defaultOf, fieldOrder, rounded, withPart } from './fields.ts';
import { insertItem, isSame, removeItem, rewriteItem, setProperty } from './json/changes.ts';
import { Style } from './json/style.ts';
import {
  type Container,
  hasComments,
  type Item,
  isContainer,
  itemOf,
  type JsonText,
  plainOf,
  printJson,
  readJson,
  type Tree,
} from './json/tree.ts';
import { needsVersion2 } from './version-1.ts';

/** Where an object is in the text. It stays valid while other entries come and go. */
export interface Entry {
  readonly prefab: Prefab;
  readonly list: Container;
  readonly item: Item;
  readonly owner?: Entry;
}

/** Whether an entry is only a place, as `[x, y, z]`. */
export const isBare = ({ value }: Item): boolean => isContainer(value) && value.brackets === '[]';

export class LevelText {
  readonly level: Level;
  readonly objects: readonly LevelObject[];
  readonly style: Style;

  private readonly json: JsonText;
  private readonly entries = new Map<string, Entry>();
  /** The plain value before the edit, if the file is of version 1. */
  private readonly version1: unknown;

  /** `text` has its entries where the level's own has them. */
  constructor(level: Level, text: string) {
    this.level = level;
    this.objects = everyObject(level);
    this.json = readJson(text);
    this.style = new Style(this.json);

    for (const { id, path, prefab } of this.objects) {
      if (!path) continue;

      const list = path.slice(0, -1).reduce<Tree | undefined>((tree, step) => itemOf(tree, step)?.value, this.root);
      const item = itemOf(list, path[path.length - 1]);
      const owner = this.entries.get(describePath(path.slice(0, -2)));
      if (item && isContainer(list)) this.entries.set(id, { prefab, list, item, owner });
    }

    const version = itemOf(this.root, 'version') as Item;
    this.version1 = plainOf(version.value) === 1 ? plainOf(this.root) : undefined;
  }

  get root(): Container {
    return this.json.root;
  }

  /** Undefined for an object of the glTF. Its start gets an entry here, which takes the marker's place. */
  entryOf(object: LevelObject): Entry | undefined {
    if (object !== this.level.start || object.path) return this.entries.get(object.id);

    const { prefab, at, turn } = object;
    if (!itemOf(this.root, 'player')) this.setTop('player', this.written(prefab, { at, turn }));
    return { prefab, list: this.root, item: itemOf(this.root, 'player') as Item };
  }

  /** The fields that are worth writing, rounded and in order. */
  written(prefab: Prefab, fields: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const keys = [...new Set([...fieldOrder(prefab), ...Object.keys(fields)])];
    const all = keys.map((key) => [key, rounded(prefab, key, fields[key])] as const);
    return Object.fromEntries(
      all.filter(([key, value]) => value !== undefined && !isSame(value, defaultOf(prefab, key))),
    );
  }

  /** What the entry says. */
  fieldsOf({ item }: Entry): Record<string, unknown> {
    const plain = plainOf(item.value);
    return isBare(item) ? { at: plain } : (plain as Record<string, unknown>);
  }

  setTop(key: string, value: unknown): void {
    const order = ['$schema', 'version', 'name', 'gltf', 'player', 'prefabs', ...Object.keys(this.level.format.lists)];
    setProperty(this.style, this.root, key, value, [...order, 'objects']);
  }

  /** Undefined, or the default, removes the field. */
  setField(entry: Entry, [first, ...rest]: Path, part: unknown): void {
    const { prefab, list, item } = entry;
    const key = String(first);
    const fields = this.fieldsOf(entry);
    const initial = defaultOf(prefab, key);
    const old = fields[key] ?? initial;
    const given = rounded(prefab, key, withPart(old, rest, part), old) ?? initial;
    if (isSame(given, old)) return;

    const value = isSame(given, initial) ? undefined : given;
    if (isBare(item) && key === 'at' && value) {
      rewriteItem(this.style, list, item, value);
      return;
    }

    if (isBare(item)) this.wrap(entry);
    const object = item.value as Container;
    setProperty(this.style, object, key, value, fieldOrder(prefab));

    const isOnlyPlace = key !== 'at' && !item.key && object.items.length === 1 && object.items[0].key === 'at';
    if (isOnlyPlace && list.items.some(isBare) && !hasComments(object)) rewriteItem(this.style, list, item, fields.at);
  }

  /** Adds an entry to a list of the level or of `owner`, which is made if it is not there. */
  append(prefab: Prefab, key: string, value: unknown, owner?: Entry): Entry {
    if (owner && isBare(owner.item)) this.wrap(owner);

    const parent = owner ? (owner.item.value as Container) : this.root;
    const before = itemOf(parent, key)?.value;

    if (isContainer(before) && (before.items.length > 0 || hasComments(before))) {
      return { prefab, owner, list: before, item: insertItem(this.style, before, before.items.length, value) };
    }

    if (owner) setProperty(this.style, parent, key, [value], fieldOrder(owner.prefab));
    else this.setTop(key, [value]);

    const list = itemOf(parent, key)?.value as Container;
    return { prefab, owner, list, item: list.items[0] };
  }

  /** An owner's value goes with its last entry. */
  remove({ list, item, owner }: Entry): void {
    removeItem(list, item);
    if (!owner || list.items.length > 0) return;

    const parent = owner.item.value as Container;
    const property = parent.items.find(({ value }) => value === list) as Item;
    if (!hasComments(list) && !property.after.trim()) removeItem(parent, property);
  }

  /** The id that an entry has in the text as it is now. */
  idOf({ list, item, owner }: Entry): string {
    if (item.key) return item.key;

    const parent = owner ? (owner.item.value as Container) : this.root;
    const key = parent.items.find(({ value }) => value === list)?.key as string;
    return describePath([...(owner ? [this.idOf(owner)] : []), key, list.items.indexOf(item)]);
  }

  print(): string {
    const { level, version1, root } = this;

    if (version1 && needsVersion2(level, version1, plainOf(root))) this.setTop('version', LEVEL_VERSION);
    return printJson(this.json);
  }

  /** Makes `{ "at": [x, y, z] }` of a bare place. */
  private wrap({ list, item }: Entry): void {
    const place = item.value;
    const like = list.items.find((each) => !isBare(each))?.value;
    const object = this.style.tree(list, item.lead, { at: plainOf(place) }, like) as Container;

    if (hasComments(place)) object.items[0].value = place;
    item.value = object;
  }
}
