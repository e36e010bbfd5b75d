// The level that is being edited: its text, what that reads as, the selection and the history.

import type { Level } from '../../../level/level.ts';
import type { LevelObject, Path, Prefab } from '../../../level/object.ts';

/** Sets one field of an object, such as `['at']` or `['move', 'to']`. Undefined removes it. */
export interface FieldEdit {
  readonly id: string;
  readonly field: Path;
  readonly value: unknown;
}

/** The object, and its value, that a new object will belong to. */
export interface Owner {
  readonly id: string;
  readonly field: string;
}

/** Each edit is one step of the history. One that is refused throws a sentence for the user, and changes nothing. */
export interface LevelDocument {
  readonly text: string;
  /** Replaced by each edit. */
  readonly level: Level;
  /** The start and all objects, each followed by its children. */
  readonly objects: readonly LevelObject[];
  readonly selected: readonly LevelObject[];
  /** What undo and redo would do, as in "Move 3 objects". */
  readonly undoLabel: string | undefined;
  readonly redoLabel: string | undefined;

  find(id: string): LevelObject | undefined;
  select(ids: readonly string[]): void;
  /** With `merges`, as for a nudge, it joins the step before if that set the same fields under the same label. */
  set(label: string, edits: readonly FieldEdit[], merges?: boolean): void;
  /** Adds an object with these fields, such as `at` and `scale`, and selects it. `edits` are part of the same step. */
  place(prefab: Prefab, fields: Readonly<Record<string, unknown>>, owner?: Owner, edits?: readonly FieldEdit[]): void;
  /** Selects the copies. */
  duplicateSelected(offset: readonly [number, number, number]): void;
  removeSelected(): void;
  /** Gives the selected objects this prefab. They keep the fields that it accepts. */
  replacePrefab(prefab: Prefab): void;
  /** Moves an object by so many places in its list, or as far as that goes. */
  reorder(id: string, by: number): void;
  /** Of the level. An object's name is its field `name`, and what refers to it follows. */
  rename(name: string): void;
  /** Leaves a floor and the start. */
  clear(): void;
  undo(): void;
  redo(): void;
  /** Follows each change of the level or the selection. Returns a function that stops listening. */
  onChange(listener: () => void): () => void;
}
