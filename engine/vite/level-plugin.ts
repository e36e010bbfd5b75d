// Imports a level with `?level` and a model with `?model`, and updates the page when a file of either changes.

import {
  type EnvironmentModuleNode,
  type HotUpdateOptions,
  normalizePath,
  type Plugin,
  type Rollup,
  type ViteDevServer,
} from 'vite';
import { isFile } from '../tooling/model-files.ts';
import { lazyLevelModule, levelModule, modelModule } from './asset-modules.ts';
import { OutsideWatcher, untilWritten } from './watch-files.ts';

const ASSET_IMPORT = /\.(jsonc?|glb|gltf)\?level$|\.jsonc?\?level&lazy$|\.(glb|gltf)\?model$/i;
// Vite does not follow the imports of a module whose id ends in `.json`.
const ASSET_ID = /^\0retake:(level|lazy-level|model):(.*)\.js$/;

const MODULES = { level: levelModule, 'lazy-level': lazyLevelModule, model: modelModule };

type AssetKind = keyof typeof MODULES;

/** An id becomes part of an address, where these signs would not be taken as written. */
function idOf(kind: string, file: string): string {
  return `\0retake:${kind}:${file.replace(/[~%#?]/g, (sign) => `~${sign.charCodeAt(0).toString(16)}`)}.js`;
}

function assetOf(id: string): { kind?: string; file: string } {
  const [, kind, path = ''] = ASSET_ID.exec(id) ?? [];
  return { kind, file: path.replace(/~(..)/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))) };
}

/** The JSON and glTF files that the page's code imports with `?level`. */
export function importedLevels({ environments }: ViteDevServer): string[] {
  const imported = [...environments.client.moduleGraph.idToModuleMap].filter(([, { importers }]) => importers.size > 0);
  return imported.map(([id]) => assetOf(id)).flatMap(({ kind, file }) => (kind && kind !== 'model' ? file : []));
}

export function levelPlugin(): Plugin {
  /** The files of each module. Only what the game's code imports is here, so a request cannot name another file. */
  const filesById = new Map<string, readonly string[]>();
  let watcher: OutsideWatcher | undefined;

  function watch(context: Rollup.PluginContext, files: readonly string[]): void {
    const isForPage = context.environment.config.consumer === 'client';
    const unserved = files.find((file) => /[#?]/.test(file));

    if (isForPage && unserved) {
      context.warn(`${unserved} has # or ? in its path, so the dev server and some hosts cannot serve it. Rename it.`);
    }
    // A page's server also watches for files that are still to come. Vitest and a build go by the others.
    if (isForPage && watcher) for (const file of files) watcher.add(file);
    else for (const file of files.filter(isFile)) context.addWatchFile(file);
  }

  return {
    name: 'retake:level',
    enforce: 'pre',

    configureServer(server: ViteDevServer): void {
      watcher?.close();
      watcher = new OutsideWatcher(server);
    },

    closeBundle: () => watcher?.close(),

    resolveId: {
      filter: { id: ASSET_IMPORT },

      async handler(source: string, importer: string | undefined): Promise<string | undefined> {
        if (!importer || importer.endsWith('.html')) return undefined;

        const queryAt = source.lastIndexOf('?');
        const file = (await this.resolve(source.slice(0, queryAt), importer))?.id;
        if (!file) return undefined;

        const query = source.slice(queryAt + 1);
        const id = idOf(query === 'level&lazy' ? 'lazy-level' : query, file);
        filesById.set(id, filesById.get(id) ?? [file]);
        return id;
      },
    },

    load: {
      filter: { id: ASSET_ID },

      async handler(id: string): Promise<string | undefined> {
        if (!filesById.has(id)) return undefined;

        const { kind, file } = assetOf(id);
        const { code, files } = await MODULES[kind as AssetKind](this, file);

        filesById.set(id, files.map(normalizePath));
        watch(this, files);
        return code;
      },
    },

    async hotUpdate({ file, modules }: HotUpdateOptions): Promise<EnvironmentModuleNode[] | undefined> {
      const { hot, moduleGraph } = this.environment;
      const users = [...filesById].filter(([id, files]) => files.includes(file) && moduleGraph.getModuleById(id));
      if (users.length === 0) return undefined;

      await untilWritten(users.flatMap(([, files]) => files));
      if (users.some(([id]) => assetOf(id).kind === 'model')) hot.send('retake:saved', `${file}?model`);
      return [...modules, ...users.flatMap(([id]) => moduleGraph.getModuleById(id) ?? [])];
    },
  };
}
