// Keeps a level's unsaved work in the browser. Each visit writes a record of its own, so tabs never overwrite each other.

import * as v from 'valibot';

const PREFIX = 'retake.level-draft';
const VERSION = 1;

/** A dropped level's work is kept under this and its name. */
export const DROPPED = 'dropped ';

const draftSchema = v.object({
  version: v.literal(VERSION),
  /** In milliseconds since 1970. */
  time: v.number(),
  /** The file's text when the work began. */
  base: v.string(),
  text: v.string(),
});

type Draft = v.InferOutput<typeof draftSchema>;
export type Work = Pick<Draft, 'base' | 'text'>;

export interface StoredDraft {
  readonly key: string;
  readonly stored: string;
  /** The name of the dropped level that it is on, if that is not this store's level. */
  readonly droppedLevel?: string;
  /** Undefined if the record is damaged, or from a later release. */
  readonly draft: Draft | undefined;
}

/** Storage throws where the browser blocks it, or when it is full. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** What the keys of a level's records on this page begin with. */
function prefixOf(name: string): string {
  return `${PREFIX}:${JSON.stringify([location.pathname.replace(/index\.html$/, ''), name])}:`;
}

function recordsUnder(prefix: string): StoredDraft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];

  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => {
      const stored = localStorage.getItem(key) ?? '';
      return { key, stored, draft: attempt(() => v.parse(draftSchema, JSON.parse(stored))) };
    });
}

export class DraftStore {
  /** This visit's own. */
  private readonly key: string;
  private readonly level: string;
  private inherited: StoredDraft | undefined;

  constructor(name: string) {
    this.level = prefixOf(name);
    this.key = this.level + Math.random().toString(36).slice(2);
  }

  /** What other visits have left: first that of this tab before its reload, and then the newest. */
  others(): StoredDraft[] {
    const tabKey = attempt(() => sessionStorage.getItem(this.level));
    const rank = ({ key, draft }: StoredDraft): number => (key === tabKey ? Infinity : (draft?.time ?? 0));

    return recordsUnder(this.level)
      .filter(({ key }) => key !== this.key)
      .filter(({ key, stored }) => key !== this.inherited?.key || stored !== this.inherited.stored)
      .sort((one, other) => rank(other) - rank(one));
  }

  /** Work on the page's other dropped levels, which no reload opens again. */
  onDroppedLevels(): StoredDraft[] {
    const nameIn = (key: string): string => JSON.parse(key.slice(key.indexOf('['), key.lastIndexOf(':')))[1];

    return recordsUnder(prefixOf(DROPPED).slice(0, -'"]:'.length))
      .filter(({ key }) => !key.startsWith(this.level))
      .map((record) => ({ ...record, droppedLevel: attempt(() => nameIn(record.key).slice(DROPPED.length)) }));
  }

  /** This visit goes on with that work. Its record is removed once the work has changed and is safe. */
  inherit(record: StoredDraft): void {
    this.inherited = record;
  }

  /** Whether this visit's work is, or was, under this key. */
  holdsWork(key: string): boolean {
    return key === (this.inherited?.key ?? this.key);
  }

  /** With no work, it removes the record. False if the browser refuses. */
  write(work?: Work): boolean {
    const isWritten = attempt(() => {
      if (work) localStorage.setItem(this.key, JSON.stringify({ ...work, version: VERSION, time: Date.now() }));
      else localStorage.removeItem(this.key);
      return true;
    });
    if (!isWritten) return !work;

    attempt(() => sessionStorage.setItem(this.level, this.key));
    if (this.inherited) this.remove(this.inherited);
    this.inherited = undefined;
    return true;
  }

  /** Leaves a record that its tab has written again since. */
  remove({ key, stored }: StoredDraft): void {
    if (localStorage.getItem(key) === stored) localStorage.removeItem(key);
  }
}
