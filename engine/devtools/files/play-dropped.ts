// Loads the code for dropped replays and levels on the first drop.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { ModelFile } from '../../model/sources/file-set-source.ts';

/** False if the files hold nothing to play. `makeWay` clears the screen for a match or for its refusal. */
export async function playDropped(
  host: EngineHost,
  files: readonly ModelFile[],
  makeWay: () => void,
): Promise<boolean> {
  return import('./open-dropped.ts').then(
    ({ openDropped }) => openDropped(host, files, makeWay),
    ({ message }: Error) => {
      host.banner.show({ title: 'The file was not opened', message, advice: 'The match is as it was.' });
      return true;
    },
  );
}
