// The code that `yard.json?level` and `rock.glb?model` stand for: under the dev server, in Node and in a build.

import { basename, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { normalizePath, type Rollup } from 'vite';
import { loadModel } from '../model/load-model.ts';
import { encodePath } from '../model/sources/model-source.ts';
import { checkLevelFiles, filesOfLevel, readLevelText } from '../tooling/level-files.ts';
import { filesOfModel } from '../tooling/model-files.ts';
import { hashFiles, readFiles, shipFiles } from './ship-files.ts';
import { nameInProject } from './source-line.ts';

export interface AssetModule {
  readonly code: string;
  /** A change of any of these outdates the code. Some may not exist yet. */
  readonly files: readonly string[];
}

const exporting = (value: unknown): string => `export default ${JSON.stringify(value)};`;

/** By its whole path, so that `..` can lead out of Vite's root. Vite still decides what may be served. */
export function servedPath({ environment }: Pick<Rollup.PluginContext, 'environment'>, file: string): string {
  return posix.join(environment.config.base, '@fs', encodePath(normalizePath(file)));
}

export async function levelModule(context: Rollup.PluginContext, imported: string): Promise<AssetModule> {
  const { config } = context.environment;
  const level = readLevelText(imported);
  const named = filesOfLevel(level);
  const files = [level.path, ...named];
  const file = { name: basename(level.path), text: level.text };

  if (config.consumer === 'server') return { files, code: exporting({ ...file, url: pathToFileURL(level.path) }) };

  if (config.command === 'serve') {
    const url = servedPath(context, level.path);
    const source = nameInProject({ config }, level.path);
    return { files, code: exporting({ ...file, url, source, revision: hashFiles(readFiles(named)) }) };
  }

  await checkLevelFiles(level);
  if (named.length === 0) return { files, code: exporting(file) };

  const url = shipFiles(context, 'level', new Map([[level.path, level.text], ...readFiles(named)]));
  return { files, code: `export default { ...${JSON.stringify(file)}, url: ${url} };` };
}

/** Some hosts answer for a missing file with their index page. */
const FETCH_TEXT = `async fetchText() {
  const response = await fetch(this.url);
  if (response.ok && !response.headers.get('content-type')?.startsWith('text/html')) return response.text();
}`;

/** Only a page's build differs: its text is a file, which `levelScenario` fetches. */
export async function lazyLevelModule(context: Rollup.PluginContext, imported: string): Promise<AssetModule> {
  const { config } = context.environment;
  if (config.consumer === 'server' || config.command === 'serve') return levelModule(context, imported);

  const level = readLevelText(imported);
  const named = filesOfLevel(level);
  await checkLevelFiles(level);

  const file = JSON.stringify({ name: basename(level.path), text: '' });
  const url = shipFiles(context, 'level', new Map([[level.path, level.text], ...readFiles(named)]));
  return { files: [level.path, ...named], code: `export default { ...${file}, url: ${url}, ${FETCH_TEXT} };` };
}

/** The address is whole, so that it means the same with any `base`. */
export async function modelModule(context: Rollup.PluginContext, model: string): Promise<AssetModule> {
  const { config } = context.environment;
  const files = filesOfModel(model);

  if (config.consumer === 'server') return { files, code: exporting(pathToFileURL(model)) };

  if (config.command === 'serve') {
    const path = `${servedPath(context, model)}?revision=${hashFiles(readFiles(files))}`;
    return { files, code: `export default location.origin + ${JSON.stringify(path)};` };
  }

  // One that is damaged or lacks a side file fails the build.
  await loadModel(model);
  return { files, code: `export default ${shipFiles(context, 'model', readFiles(files))};` };
}
