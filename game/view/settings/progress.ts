// What a player has achieved and learned, and the form in which it is stored.

import * as v from 'valibot';
import type { RecordFormat, StoredRecord } from './stored-record.ts';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

const schema = v.strictObject({
  /** By `boardOf`. */
  best: v.optional(v.record(v.string(), v.strictObject({ score: count, seconds: count })), {}),
  /** The hints that need not be shown again. */
  learned: v.optional(v.array(v.string()), []),
});

export type Progress = v.InferOutput<typeof schema>;
export type Best = Progress['best'][string];

export const PROGRESS: RecordFormat<Progress> = { key: 'overrun.progress', noun: 'best scores', version: 1, schema };

/** Runs compete only with those of the same scenario and difficulty. */
export function boardOf(scenario: string, difficulty: string): string {
  return `${scenario}/${difficulty}`;
}

/** Keeps `run` if it beats the best on its board. */
export function recordRun(progress: StoredRecord<Progress>, board: string, run: Best): void {
  progress.update(({ best }) => (run.score > (best[board]?.score ?? -1) ? { best: { ...best, [board]: run } } : {}));
}
