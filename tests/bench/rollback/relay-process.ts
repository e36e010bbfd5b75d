// A relay in a process of its own, as `retake serve --relay-only` runs it, which tells its CPU time when asked.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { mountRelay } from '../../../engine/relay/mount.ts';

/** Serves on `port` until `/stop` is fetched. */
export async function measure(port: string) {
  const server = createServer((request, response) => {
    const { user, system } = process.cpuUsage();
    const reading = {
      cpuMs: (user + system) / 1000,
      kernelMs: system / 1000,
      nowMs: performance.now(),
      rssBytes: process.memoryUsage.rss(),
    };

    response.writeHead(200, { Connection: 'close' }).end(JSON.stringify(reading));
    if (request.url === '/stop') server.close();
  });

  mountRelay(server);
  await once(server.listen(Number(port), '127.0.0.1'), 'close');
  return null;
}
