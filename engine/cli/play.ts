// `retake play`: serves the built game on loopback.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import sirv from 'sirv';
import { parseWholeNumber } from '../sim/rules/option-text.ts';
import { inDist, isBuildStale } from './built-game.ts';

const DEFAULT_PORT = 4173;
const HIGHEST_PORT = 65_535;
const ANY_FREE_PORT = 0;
const STALE = 'This is the last build, and the sources have changed. Run "npm run build", or "npm start" to play them.';

async function serve(folder: string, port: number): Promise<number> {
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('serve Overrun on this machine')
    .option('--port <number>', `the port to serve on (default: ${DEFAULT_PORT}, or any free one)`)
    .option('--json', 'print one JSON object')
    .action(async (options: { port?: string; json?: boolean }): Promise<void> => {
      const wanted = options.port === undefined ? DEFAULT_PORT : parseWholeNumber('port', options.port, HIGHEST_PORT);
      const folder = inDist('game');
      if (isBuildStale()) console.error(STALE);

      const port = await serve(folder, wanted).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'EADDRINUSE') throw error;
        if (options.port === undefined) return serve(folder, ANY_FREE_PORT);
        throw new Error(`Port ${wanted} is taken. Choose another with --port, or leave it out to get a free one.`);
      });

      const url = `http://127.0.0.1:${port}/`;
      console.log(options.json ? JSON.stringify({ url, port }) : `Overrun is at ${url} (Ctrl+C stops it)`);
    });
}
