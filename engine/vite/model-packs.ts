// Imports `crate.glb?packed` as an address for `loadModel`. A build reads all the models of its folder into one pack, so
// that a page makes one request and parses no glTF. Anywhere else it is the address of the file itself.

import { basename, dirname } from 'node:path';
import type { Plugin, Rollup } from 'vite';
import { packFolder } from '../tooling/pack-folder.ts';

const PACKED_IMPORT = /\.gl(b|tf)\?packed$/i;
const PREFIX = '\0retake:packed:';
export const PACK_ENDING = '.models.bin';

export function modelPacksPlugin(): Plugin {
  /** The reference of each pack's file in this build, by folder. */
  const packs = new Map<string, Promise<string>>();

  async function emitPack(context: Rollup.PluginContext, folder: string): Promise<string> {
    const source = await packFolder(folder, (file) => context.addWatchFile(file));
    return context.emitFile({ type: 'asset', name: basename(folder) + PACK_ENDING, source });
  }

  return {
    name: 'retake:model-packs',
    enforce: 'pre',
    buildStart: () => packs.clear(),

    resolveId: {
      filter: { id: PACKED_IMPORT },

      async handler(source: string, importer: string | undefined): Promise<Rollup.ResolveIdResult> {
        const { consumer, command } = this.environment.config;
        const path = source.slice(0, source.lastIndexOf('?'));
        if (command === 'serve' || consumer === 'server') return this.resolve(`${path}?model`, importer);

        const file = await this.resolve(path, importer);
        return file && `${PREFIX}${file.id}.js`;
      },
    },

    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },

      async handler(id: string): Promise<string | undefined> {
        // The dev server makes no packs, whatever a request names.
        if (this.environment.config.command === 'serve') return undefined;

        const file = id.slice(PREFIX.length, -'.js'.length);
        const folder = dirname(file);
        const pack = packs.get(folder) ?? emitPack(this, folder);
        packs.set(folder, pack);

        const name = JSON.stringify(`#${encodeURIComponent(basename(file))}`);
        return `export default import.meta.ROLLUP_FILE_URL_${await pack} + ${name};`;
      },
    },
  };
}
