// A client of the relay over a real WebSocket, which keeps what it is sent.

import { once } from 'node:events';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { roomAddress } from '../../../engine/net/address.ts';
import { PROTOCOL_VERSION } from '../../../engine/net/protocol.ts';
import { readRelayMessage, writeMessage } from '../../../engine/net/wire.ts';

export const SETUP = { seats: 4, stamp: { code: 'one' }, startHash: 'start', options: '{"seed":1}' };
export const HELLO = { kind: 'hello', protocol: PROTOCOL_VERSION, name: 'Ada', spectates: false } as const;

export async function openSocket(relay: string, room: string, options = {}) {
  const socket = new WebSocket(roomAddress(relay, room), options);
  const messages = [];
  const closed = new Promise((done) => socket.on('close', done));

  socket.on('message', (bytes) => messages.push(readRelayMessage(bytes)));
  await once(socket, 'open');

  const last = (kind: string) => messages.findLast((message) => message.kind === kind);
  return {
    socket,
    closed,
    last,
    frames: () => messages.flatMap((message) => message.frames ?? []),
    send: (message) => socket.send(writeMessage(message)),

    async next(kind: string) {
      await expect.poll(() => last(kind), { interval: 5 }).toBeDefined();
      return last(kind);
    },
  };
}

/** Joins the room, or opens it, and waits for a frame. */
export async function playOverSocket(relay: string, room: string, options = {}) {
  const client = await openSocket(relay, room, options);

  client.send({ ...HELLO, setup: SETUP });
  client.send({ kind: 'ready', match: 1 });
  await client.next('frames');
  return client;
}
