// Gives Vite's dev and preview servers a relay on their own port, so that two tabs play together with no set-up.

import type { IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { mountRelay } from '../relay/mount.ts';
import { addRelayTag, taggedPages } from '../relay/relay-tag.ts';

/** Vite's own sockets, and those that the project has it pass on to another server. */
function isVites({ url = '', headers }: IncomingMessage, proxy: object = {}): boolean {
  if (headers['sec-websocket-protocol']?.startsWith('vite-')) return true;

  return Object.keys(proxy).some((key) => (key.startsWith('^') ? new RegExp(key).test(url) : url.startsWith(key)));
}

export function relayPlugin(): Plugin {
  let hasRelay = false;

  return {
    name: 'retake:relay',
    apply: 'serve',

    // As a middleware of another server, Vite has no port of its own.
    configureServer({ httpServer, config }): void {
      hasRelay = httpServer !== null;
      if (httpServer) mountRelay(httpServer, { isForOthers: (request) => isVites(request, config.server.proxy) });
    },

    transformIndexHtml: (html) => (hasRelay ? addRelayTag(html) : html),

    configurePreviewServer({ httpServer, config, middlewares }) {
      const { proxy, headers } = config.preview;
      const folder = resolve(config.root, config.build.outDir);

      mountRelay(httpServer, { isForOthers: (request) => isVites(request, proxy) });
      middlewares.use(taggedPages(folder, config.base, headers));
      // Again after Vite's own, for the unknown paths that it answers with the first page.
      return () => void middlewares.use(taggedPages(folder, '/', headers));
    },
  };
}
