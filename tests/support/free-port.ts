// A port on loopback for a server that cannot choose its own.

import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
