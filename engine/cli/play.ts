// `retake play`: serves the built game on loopback.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import sirv from 'sirv';
import { parseWholeNumber } from '../sim/option-text.ts';
import { inDist } from './built-game.ts';

const DEFAULT_PORT = 4173;
const HIGHEST_PORT = 65_535;
const ANY_FREE_PORT = 0;

async function serve(port: number): Promise<number> {
  const server = createServer(sirv(inDist('game'), { dev: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('serve Overrun on this machine')
    .option('--port <number>', `the port to serve on (default: ${DEFAULT_PORT}, or any free one)`)
    .action(async (options: { port?: string }): Promise<void> => {
      const wanted = options.port === undefined ? DEFAULT_PORT : parseWholeNumber('port', options.port, HIGHEST_PORT);

      const port = await serve(wanted).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'EADDRINUSE') throw error;
        if (options.port === undefined) return serve(ANY_FREE_PORT);
        throw new Error(`Port ${wanted} is taken. Choose another with --port, or leave it out to get a free one.`);
      });
      console.log(`Overrun is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
    });
}
