// The levels and replays that the headless commands read and write.

import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeReplay, looksLikeReplay, MOST_REPLAY_BYTES, type Replay } from '../replay/replay-file.ts';
import { type LevelFile, MOST_LEVEL_BYTES } from '../sim/definition.ts';
import { readUserFile } from './read-file.ts';

export function readLevel(path: string | undefined): LevelFile | undefined {
  if (path === undefined) return undefined;

  const text = new TextDecoder().decode(readUserFile(path, MOST_LEVEL_BYTES));
  return { name: path, text, url: pathToFileURL(path).href };
}

export async function readReplay(path: string): Promise<Replay> {
  return decodeReplay(path, readUserFile(path, MOST_REPLAY_BYTES));
}

/** Refuses, before the run, a path that cannot be written or that holds something other than a replay. */
export function checkRecordingPath(path: string): void {
  if (/(^|[\\/])\s*$/.test(path)) throw new Error(`"${path}" names no file. Give one, as in --record run.replay.`);

  const stats = statSync(path, { throwIfNoEntry: false });
  const isReplaceable = (): boolean => stats?.size === 0 || looksLikeReplay(readUserFile(path, MOST_REPLAY_BYTES));

  if (stats && !(stats.isFile() && isReplaceable())) {
    throw new Error(`${path}: this exists and is not a replay, so it is left alone. Choose another name.`);
  }
  try {
    accessSync(stats ? path : dirname(resolve(path)) + sep, constants.W_OK);
  } catch {
    throw new Error(`${path}: this cannot be written. Check that its folder exists, and that you may write there.`);
  }
}
