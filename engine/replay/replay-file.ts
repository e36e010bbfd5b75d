// The replay file: JSON that says how a match began and what was changed, with its commands packed into one string.

import * as v from 'valibot';
import type { Change } from '../sim/changes/change.ts';
import { parseChange } from '../sim/changes/parse-change.ts';
import { MAX_SEED } from '../sim/simulation.ts';
import type { InputLog } from '../sim/timeline/input-log.ts';
import { MOST_RECORDED_TICKS } from '../sim/timeline/timeline.ts';
import { packInput, unpackInput } from './packed-input.ts';

const FORMAT = 'retake-replay';
const VERSION = 1;
export const MOST_REPLAY_BYTES: number = 32 * 1024 * 1024;
/** The format's name is written first, so this much of a file tells what it is. */
const OPENING_BYTES = 200;

const name = v.pipe(v.string(), v.maxLength(200));
const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const fileSchema = v.object({
  version: v.literal(VERSION),
  game: v.optional(name),
  scenario: name,
  seed: whole(MAX_SEED),
  mods: v.array(name),
  systems: v.record(name, name),
  choices: v.record(name, name),
  /** Only a level of the user's own. The game's levels are a part of its rules. */
  level: v.optional(v.object({ name: v.string(), text: v.string() })),
  ticks: whole(MOST_RECORDED_TICKS),
  /** A system failed in the last tick, which therefore has no checksum. */
  endsInFault: v.optional(v.boolean()),
  startChecksum: whole(0xffff),
  changes: v.array(v.object({ tick: whole(MOST_RECORDED_TICKS), change: v.unknown() })),
  input: v.string(),
});

export type Replay = Omit<v.InferOutput<typeof fileSchema>, 'version' | 'ticks' | 'input' | 'changes'> & {
  readonly changes: { tick: number; change: Change }[];
  readonly log: InputLog;
};

/** Whether a file that begins with these bytes is meant to be a replay. */
export function looksLikeReplay(bytes: Uint8Array): boolean {
  // Without the zeros, a replay that was saved as UTF-16 is known too.
  const opening = bytes.subarray(0, OPENING_BYTES).filter((byte) => byte !== 0);
  return new TextDecoder().decode(opening).includes(`"${FORMAT}"`);
}

/** For refusing a file before it is read. */
export function checkReplaySize(fileName: string, bytes: number): void {
  if (bytes > MOST_REPLAY_BYTES) {
    throw new Error(`${fileName}: it has ${bytes} bytes, and the limit for a replay is ${MOST_REPLAY_BYTES}.`);
  }
}

export async function encodeReplay({ log, ...header }: Replay): Promise<string> {
  const fields = { format: FORMAT, version: VERSION, ...header, ticks: log.length, input: await packInput(log) };
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

export async function decodeReplay(fileName: string, bytes: Uint8Array): Promise<Replay> {
  const refusal = (problem: string): Error => new Error(`${fileName}: ${problem}`);
  const damaged = (problem: string): Error => refusal(`this replay is damaged: ${problem}. Get a fresh copy.`);
  const foreign = refusal(
    'this is not a replay. Record one with "retake sim --record", or export one from the overlay.',
  );

  checkReplaySize(fileName, bytes.length);
  if (bytes.length === 0) throw refusal('the file is empty.');

  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    if (!looksLikeReplay(bytes)) throw foreign;
    if (bytes.subarray(0, OPENING_BYTES).includes(0)) throw refusal('this is not UTF-8 text. Save it as UTF-8.');
    throw damaged('it is cut short, or is no longer JSON');
  }

  if (json?.format !== FORMAT) throw foreign;
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw refusal(
      `this replay has version ${json.version}, and this engine reads up to ${VERSION}. Update the engine.`,
    );
  }

  const result = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw damaged(
      `${v.getDotPath(issue)} is ${issue.received.slice(0, 40)}, where ${issue.expected ?? issue.type} is needed`,
    );
  }

  const { version: _, ticks, input, ...header } = result.output;
  const misplaced = header.changes.findIndex(({ tick }, index, all) => tick > (all[index + 1]?.tick ?? ticks));
  if (misplaced >= 0) throw damaged(`changes.${misplaced} is out of order`);

  const changes = header.changes.map(({ tick, change }, index) => {
    try {
      return { tick, change: parseChange(change) };
    } catch {
      throw damaged(`changes.${index} is not a change that this engine knows`);
    }
  });

  const log = await unpackInput(input, ticks).catch(() => undefined);
  if (!log) throw damaged(`its input does not hold ${ticks} ticks`);
  return { ...header, changes, log };
}
