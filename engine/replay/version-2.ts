// How a replay file of version 2 holds its ticks: a packed string for each field of the commands, and one for the
// checksums. A further field or player is therefore a further string, and leaves these as they are.

import { type Command, createCommand, trimCommand } from '../sim/input/command.ts';
import { InputLog } from '../sim/timeline/input-log.ts';
import { packWords, unpackWords } from './packed-words.ts';

/** The fields that every file has. */
export const INPUT_FIELDS = ['moveX', 'moveY', 'yaw', 'pitch', 'held', 'pressed'] as const satisfies (keyof Command)[];

interface PackedTicks {
  readonly input: Readonly<Record<(typeof INPUT_FIELDS)[number], string>>;
  readonly checksums: string;
}

export interface RecordedTicks {
  /** A log that is read from a file has no checksums of its own until a timeline plays it. */
  readonly log: InputLog;
  /** Of the state after each command, in the way of the file's version. */
  readonly checksums: Uint32Array;
}

export async function packVersion2({ log, checksums }: RecordedTicks): Promise<PackedTicks> {
  const command = createCommand();
  const input: Record<string, string> = {};

  for (const field of INPUT_FIELDS) {
    const values = Array.from({ length: log.length }, (_, index) => {
      log.read(index, command);
      return command[field];
    });
    input[field] = await packWords(values);
  }
  return { input: input as PackedTicks['input'], checksums: await packWords(checksums) };
}

export async function unpackVersion2({ input, checksums }: PackedTicks, ticks: number): Promise<RecordedTicks> {
  const columns = await Promise.all(INPUT_FIELDS.map((field) => unpackWords(input[field], ticks)));
  const command = createCommand();
  const log = new InputLog();

  for (let index = 0; index < ticks; index++) {
    for (const [column, field] of INPUT_FIELDS.entries()) command[field] = columns[column][index];
    trimCommand(command);
    log.push(command);
  }
  return { log, checksums: await unpackWords(checksums, ticks) };
}
