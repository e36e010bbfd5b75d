// Brings unsaved work through a reload, and says so when it cannot.

import type { Level } from '../../../level/level.ts';
import { download } from '../../workbench/widgets.ts';
import { DraftStore, type StoredDraft, type Work } from './draft-store.ts';

const NOT_KEPT = "The browser's storage is full or blocked, so a reload would lose your unsaved work. Save it first.";

/** Work that is kept until the user discards it. */
export interface OtherDraft {
  /** A sentence that says whose it is, or why it was not opened. */
  readonly about: string;
  download(): void;
  discard(): void;
}

export class UnsavedWork {
  warning: string | undefined;
  others: readonly OtherDraft[] = [];

  private readonly name: string;
  private readonly store: DraftStore;
  private readonly notify: (sentence: string) => void;
  /** Why a stored text does not read. */
  private readonly mistakes = new Map<string, string>();
  private kept: Work | undefined;
  private onChange = (): void => {};

  /** `place` tells the page's levels apart. */
  constructor(name: string, place: string, notify: (sentence: string) => void) {
    this.name = name;
    this.store = new DraftStore(place);
    this.notify = notify;
  }

  /** The work that this visit goes on with, if there is any that reads. */
  async restore(
    onDisk: string,
    load: (text: string) => Promise<Level>,
  ): Promise<{ base: string; level: Level } | undefined> {
    let restored: { base: string; level: Level } | undefined;

    for (const record of this.store.others()) {
      const { draft } = record;
      if (draft?.text === onDisk) this.store.remove(record);
      if (!draft || draft.text === onDisk || restored) continue;

      try {
        restored = { base: draft.base, level: await load(draft.text) };
        this.kept = draft;
        this.store.inherit(record);
      } catch (error) {
        this.mistakes.set(draft.text, (error as Error).message);
      }
    }

    this.listOthers();
    return restored;
  }

  /** Undefined means that there is no unsaved work. */
  keep(work: Work | undefined): void {
    if (work?.text === this.kept?.text && work?.base === this.kept?.base) return;

    this.kept = work;
    this.write();
  }

  /** Follows the other tabs, and holds up a reload that would lose work. Returns a function that stops it. */
  follow(onChange: () => void): () => void {
    const stop = new AbortController();

    const onStorage = ({ key }: StorageEvent): void => {
      // Another tab that goes on with this one's work, or discards it, removes its record.
      if (this.kept && (key === null || this.store.holdsWork(key))) this.write();
      this.listOthers();
    };

    this.onChange = onChange;
    window.addEventListener('storage', onStorage, stop);
    window.addEventListener('beforeunload', (event) => this.warning && event.preventDefault(), stop);
    return () => stop.abort();
  }

  private write(): void {
    const isKept = this.store.write(this.kept);

    if (!isKept && !this.warning) this.notify(NOT_KEPT);
    this.warning = isKept ? undefined : NOT_KEPT;
  }

  private describe({ draft, droppedLevel }: StoredDraft): string {
    if (!draft) return 'Some unsaved work is damaged, or from a later release.';

    const mistake = this.mistakes.get(draft.text);
    const subject = `Unsaved work of ${new Date(draft.time).toLocaleString()}`;

    if (droppedLevel) return `${subject} is on ${droppedLevel}. Drop that level on the page again to go on with it.`;
    return mistake ? `${subject} no longer reads. ${mistake}` : `${subject} is from another tab.`;
  }

  private listOthers(): void {
    this.others = [...this.store.others(), ...this.store.onDroppedLevels()].map((record) => ({
      about: this.describe(record),
      download: () => download(record.droppedLevel ?? this.name, record.draft?.text ?? record.stored),
      discard: () => {
        this.store.remove(record);
        if (this.warning) this.write();
        this.listOthers();
      },
    }));
    this.onChange();
  }
}
