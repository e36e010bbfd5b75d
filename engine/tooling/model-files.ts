// Finds the files on disk that a glTF model is made of, without decoding it.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sideFilePaths } from '../model/sources/model-source.ts';

const GLB_MAGIC = 'glTF';
/** Where a `.glb` says how long its JSON is, and where that starts. */
const JSON_LENGTH_AT = 12;
const JSON_AT = 20;

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these paths that is a file, or else the first of all, where it may yet appear. */
export function likeliestFile(folder: string, paths: readonly string[]): string {
  const files = paths.map((path) => resolve(folder, path.replaceAll('\0', '')));
  return files.find(isFile) ?? files[0];
}

/** None for a file that is missing or damaged. Loading it says what is wrong. */
function sideFileUris(model: string): string[] {
  try {
    const bytes = readFileSync(model);
    const isBinary = bytes.toString('latin1', 0, GLB_MAGIC.length) === GLB_MAGIC;
    const json = isBinary ? bytes.subarray(JSON_AT, JSON_AT + bytes.readUInt32LE(JSON_LENGTH_AT)) : bytes;
    const { buffers = [], images = [] } = JSON.parse(new TextDecoder().decode(json));

    return [...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? uri : []));
  } catch {
    return [];
  }
}

/** The model and then its side files, whether or not they exist. */
export function filesOfModel(model: string): string[] {
  return [model, ...sideFileUris(model).map((uri) => likeliestFile(dirname(model), sideFilePaths(uri)))];
}
