// Where a model's bytes come from, and the spellings under which a side file is looked for.

import { checkBytes, MODEL_LIMITS, ModelProblem } from '../limits.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface ModelSource {
  /** The model file as the user knows it. */
  name: string;
  readModel(): Promise<Bytes>;
  /** `uri` is as the model file gives it. Undefined if there is no such file. */
  readSideFile(uri: string): Promise<Bytes | undefined>;
}

/** `readModel` found no such file. */
export class MissingModel extends ModelProblem {}

const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/)/i;

/** Counts the bytes of a model's files before they are read, and throws past the limit. */
export function createFileBudget(): (bytes: number) => void {
  let total = 0;

  return (bytes: number): void => {
    total += bytes;
    checkBytes(total, MODEL_LIMITS.fileBytes, 'its files take at least', 'Shrink its textures or split the model.');
  };
}

/** Undoes percent-encoding, which exporters apply unevenly: the `%` of `100%.png` is left alone. */
export function decodePath(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** Leaves `@`, `&` and `+` as they are, since some static servers do not decode them. */
export function encodePath(path: string): string {
  return encodeURI(path).replace(/[#?]/g, encodeURIComponent);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/**
 * What a written path may be on disk, likeliest first. `%20` can be a space or part of the name, and an accent that
 * macOS stored decomposed stays so in an archive or on a server.
 */
export function spellingsOf(written: string): string[] {
  const paths = [decodePath(written), written].map((path) => path.replaceAll('\\', '/'));

  return [...new Set([...paths, ...paths.flatMap((path) => [path.normalize('NFC'), path.normalize('NFD')])])];
}

/**
 * Paths relative to the model's folder at which a side file may lie, likeliest first.
 * An absolute path or address describes the author's machine, so only its last part is kept.
 */
export function sideFilePaths(uri: string): string[] {
  const spellings = spellingsOf(uri);

  return [...new Set([...spellings.filter((path) => !ABSOLUTE.test(path)), ...spellings.map(baseName)])];
}
