// Imports `yard.json?level` as a `LevelFile` whose models can be found: under the dev server, in Node and in a build.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, Rollup } from 'vite';
import { filesOfModels } from '../tooling/level-models.ts';

const LEVEL_IMPORT = /\.jsonc?\?level$/;
const PREFIX = '\0retake:level:';
const HASH_LENGTH = 8;

function commonFolder(files: readonly string[]): string {
  let folder = dirname(files[0]);

  while (files.some((file) => relative(folder, file).split(sep)[0] === '..')) folder = dirname(folder);
  return folder;
}

/**
 * Copies a level and its models into the build, and returns code for the level's address. They name each other by
 * relative paths, so they keep their names and layout, and the hash that outdates a cached copy goes on their folder.
 */
async function ship(context: Rollup.PluginContext, level: string): Promise<string> {
  const models = await filesOfModels(level, readFileSync(level, 'utf8'));
  if (models.length === 0) return 'undefined';

  const files = [level, ...models];
  const contents = files.map((file) => readFileSync(file));
  const hash = contents.reduce((sum, bytes) => sum.update(bytes), createHash('sha1').update(basename(level)));
  const folder = join(context.environment.config.build.assetsDir, `level-${hash.digest('hex').slice(0, HASH_LENGTH)}`);
  const root = commonFolder(files);

  const [reference] = files.map((file, index) => {
    const fileName = join(folder, relative(root, file)).replaceAll(sep, '/');
    context.addWatchFile(file);
    return context.emitFile({ type: 'asset', fileName, source: contents[index] });
  });
  return `import.meta.ROLLUP_FILE_URL_${reference}`;
}

async function declareUrl(context: Rollup.PluginContext, level: string): Promise<string> {
  const { consumer, command } = context.environment.config;

  if (consumer === 'server') return `const url = ${JSON.stringify(pathToFileURL(level))};`;
  if (command === 'serve') return `import url from ${JSON.stringify(`${level}?url`)};`;
  return `const url = ${await ship(context, level)};`;
}

export function levelPlugin(): Plugin {
  /** By module id. Only a level that the game's code imports is here, so a request cannot name another file. */
  const levels = new Map<string, string>();

  return {
    name: 'retake:level',
    enforce: 'pre',

    resolveId: {
      filter: { id: LEVEL_IMPORT },

      async handler(source: string, importer: string | undefined): Promise<string | undefined> {
        if (!importer || importer.endsWith('.html')) return undefined;

        const level = (await this.resolve(source.slice(0, source.lastIndexOf('?')), importer))?.id;
        if (!level) return undefined;

        // Vite does not follow the imports of a module whose id ends in `.json`.
        const id = `${PREFIX}${level}.js`;
        levels.set(id, level);
        return id;
      },
    },

    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },

      async handler(id: string): Promise<string | undefined> {
        const level = levels.get(id);
        if (!level) return undefined;

        return [
          `import text from ${JSON.stringify(`${level}?raw`)};`,
          await declareUrl(this, level),
          `export default { name: ${JSON.stringify(basename(level))}, text, url };`,
        ].join('\n');
      },
    },
  };
}
