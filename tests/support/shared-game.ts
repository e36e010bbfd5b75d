// Serves the build of Overrun that the browser tests share.

import { inject } from 'vitest';
import { serveFolders } from './serve.ts';

/** `url` is the game's address, under `prefix`. */
export async function serveSharedGame(prefix = '/') {
  const folder = inject('gameFolder');
  const { url, close } = await serveFolders({ [prefix]: folder });

  return { url: new URL(prefix, url).href, folder, close };
}
