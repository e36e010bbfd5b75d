// Builds the starter or a template from the engine's sources, and serves it.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'vite';
import { projectRoot, sourceAliases } from '../../engine/tooling/entries.ts';
import { type RetakeOptions, retake } from '../../engine/vite/index.ts';
import { serveFolders } from './serve.ts';

export async function serveSmallGame(
  root: string,
  plugins: Plugin[] = [],
  options: BuildOptions = {},
  bakes: RetakeOptions = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'retake-small-'));

  await build({
    configFile: false,
    root: join(projectRoot, root),
    logLevel: 'error',
    plugins: [...plugins, retake(bakes)],
    resolve: { alias: sourceAliases() },
    build: { ...options, outDir: folder },
  });

  const server = await serveFolders({ '/': folder });
  return {
    url: server.url,
    folder,
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export const serveStarter = (plugins?: Plugin[], options?: BuildOptions) =>
  serveSmallGame('engine/cli/starter', plugins, options);
