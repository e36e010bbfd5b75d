// The levels and replays that the headless commands read and write.

import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gltfLevelText, sidecarName } from '../level/gltf-file.ts';
import { isModelPath } from '../model/sources/file-set-source.ts';
import { decodeReplay, looksLikeReplay, MAX_REPLAY_BYTES, type Replay } from '../replay/replay-file.ts';
import { type LevelFile, MOST_LEVEL_BYTES } from '../sim/rules/definition.ts';
import { readUserFile } from './read-file.ts';

/** A glTF is played by the JSON that lies beside it, if there is one. */
function readGltfLevel(path: string): LevelFile | undefined {
  if (!existsSync(path)) throw new Error(`${path}: there is no such file. Check the path.`);
  if (existsSync(sidecarName(path))) return readLevel(sidecarName(path));
  return { name: path, text: gltfLevelText(path), url: pathToFileURL(path).href };
}

export function readLevel(path: string | undefined): LevelFile | undefined {
  if (path === undefined) return undefined;
  if (isModelPath(path)) return readGltfLevel(path);
  if (/\.blend\d*$/i.test(path)) {
    throw new Error(`${path}: this is Blender's own file. Use File > Export > glTF 2.0 there, and name the .glb.`);
  }

  const bytes = readUserFile(path, MOST_LEVEL_BYTES);
  if (looksLikeReplay(bytes)) throw new Error(`${path}: this is a replay, not a level. Play it with "retake replay".`);

  return { name: path, text: new TextDecoder().decode(bytes), url: pathToFileURL(path).href };
}

/** The relative path from a replay's folder to its level. There is none from one drive to another. */
export function levelPathFrom(replayPath: string, level: LevelFile | undefined): string | undefined {
  const path = level && relative(dirname(replayPath), level.name);
  return path && !isAbsolute(path) ? path.replaceAll(sep, '/') : undefined;
}

export async function readReplay(path: string): Promise<Replay> {
  return decodeReplay(path, readUserFile(path, MAX_REPLAY_BYTES));
}

/** Refuses, before the run, a path that cannot be written or that holds something other than a replay. */
export function checkRecordingPath(path: string): void {
  if (/(^|[\\/])\s*$|^--/.test(path)) throw new Error(`"${path}" names no file. Give one, as in --record run.replay.`);

  const stats = statSync(path, { throwIfNoEntry: false });
  const isReplaceable = (): boolean => stats?.size === 0 || looksLikeReplay(readUserFile(path, MAX_REPLAY_BYTES));

  if (stats && !(stats.isFile() && isReplaceable())) {
    throw new Error(`${path}: this exists and is not a replay, so it is left alone. Choose another name.`);
  }
  try {
    accessSync(stats ? path : dirname(resolve(path)) + sep, constants.W_OK);
  } catch {
    throw new Error(`${path}: this cannot be written. Check that its folder exists, and that you may write there.`);
  }
}
