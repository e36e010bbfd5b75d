// Tells which of the dropped files, if any, is a level or a replay to play.

import { isModelPath, type ModelFile } from '../../model/sources/file-set-source.ts';
import { MOST_LEVEL_BYTES } from '../../sim/rules/definition.ts';

const PLAYABLE = /\.(replay|jsonc?)$/i;
/** What lies in a project's or an archive's folders without being a level. */
const BYSTANDER = /(^|\/)(\.|node_modules\/|(package|tsconfig|tuning)\.json$)|\.schema\.json$/i;
/** A model's path as a value. As a key, it is more likely in a list of facts about models. */
const NAMES_MODEL = /\.(glb|gltf)"(?!\s*:)/i;

export interface Playable {
  readonly file: ModelFile;
  /** The other files, by their paths from its folder where they lie below that. */
  readonly beside: readonly ModelFile[];
  /** It may only be data that came with a model, so a refusal is no news. */
  readonly isGuess: boolean;
}

async function namesModel({ path, blob }: ModelFile): Promise<boolean> {
  return !/\.replay$/i.test(path) && blob.size <= MOST_LEVEL_BYTES && NAMES_MODEL.test(await blob.text());
}

function playable(file: ModelFile, files: readonly ModelFile[], isGuess = false): Playable {
  const folder = file.path.slice(0, file.path.lastIndexOf('/') + 1);
  const beside = files
    .filter((other) => other !== file)
    .map(({ path, blob }) => ({ path: path.startsWith(folder) ? path.slice(folder.length) : path, blob }));

  return { file, beside, isGuess };
}

/** A lone loose file is meant. In folders, a level is known by naming a model, or by being the only one. */
export async function findPlayable(files: readonly ModelFile[]): Promise<Playable | undefined> {
  const loose = files.filter(({ path }) => PLAYABLE.test(path) && !path.includes('/'));
  if (loose.length === 1) return playable(loose[0], files);

  const possible = files.filter(({ path }) => PLAYABLE.test(path) && !BYSTANDER.test(path));
  const naming = await Promise.all(possible.map(namesModel));
  const likely = naming.includes(true) ? possible.filter((_, index) => naming[index]) : possible;
  const isGuess = !naming.includes(true) && files.some(({ path }) => isModelPath(path));

  if (likely.length === 1) return playable(likely[0], files, isGuess);
  if (likely.length === 0 || isGuess) return undefined;

  const [first, second] = likely.map(({ path }) => path).sort();
  throw new Error(`Both "${first}" and "${second}" could be played. Drop one by itself, with its models' folder.`);
}
