// Reads a file that the user named.

import { readFileSync, statSync } from 'node:fs';

/** Refuses a file of more than `maxBytes` without reading it. */
export function readUserFile(path: string, maxBytes: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });

  if (!stats) throw new Error(`${path}: there is no such file. Check the path.`);
  if (!stats.isFile()) throw new Error(`${path}: this is not a file. Name one.`);
  if (stats.size > maxBytes) throw new Error(`${path}: it has ${stats.size} bytes, and the limit is ${maxBytes}.`);
  return readFileSync(path);
}
