// Plays the replay or level among dropped files, with its models.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { ModelFile } from '../../model/sources/file-set-source.ts';
import { findGltfLevel } from './find-gltf-level.ts';
import { findPlayable } from './find-playable.ts';

/** False if the files hold nothing to play. `makeWay` clears the screen for a match or for its refusal. */
export async function openDropped(
  host: EngineHost,
  files: readonly ModelFile[],
  makeWay: () => void,
): Promise<boolean> {
  let isGuess = false;

  try {
    const found = await findPlayable(files);
    const level = !found || found.isGuess ? await findGltfLevel(host, files) : undefined;
    if (!found && !level) return false;

    isGuess = !level && found?.isGuess === true;
    const { openFile, openLevel } = await import('./open-file.ts');
    makeWay();

    if (level) await openLevel(host, level);
    else if (found) {
      const { file, beside } = found;
      await openFile(host, new File([file.blob], file.path), beside.length > 0 ? beside : undefined);
    }
  } catch (error) {
    if (isGuess) return false;

    const { message } = error as Error;
    makeWay();
    host.banner.show({ title: 'The file was not opened', message, advice: 'The match is as it was.' });
  }
  return true;
}
