// Serves folders and bundled test modules on loopback, as a plain static server would.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { projectRoot, sourceAliases } from '../../engine/tooling/entries.ts';

/** `folders` maps a URL prefix such as `/` or `/a/b/` to a folder. */
export async function serveFolders(folders: Record<string, string>) {
  const mounts = Object.entries(folders)
    .sort(([a], [b]) => b.length - a.length)
    .map(([prefix, folder]) => ({ prefix, serve: sirv(folder, { dev: true }) }));

  const server = createServer((request, response) => {
    const url = request.url ?? '/';
    const mount = mounts.find(({ prefix }) => url.startsWith(prefix));
    if (!mount) return void response.writeHead(404).end();

    request.url = url.slice(mount.prefix.length - 1);
    mount.serve(request, response);
  });
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Bundles `module` (relative to the project root) into a page that has its exports as `window.fixture`. */
export async function serveModule(module: string, folders: Record<string, string> = {}, { withPlugin = true } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'retake-page-'));
  const script = `import * as fixture from ${JSON.stringify(resolve(projectRoot, module))}; window.fixture = fixture;`;
  writeFileSync(
    join(root, 'index.html'),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">
     <script type="module">${script}</script>`,
  );

  const [{ build }, { retake }] = await Promise.all([import('vite'), import('../../engine/vite/index.ts')]);
  await build({
    configFile: false,
    root,
    base: './',
    logLevel: 'error',
    plugins: withPlugin ? [retake()] : [],
    resolve: { alias: sourceAliases() },
    build: { minify: false, target: 'es2023' },
  });

  const server = await serveFolders({ '/': join(root, 'dist'), ...folders });
  return {
    url: server.url,
    close() {
      server.close();
      rmSync(root, { recursive: true });
    },
  };
}
