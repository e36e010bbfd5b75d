// Isolates served pages from other origins, for which browsers give a clock twenty times finer.

import type { Plugin } from 'vite';

const ISOLATING_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** A project's own `server.headers` and `preview.headers` win. */
export function isolationPlugin(): Plugin {
  return {
    name: 'retake:isolation',
    config: ({ server }) => ({ server: { headers: { ...ISOLATING_HEADERS, ...server?.headers } } }),
  };
}
