// Loads the rules that a headless command runs: Overrun's, or a user's own from their source.

import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { InlineConfig } from 'vite';
import type { SimDefinition } from '../sim/rules/definition.ts';
import { inDist, isBuildStale, packageRoot } from './built-game.ts';

export const GAME_OPTION = ['--game <file>', 'your own game: a module that exports "sim" (default: Overrun)'] as const;

const ENGINE = /^retake-engine(\/|$)/;
const CONFIG_NAMES = ['ts', 'mts', 'js', 'mjs'].map((extension) => `vite.config.${extension}`);
const BUNDLE = 'game.mjs';

function findConfig(folder: string): string | false {
  const found = CONFIG_NAMES.map((name) => join(folder, name)).find(existsSync);
  return found ?? (dirname(folder) !== folder && findConfig(dirname(folder)));
}

/** The user's Vite, or else the one beside the engine. */
function findVite(file: string): string {
  const require = createRequire(import.meta.url);
  try {
    return require.resolve('vite', { paths: [dirname(file), packageRoot()] });
  } catch {
    throw new Error('Vite is needed to read a game from its source. Run "npm install --save-dev vite" in its folder.');
  }
}

/** The game gets this command's own copy of the engine: two copies would not know each other's declarations. */
function bundleConfig(file: string, outDir: string): InlineConfig {
  const paths = (id: string): string =>
    ENGINE.test(id) ? pathToFileURL(createRequire(import.meta.url).resolve(id)).href : id;

  return {
    configFile: findConfig(dirname(file)),
    logLevel: 'silent',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: file,
      outDir,
      emptyOutDir: false,
      minify: false,
      sourcemap: true,
      rolldownOptions: { external: (id) => ENGINE.test(id), output: { entryFileNames: BUNDLE, format: 'es', paths } },
    },
  };
}

async function importSource(file: string): Promise<{ sim?: SimDefinition }> {
  const vite: typeof import('vite') = await import(/* @vite-ignore */ pathToFileURL(findVite(file)).href);
  const outDir = mkdtempSync(join(tmpdir(), 'retake-'));

  try {
    await vite.build(bundleConfig(file, outDir));
    process.setSourceMapsEnabled(true);
    return await import(/* @vite-ignore */ pathToFileURL(join(outDir, BUNDLE)).href);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

async function loadOverrun(): Promise<SimDefinition> {
  if (!isBuildStale()) return (await import(/* @vite-ignore */ pathToFileURL(inDist('headless/overrun.js')).href)).sim;

  const sim = await loadGame(join(packageRoot(), 'game/overrun.ts'));
  if (process.stderr.isTTY) console.error('Overrun was read from game/. Edits in engine/ need "npm run build".');
  return sim;
}

export async function loadGame(path: string | undefined): Promise<SimDefinition> {
  if (path === undefined) return loadOverrun();
  if (!existsSync(path)) throw new Error(`${path}: there is no such file. Check the path.`);
  if (statSync(path).isDirectory()) throw new Error(`${path}: this is a folder. Name the module that exports "sim".`);

  const { sim } = await importSource(resolve(path)).catch((error: Error) => {
    const [reason] = stripVTControlCharacters(error.message).split(/\n\s+at /);
    throw new Error(`${path} could not be loaded without a browser: ${reason.trim()}`);
  });

  if (!sim?.tick || !sim.scenarios) throw new Error(`${path} exports no "sim". Name the module that calls defineSim.`);
  return sim;
}
