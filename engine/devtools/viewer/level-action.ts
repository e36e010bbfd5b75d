// The viewer's button that plays the shown model as a level.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { ModelFile } from '../../model/sources/file-set-source.ts';
import { levelOfGltf, takesLevels } from '../files/find-gltf-level.ts';
import type { ViewerAction } from './host.ts';

/** None unless the game's scenario takes levels. */
export function levelActions(host: EngineHost | undefined, files: readonly ModelFile[]): ViewerAction[] {
  if (!host || !takesLevels(host)) return [];

  const run: ViewerAction['run'] = async ({ name }) => {
    const gltf = files.find(({ path }) => path === name) as ModelFile;
    const { openLevel } = await import('../files/open-file.ts');

    await openLevel(host, await levelOfGltf(host, gltf, files));
  };
  return [{ label: 'Play as level', run }];
}
