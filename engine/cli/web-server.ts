// What `play` and `serve` share: a folder's files, and a port to listen on.

import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import sirv from 'sirv';
import { parseWholeNumber } from '../sim/rules/option-text.ts';
import { inDist, isBuildStale } from './built-game.ts';

const DEFAULT_PORT = 4173;
const HIGHEST_PORT = 65_535;
const ANY_FREE_PORT = 0;
const STALE = 'This is the last build, and the sources have changed. Run "npm run build", or "npm start" to play them.';
const UNKNOWN_HOST = ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'];

export const LOOPBACK = '127.0.0.1';
export const PORT_OPTION = [
  '--port <number>',
  `the port to serve on (default: ${DEFAULT_PORT}, or any free one)`,
] as const;

export function parsePort(text: string | undefined): number | undefined {
  return text === undefined ? undefined : parseWholeNumber('port', text, HIGHEST_PORT);
}

/** The folder of Overrun's build. Warns if that is out of date. */
export function findOverrun(): string {
  const folder = inDist('game');
  if (isBuildStale()) console.error(STALE);
  return folder;
}

export function serveFiles(folder: string): RequestListener {
  const serve = sirv(folder, { dev: true, etag: true });

  return (request, response) => {
    try {
      serve(request, response);
    } catch {
      // sirv throws at a range that ends before it starts, which must not end the process.
      response.destroy();
    }
  };
}

/** Without a `wanted` port, the usual one if it is free. Returns the port. */
export async function listen(server: Server, host: string, wanted: number | undefined): Promise<number> {
  try {
    await once(server.listen(wanted ?? DEFAULT_PORT, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;

    if (UNKNOWN_HOST.includes(code)) {
      throw new Error(`"${host}" is not an address of this machine. Give --host one that is, or 0.0.0.0 for all.`);
    }
    if (code !== 'EADDRINUSE') throw error;
    if (wanted === undefined) return listen(server, host, ANY_FREE_PORT);
    throw new Error(`Port ${wanted} is taken. Choose another with --port, or leave it out to get a free one.`);
  }
}

export function pageUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}
