// A small project in a temporary folder, with its dev server and its build.

import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createLogger, createServer } from 'vite';
import { onTestFinished } from 'vitest';
import { levelPlugin } from '../../../engine/vite/level-plugin.ts';
import { prefabPathsPlugin } from '../../../engine/vite/prefab-paths.ts';
import { workbenchPlugin } from '../../../engine/vite/workbench-plugin.ts';
import { build as buildGltf } from '../model/model-files.ts';

/** A model whose bounds end at this x. */
export const squareTo = (x: number) =>
  buildGltf((gltf) => gltf.root({ mesh: gltf.square(), translation: [x - 1, 0, 0] }));

/** As in Overrun, Vite's root is `game`, inside the folder of the configuration. Its entry is `game/main.js`. */
export function project(files: Record<string, string | Uint8Array>) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'retake-project-')));
  const at = (path: string) => join(parent, 'home', path);
  onTestFinished(() => rmSync(parent, { recursive: true }));

  function write(path: string, content: string | Uint8Array) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }
  for (const [path, content] of Object.entries({
    'package.json': '{}',
    'vite.config.mjs': 'export default {};',
    ...files,
  }))
    write(path, content);

  const warnings: string[] = [];
  const customLogger = { ...createLogger('silent'), warn: (text: string) => void warnings.push(text) };
  const config = (base = './') => ({
    configFile: at('vite.config.mjs'),
    configLoader: 'native' as const,
    root: at('game'),
    base,
    logLevel: 'warn' as const,
    customLogger,
    plugins: [levelPlugin(), prefabPathsPlugin(), workbenchPlugin()],
  });

  /** The default export of the built entry, which is in `dist`. */
  async function built(options = {}) {
    const output = { entryFileNames: 'main.mjs' };
    const rolldownOptions = { input: at('game/main.js'), preserveEntrySignatures: 'strict' as const, output };

    await build({ ...config(), build: { outDir: at('dist'), rolldownOptions, ...options } });
    return (await import(pathToFileURL(at('dist/main.mjs')).href)).default;
  }

  async function serve({ base = '/', watch = false, ...more } = {}) {
    const options = { host: '127.0.0.1', port: 0, watch: watch ? {} : null, fs: { allow: [at('.')] } };
    const server = await createServer({
      ...config(base),
      ...more,
      server: options,
      optimizeDeps: { noDiscovery: true },
    });
    onTestFinished(() => server.close());
    await server.listen();

    const url = new URL(server.resolvedUrls.local[0]);
    const code = async (path: string) => (await fetch(new URL(path, url))).text();

    /** What a page would get from the first import of the entry. */
    async function imported() {
      const [, module] = /from "(.*)"/.exec(await code('main.js'));
      const [, value] = /^export default (.*);$/m.exec(await code(module));
      return new Function('location', `return ${value}`)(url);
    }
    return { server, url, imported };
  }

  return { at, write, read: (path: string) => readFileSync(at(path), 'utf8'), warnings, built, serve };
}
