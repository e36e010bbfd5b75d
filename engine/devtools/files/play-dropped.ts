// Plays the replay or level among dropped files, with its models. The code for that loads on the first drop.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { ModelFile } from '../../model/sources/file-set-source.ts';

/** False if the files hold nothing to play. `makeWay` clears the screen for a match or for its refusal. */
export async function playDropped(
  host: EngineHost,
  files: readonly ModelFile[],
  makeWay: () => void,
): Promise<boolean> {
  let isGuess = false;

  try {
    const found = await (await import('./find-playable.ts')).findPlayable(files);
    if (!found) return false;

    const { openFile } = await import('./open-file.ts');
    const { file, beside } = found;
    isGuess = found.isGuess;
    makeWay();
    await openFile(host, new File([file.blob], file.path), beside.length > 0 ? beside : undefined);
  } catch (error) {
    if (isGuess) return false;

    const { message } = error as Error;
    makeWay();
    host.banner.show({ title: 'The file was not opened', message, advice: 'The match is as it was.' });
  }
  return true;
}
