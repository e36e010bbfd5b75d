// How a replay file of version 2 holds its ticks: a packed string for each part of each seat's commands, and one for
// the checksums. A further field or player is therefore a further string, and leaves the others as they are.

import { COMMAND_PARTS } from '../sim/input/command.ts';
import { firstSeats, MAX_SEATS, seatsIn } from '../sim/input/seats.ts';
import { InputLog } from '../sim/timeline/input-log.ts';
import { packWords, unpackWords } from './packed-words.ts';

interface PackedTicks {
  /** The game's own command fields, if any were set. */
  readonly commandFields?: readonly string[];
  /** The seats that are taken in each tick, unless that is always the first alone. */
  readonly seats?: string;
  readonly input: Readonly<Record<string, string>>;
  readonly checksums: string;
}

export interface RecordedTicks {
  /** A log that is read from a file has no checksums of its own until a timeline plays it. */
  readonly log: InputLog;
  /** Of the state after each command, in the way of the file's version. */
  readonly checksums: Uint32Array;
}

/** `yaw` for the first seat, and `1.yaw` for the second. */
function inputKey(seat: number, name: string): string {
  return seat === 0 ? name : `${seat}.${name}`;
}

/** The first seat, and every other that is taken at some tick. */
export function seatsUsed(log: InputLog): readonly number[] {
  let used = firstSeats(1);

  for (let index = 0; index < log.length; index++) used |= log.taken(index);
  return seatsIn(used);
}

export async function packVersion2({ log, checksums }: RecordedTicks): Promise<PackedTicks> {
  const taken = Uint8Array.from({ length: log.length }, (_, index) => log.taken(index));
  const commandFields = [...log.fieldNames];
  const input: Record<string, string> = {};

  for (const seat of seatsUsed(log)) {
    for (const name of [...COMMAND_PARTS, ...commandFields]) {
      const column = log.column(seat, name);
      const values = Int32Array.from(taken, (seats, index) => (seats & (1 << seat) ? column.get(index) : 0));
      input[inputKey(seat, name)] = await packWords(values);
    }
  }

  return {
    commandFields: commandFields.length > 0 ? commandFields : undefined,
    seats: taken.some((seats) => seats !== firstSeats(1)) ? await packWords(taken) : undefined,
    input,
    checksums: await packWords(checksums),
  };
}

export async function unpackVersion2(packed: PackedTicks, ticks: number): Promise<RecordedTicks> {
  const { commandFields = [], seats, input, checksums } = packed;
  const log = new InputLog();

  log.length = ticks;
  for (const name of commandFields) log.fieldNames.add(name);
  if (seats !== undefined) {
    for (const [index, taken] of (await unpackWords(seats, ticks)).entries()) {
      log.setTaken(index, taken & firstSeats(MAX_SEATS));
    }
  }

  for (const seat of seatsUsed(log)) {
    for (const name of [...COMMAND_PARTS, ...commandFields]) {
      const column = log.column(seat, name);
      const values = await unpackWords(input[inputKey(seat, name)], ticks);
      for (let index = 0; index < ticks; index++) column.set(index, values[index]);
    }
  }
  return { log, checksums: await unpackWords(checksums, ticks) };
}
