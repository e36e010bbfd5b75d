// `retake play`: serves the built game on loopback.

import { createServer } from 'node:http';
import type { Command } from 'commander';
import { findOverrun, LOOPBACK, listen, PORT_OPTION, pageUrl, parsePort, serveFiles } from './web-server.ts';

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('serve Overrun on this machine')
    .option(...PORT_OPTION)
    .option('--json', 'print one JSON object')
    .action(async (options: { port?: string; json?: boolean }): Promise<void> => {
      const wanted = parsePort(options.port);
      const port = await listen(createServer(serveFiles(findOverrun())), LOOPBACK, wanted);

      const url = pageUrl(LOOPBACK, port);
      console.log(options.json ? JSON.stringify({ url, port }) : `Overrun is at ${url} (Ctrl+C stops it)`);
    });
}
