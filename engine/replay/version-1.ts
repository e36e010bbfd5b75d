// What only replay files of version 1 have: a 16-bit checksum, packed into one string with the commands.
// Those files hold the results of both, so neither may change.

import type { StoredField } from '../ecs/store.ts';
import type { WorldState } from '../ecs/world-state.ts';
import { createCommand, trimCommand } from '../sim/input/command.ts';
import { firstSeats } from '../sim/input/seats.ts';
import { InputLog } from '../sim/timeline/input-log.ts';
import { packWords, unpackWords } from './packed-words.ts';
import type { RecordedTicks } from './version-2.ts';

/** Move axes and checksum; yaw and pitch; held; pressed. */
const WORDS_PER_TICK = 4;
/** A range of rows is read across a gap of up to this many. */
const WIDEST_GAP = 8;

function rangeSum({ words, rowBytes, seed }: StoredField, firstRow: number, endRow: number): number {
  const end = (endRow * rowBytes + 3) >> 2;
  let chain = 0;

  for (let at = (firstRow * rowBytes) >> 2; at < end; at++) chain = (((chain << 7) | (chain >>> 25)) + words[at]) | 0;
  return Math.imul(chain ^ (chain >>> 16), (seed + end) * 2 + 1);
}

function storeSum(fields: readonly StoredField[], members: Uint32Array): number {
  let sum = members.length + Math.imul(members[0], members[members.length - 1] + 1);

  for (let index = 0; index < members.length; ) {
    const firstRow = members[index];
    for (index++; index < members.length && members[index] - members[index - 1] <= WIDEST_GAP; ) index++;
    for (const field of fields) sum = (sum + rangeSum(field, firstRow, members[index - 1] + 1)) | 0;
  }
  return sum >> 2;
}

/** It misses a tag that moves between a component's first and last member, and a value that moves by 32 words. */
export function checksumVersion1(world: WorldState): number {
  let sum = world.entityCount;

  for (const { component, fields } of world.storesByName) {
    const members = world.query(component);
    if (members.length > 0) sum = (sum + storeSum(fields, members)) | 0;
  }
  return Math.imul(sum, 0x9e37_79b1) >>> 16;
}

export async function packVersion1({ log, checksums }: RecordedTicks): Promise<{ input: string }> {
  const words = new Uint32Array(log.length * WORDS_PER_TICK);
  const command = createCommand();

  for (let index = 0; index < log.length; index++) {
    log.read(index, command);

    const { moveX, moveY, yaw, pitch, held, pressed } = command;
    const axes = (moveX & 0xff) | ((moveY & 0xff) << 8);
    words.set([axes | (checksums[index] << 16), yaw | (pitch << 16), held, pressed], index * WORDS_PER_TICK);
  }
  return { input: await packWords(words, WORDS_PER_TICK) };
}

export async function unpackVersion1(input: string, ticks: number): Promise<RecordedTicks> {
  const words = await unpackWords(input, ticks, WORDS_PER_TICK);
  const log = new InputLog();
  const checksums = new Uint32Array(ticks);

  for (let index = 0; index < ticks; index++) {
    const [axes, look, held, pressed] = words.subarray(index * WORDS_PER_TICK, (index + 1) * WORDS_PER_TICK);
    const command = { moveX: axes, moveY: axes >> 8, yaw: look, pitch: look >> 16, held, pressed };

    trimCommand(command);
    log.push({ taken: firstSeats(1), commands: [command] });
    checksums[index] = axes >>> 16;
  }
  return { log, checksums };
}
