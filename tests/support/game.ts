// The production build of Overrun in a browser.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { type BuildOptions, build } from 'vite';
import { projectRoot } from '../../engine/tooling/entries.ts';
import { newPage } from './browser.ts';
import { serveFolders } from './serve.ts';

/** Builds the game into a temporary folder and serves it under `prefix`. `url` is the game's address. */
export async function serveGame(prefix = '/', folders: Record<string, string> = {}, options: BuildOptions = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'retake-game-'));
  await build({ configFile: join(projectRoot, 'vite.config.ts'), logLevel: 'error', build: { ...options, outDir } });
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

/** Opens the game and waits for its first frame. `before` can prepare the page. */
export async function openGame(
  browser: Browser,
  address: string,
  { before, ...options }: BrowserContextOptions & { before?: (page) => unknown } = {},
) {
  const { page, errors } = await newPage(browser, options);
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
