// Finds the line of a game's own source that a browser's stack points to.

import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ResolvedConfig, ViteDevServer } from 'vite';

/** The path, line and column of a frame, as Chromium, Firefox and Safari write it. */
const FRAME = /https?:\/\/[^/\s]+(\/[^\s?]*?)(?:\?\S*?)?:(\d+):(\d+)/g;

/** A file's path from the folder of the Vite configuration. */
export function nameInProject({ config }: { config: ResolvedConfig }, file: string): string {
  return relative(config.configFile ? dirname(config.configFile) : config.root, file).replaceAll(sep, '/');
}

export function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);

  // No relative path leads to another drive, so Windows gives the whole path.
  return !(path.startsWith(`..${sep}`) || isAbsolute(path));
}

export function isLibrary(file: string): boolean {
  const engineFolder = dirname(dirname(fileURLToPath(import.meta.url)));
  return file.includes('/node_modules/') || isInside(engineFolder, file);
}

/** Only modules that the server has already given to the page are read. */
export async function locateInSource(
  server: ViteDevServer,
  stack: string,
): Promise<{ file: string; line: number; text: string } | undefined> {
  const { urlToModuleMap } = server.environments.client.moduleGraph;

  for (const [, path, row, column] of stack.matchAll(FRAME)) {
    const url = `/${decodeURI(path).slice(server.config.base.length)}`;
    const module = urlToModuleMap.get(url);
    if (!module?.file || isLibrary(module.file)) continue;

    // A module that failed as it loaded may have been transformed since, so the result is asked for afresh.
    const map = (await server.environments.client.transformRequest(url))?.map;
    const entry = map?.mappings
      ? new SourceMap(map as SourceMapPayload).findEntry(Number(row) - 1, Number(column) - 1)
      : {};
    const line = 'originalLine' in entry ? Number(entry.originalLine) + 1 : Number(row);
    const text = readFileSync(module.file, 'utf8').split(/\r?\n/)[line - 1]?.trim() ?? '';

    return { file: nameInProject(server, module.file), line, text };
  }
  return undefined;
}
