// Lets the game load its models and pictures from the project's files, with no page.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { vi } from 'vitest';
import { projectRoot } from '../../engine/tooling/entries.ts';

/** `vi.unstubAllGlobals` undoes it. */
export function stubGameAssets() {
  vi.stubGlobal('location', { href: 'http://game.test/' });
  vi.stubGlobal(
    'fetch',
    async (url) => new Response(readFileSync(join(projectRoot, url.pathname.match(/assets\/.*/)[0]))),
  );
  vi.stubGlobal('createImageBitmap', async (blob) => {
    const { width, height } = PNG.sync.read(Buffer.from(await blob.arrayBuffer()));
    return { width, height, close() {} };
  });
}
