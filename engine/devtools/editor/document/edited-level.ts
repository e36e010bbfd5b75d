// The level document: each edit makes a new text, which must read as a level before it becomes a step.

import type { Level, LevelGltf } from '../../../level/level.ts';
import { childrenOf, everyObject } from '../../../level/list-objects.ts';
import { LevelMistake } from '../../../level/mistake.ts';
import type { LevelObject, Prefab } from '../../../level/object.ts';
import { rereadLevel } from '../../../level/reading/read-level.ts';
import { Listeners } from '../../../match/listeners.ts';
import { duplicateObjects } from './duplicate.ts';
import { setFields } from './edit-text.ts';
import { History, type State } from './history.ts';
import { moveItem } from './json/changes.ts';
import type { FieldEdit, LevelDocument, Owner } from './level-document.ts';
import { type Entry, LevelText } from './level-text.ts';
import { changePrefab, clearLevel, placeObject } from './place.ts';
import { partOfGltf, titleOf, withChildren } from './references.ts';
import { removeObjects } from './remove.ts';

function describe(objects: readonly LevelObject[]): string {
  return objects.length === 1 ? titleOf(objects[0]) : `${objects.length} objects`;
}

export class EditedLevel implements LevelDocument {
  level: Level;
  objects: readonly LevelObject[] = [];
  selected: readonly LevelObject[] = [];

  private byId = new Map<string, LevelObject>();
  /** The last that was loaded from each path, since a step may go back to a text that names another. */
  private readonly gltfs = new Map<string | undefined, LevelGltf | undefined>();
  private readonly history = new History();
  private readonly listeners = new Listeners<{ change: [] }>();

  constructor(level: Level) {
    this.level = level;
    this.show(level, []);
  }

  get text(): string {
    return this.level.file.text;
  }

  get undoLabel(): string | undefined {
    return this.history.toUndo?.label;
  }

  get redoLabel(): string | undefined {
    return this.history.toRedo?.label;
  }

  find(id: string): LevelObject | undefined {
    return this.byId.get(id);
  }

  select(ids: readonly string[]): void {
    this.selected = [...new Set(ids)].flatMap((id) => this.find(id) ?? []);
    this.listeners.emit('change');
  }

  set(label: string, edits: readonly FieldEdit[], merges = false): void {
    const mergeKey = merges ? JSON.stringify([label, edits.map(({ id, field }) => [id, field])]) : undefined;
    this.edit(label, (text) => setFields(text, edits), mergeKey);
  }

  place(
    prefab: Prefab,
    fields: Readonly<Record<string, unknown>>,
    owner?: Owner,
    edits: readonly FieldEdit[] = [],
  ): void {
    this.edit(`Place ${prefab.name}`, (text) => {
      setFields(text, edits);
      return [placeObject(text, prefab, fields, owner)];
    });
  }

  duplicateSelected(offset: readonly [number, number, number]): void {
    const objects = this.editable('copied');
    this.edit(`Duplicate ${describe(objects)}`, (text) => duplicateObjects(text, objects, offset));
  }

  removeSelected(): void {
    const objects = this.editable('removed');

    this.edit(`Remove ${describe(objects)}`, (text) => {
      removeObjects(text, objects);
      return [];
    });
  }

  replacePrefab(prefab: Prefab): void {
    const objects = this.editable('replaced');
    const label = `Replace ${describe(objects)} with ${prefab.name}`;
    this.edit(label, (text) => objects.map((object) => changePrefab(text, object, prefab)));
  }

  reorder(id: string, by: number): void {
    const object = this.find(id);
    if (!object || object === this.level.start) return;
    if (!object.path) throw partOfGltf([object]);

    this.edit(`Move ${titleOf(object)} ${by < 0 ? 'earlier' : 'later'}`, (text) => {
      const { list, item } = text.entryOf(object) as Entry;
      moveItem(list, item, Math.min(Math.max(list.items.indexOf(item) + by, 0), list.items.length - 1));
    });
  }

  rename(name: string): void {
    this.edit('Rename the level', (text) => text.setTop('name', name));
  }

  clear(): void {
    this.edit('Clear the level', (text) => {
      clearLevel(text);
      return [];
    });
  }

  undo(): void {
    const { before } = this.history.toUndo ?? {};
    if (before) this.restore(before, () => this.history.undo());
  }

  redo(): void {
    const { after } = this.history.toRedo ?? {};
    if (after) this.restore(after, () => this.history.redo());
  }

  /** Takes a level that was loaded anew, as with another format or glTF. If its text differs, that is a step. */
  adopt(label: string, level: Level): void {
    const all = new Map(everyObject(level).map((object) => [object.id, object]));
    const still = this.selected.filter(({ id, prefab }) => all.get(id)?.prefab.name === prefab.name);

    this.commit(
      label,
      level,
      still.map(({ id }) => id),
    );
  }

  onChange(listener: () => void): () => void {
    return this.listeners.on('change', listener);
  }

  /** Those of the selection that the text holds and that do not come with their owner, in the file's order. */
  private editable(done: string): LevelObject[] {
    const { selected, level } = this;
    const owned = new Set(selected.flatMap(childrenOf).flatMap(withChildren));
    const others = new Set(selected.filter((object) => object !== level.start && !owned.has(object)));
    const objects = this.objects.filter((object) => others.has(object) && object.path);

    if (objects.length > 0 || selected.length === 0) return objects;
    throw others.size > 0
      ? partOfGltf([...others])
      : new Error(`The start cannot be ${done}: a level has exactly one.`);
  }

  /** `change` gives the entries to select, or else the selection follows its objects. */
  private edit(label: string, change: (text: LevelText) => unknown, mergeKey?: string): void {
    const text = new LevelText(this.level, this.text);
    const chosen = change(text) as Entry[] | undefined;
    const printed = text.print();
    const level = printed === this.text ? this.level : this.read(printed);

    const idOf = (object: LevelObject): string => {
      if (object === this.level.start) return level.start.id;
      return object.path ? text.idOf(text.entryOf(object) as Entry) : object.id;
    };
    this.commit(label, level, chosen?.map((entry) => text.idOf(entry)) ?? this.selected.map(idOf), mergeKey);
  }

  private commit(label: string, level: Level, selection: readonly string[], mergeKey?: string): void {
    const before = { text: this.text, gltf: this.level.gltf?.path, selection: this.selected.map(({ id }) => id) };
    const after = { text: level.file.text, gltf: level.gltf?.path, selection };

    if (after.text !== before.text) this.history.add({ label, before, after, mergeKey });
    this.show(level, selection);
  }

  private restore({ text, gltf, selection }: State, moveHistory: () => void): void {
    const level = this.read(text, this.gltfs.get(gltf));

    moveHistory();
    this.show(level, selection);
  }

  private read(text: string, gltf = this.level.gltf): Level {
    try {
      return rereadLevel({ ...this.level, gltf }, text);
    } catch (error) {
      if (!(error instanceof LevelMistake)) throw error;

      // The line would be one of a text that nobody sees.
      throw new Error(`Nothing was changed. ${error.message.replace(/^.*?, line \d+: /, '')}`, { cause: error });
    }
  }

  private show(level: Level, selection: readonly string[]): void {
    this.level = level;
    this.gltfs.set(level.gltf?.path, level.gltf);
    this.objects = everyObject(level);
    this.byId = new Map(this.objects.map((object) => [object.id, object]));
    this.select(selection);
  }
}
