// The production build of Overrun in a browser.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { BuildOptions } from 'vite';
import { projectRoot } from '../../engine/tooling/entries.ts';
import { newPage } from './browser.ts';
import { skipMeshes } from './meshes.ts';
import { serveFolders } from './serve.ts';

/** Builds the game into a new temporary folder, and returns that. */
export async function buildGame(options: BuildOptions = {}) {
  const { build } = await import('vite');
  const outDir = mkdtempSync(join(tmpdir(), 'retake-game-'));

  await build({ configFile: join(projectRoot, 'vite.config.ts'), logLevel: 'error', build: { ...options, outDir } });
  return outDir;
}

/** Serves a build of its own under `prefix`. `url` is the game's address. Tests share one: see `serveSharedGame`. */
export async function serveGame(prefix = '/', folders: Record<string, string> = {}, options: BuildOptions = {}) {
  const outDir = await buildGame(options);
  const server = await serveFolders({ ...folders, [prefix]: outDir });

  return {
    url: new URL(prefix, server.url).href,
    folder: outDir,
    close() {
      server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

interface GameOptions extends BrowserContextOptions {
  /** Prepares the blank page. */
  before?: (page: Page) => unknown;
  /** With false, meshes are drawn only within `withMeshes`. */
  meshes?: boolean;
}

/** Opens the game and waits for its first frame. */
export async function openGame(
  browser: Browser,
  address: string,
  { before, meshes = true, ...options }: GameOptions = {},
) {
  const { page, errors } = await newPage(browser, options);
  if (!meshes) await skipMeshes(page);
  await before?.(page);
  await page.goto(address);
  await page.evaluate(() => retake.ready);

  return {
    page,
    errors,
    step: (ticks: number) => page.evaluate((count) => retake.step(count), ticks),
    stats: () => page.evaluate(() => retake.stats()),
    hash: () => page.evaluate(() => retake.hash()),
    entities: (name: string) => page.evaluate((component) => retake.entities(component), name),
  };
}
