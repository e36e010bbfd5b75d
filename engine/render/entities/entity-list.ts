// Every entity that has an appearance, kept from frame to frame. Places stay in the world's own columns, which go to
// the GPU as they are. So a tick costs one look at each row, and a frame between two ticks costs none.

import type { ModelId } from '../models/model-library.ts';
import { ColumnWatcher } from './column-watcher.ts';
import { type EntityColumns, JUMPED, LOOK, type ModelNames, TINT_BITS } from './entity-columns.ts';
import { EntityGroup, type RowPlaces } from './entity-group.ts';

const NO_GROUP = 0;

export class EntityList {
  readonly columns: EntityColumns;
  /** How far the frame is from the tick before (0) to the newest (1). */
  alpha = 1;
  /** The rows that have ever been in use. */
  rowCount = 0;
  readonly groups: EntityGroup[] = [];
  /** The model of each group that has members. */
  readonly models: ModelId[] = [];
  /** `LOOK.words` for each row. */
  readonly looks: Int32Array;

  /** Counts the refreshes. The next three fields say what the last one changed. */
  revision = 0;
  /** Whether the places that were the newest are now those before. */
  followsOn = false;
  firstChangedLook = 0;
  changedLooksEnd = 0;

  readonly #scaleWords: Int32Array;
  readonly #places: RowPlaces;
  readonly #watchers: ColumnWatcher[];
  /** The rows that are marked `JUMPED`. */
  readonly #jumped: number[] = [];
  /** For each row: the last revision that updated it, and its group's place in `groups`, counted from 1. */
  readonly #updatedAt: Int32Array;
  readonly #groupNumbers: Int32Array;
  readonly #groupNumbersByKey = new Map<number, number>();

  constructor(columns: EntityColumns) {
    const { model, tint, scale, generations, teleports } = columns;
    const rows = model.length;

    this.columns = columns;
    this.looks = new Int32Array(rows * LOOK.words);
    this.#scaleWords = new Int32Array(scale.buffer);
    this.#places = { slot: new Int32Array(rows), block: new Int32Array(rows) };
    this.#watchers = [model, tint, generations, teleports].map((column) => new ColumnWatcher(column));
    this.#watchers.push(new ColumnWatcher(scale, 3));
    this.#updatedAt = new Int32Array(rows);
    this.#groupNumbers = new Int32Array(rows);
  }

  /** Call when the columns may have changed. `rows` of them are in use. */
  refresh(rows: number, followsOn: boolean): void {
    this.revision++;
    this.followsOn = followsOn;
    this.rowCount = Math.max(this.rowCount, rows);
    this.firstChangedLook = this.rowCount;
    this.changedLooksEnd = 0;

    if (followsOn) this.#updateChangedRows();
    else this.#updateAllRows();

    for (const group of this.groups) group.fit(followsOn);
  }

  /** Call in each frame, since a name can be given to another model at any time. */
  findModels(names: ModelNames): void {
    for (let group = 0; group < this.groups.length; group++) {
      const { size, label } = this.groups[group];
      this.models[group] = size > 0 ? names.id(label) : 0;
    }
  }

  #updateAllRows(): void {
    this.#jumped.length = 0;
    for (const watcher of this.#watchers) watcher.remember(this.rowCount);
    for (let row = 0; row < this.rowCount; row++) this.#update(row);
  }

  #updateChangedRows(): void {
    for (const row of this.#jumped.splice(0)) this.#updateOnce(row);
    for (const watcher of this.#watchers) watcher.findChanges(this.rowCount, this.#updateOnce);
  }

  readonly #updateOnce = (row: number): void => {
    if (this.#updatedAt[row] !== this.revision) this.#update(row);
  };

  #update(row: number): void {
    const { looks, columns } = this;
    const look = row * LOOK.words;
    const before = this.#groupNumbers[row];
    const now = this.#findGroup(row);
    const hasJumped = now !== NO_GROUP && !columns.movedSmoothly(row);

    for (let axis = 0; axis < 3; axis++) looks[look + LOOK.scale + axis] = this.#scaleWords[row * 3 + axis];
    looks[look + LOOK.tint] = (columns.tint[row] & TINT_BITS) | (hasJumped ? JUMPED : 0);
    if (hasJumped) this.#jumped.push(row);

    this.#updatedAt[row] = this.revision;
    this.#groupNumbers[row] = now;
    this.firstChangedLook = Math.min(this.firstChangedLook, row);
    this.changedLooksEnd = Math.max(this.changedLooksEnd, row + 1);

    // One that has jumped leaves its block, or the block would stretch after it.
    const stays = now === before && !hasJumped;
    if (before !== NO_GROUP && !stays) this.groups[before - 1].remove(row);
    if (now === NO_GROUP) return;

    if (stays) this.groups[now - 1].coverScale(row);
    else this.groups[now - 1].add(row, hasJumped ? columns.position : columns.positionBefore);
  }

  #findGroup(row: number): number {
    const { model, tint, scale } = this.columns;
    const x = scale[row * 3];
    const y = scale[row * 3 + 1];
    const z = scale[row * 3 + 2];
    if ((model[row] === 0 && tint[row] === 0) || (x === 0 && y === 0 && z === 0)) return NO_GROUP;

    const label = model[row];
    const mirrored = x * y * z < 0;
    const known = this.#groupNumbers[row];
    const group = known === NO_GROUP ? undefined : this.groups[known - 1];
    if (group?.label === label && group.mirrored === mirrored) return known;

    const key = mirrored ? ~label : label;
    let number = this.#groupNumbersByKey.get(key);
    if (number === undefined) {
      number = this.groups.push(new EntityGroup(label, mirrored, this.columns, this.#places));
      this.#groupNumbersByKey.set(key, number);
    }
    return number;
  }
}
