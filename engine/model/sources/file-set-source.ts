// Finds a model and its side files in a set of files that the user dropped or picked.

import { ModelProblem } from '../limits.ts';
import {
  type Bytes,
  baseName,
  createFileBudget,
  MissingModel,
  type ModelSource,
  sideFilePaths,
} from './model-source.ts';

/** A file with its path inside the dropped folder, or its bare name. */
export interface ModelFile {
  path: string;
  blob: Blob;
}

/** Whether the name is that of a glTF file, and not of the `._` twin that macOS puts in archives. */
export function isModelPath(path: string): boolean {
  return /\.(glb|gltf)$/i.test(path) && !baseName(path).startsWith('._');
}

/** The model is the file that is `named`, or else the first glTF file in `files`. */
export function fileSetSource(files: readonly ModelFile[], named?: string): ModelSource {
  let model = named === undefined ? files.find((file) => isModelPath(file.path)) : undefined;
  const countBytes = createFileBudget();

  async function read({ blob }: ModelFile): Promise<Bytes> {
    countBytes(blob.size);
    return new Uint8Array(await blob.arrayBuffer());
  }

  return {
    name: named ?? (model ?? files[0])?.path ?? 'an empty folder',

    async readModel(): Promise<Bytes> {
      if (named !== undefined) {
        model = closestFile(files, pathParts(named));
        if (!model) throw new MissingModel('it was not among the files. Drop it with the file that names it.');
      }
      if (!model) throw new ModelProblem('there is no .glb or .gltf file here. Export the model as glTF 2.0.');
      return read(model);
    },

    async readSideFile(uri: string): Promise<Bytes | undefined> {
      const folder = pathParts(model?.path ?? '').slice(0, -1);

      for (const path of sideFilePaths(uri)) {
        const file = closestFile(files, pathParts([...folder, path].join('/')));
        if (file) return read(file);
      }
      return undefined;
    },
  };
}

/** The parts of a path with `.` and `..` resolved. macOS stores accents decomposed, hence the normalising. */
function pathParts(path: string): string[] {
  const parts: string[] = [];

  for (const part of path.normalize().split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts;
}

/** The file at `wanted`, or else the one whose path ends most like it, in any case. */
function closestFile(files: readonly ModelFile[], wanted: string[]): ModelFile | undefined {
  const exact = files.find((file) => pathParts(file.path).join('/') === wanted.join('/'));
  if (exact) return exact;

  const [best, second] = files
    .map((file) => ({ file, shared: sharedEnding(pathParts(file.path), wanted) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);

  if (second && second.shared === best.shared) {
    throw new ModelProblem(
      `its side file "${wanted.join('/')}" could be "${best.file.path}" or "${second.file.path}". Give only one of them.`,
    );
  }
  return best?.file;
}

function sharedEnding(a: string[], b: string[]): number {
  const most = Math.min(a.length, b.length);
  let shared = 0;

  while (shared < most && a.at(-1 - shared)?.toLowerCase() === b.at(-1 - shared)?.toLowerCase()) shared++;
  return shared;
}
