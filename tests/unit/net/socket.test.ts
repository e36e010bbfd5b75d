// A session's socket against a small server on loopback. Its own clock is faked, so that a minute takes no time.

import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { RelaySocket } from '../../../engine/net/socket.ts';
import { writeMessage } from '../../../engine/net/wire.ts';

const WELCOME = { kind: 'welcome', id: 1, token: 'a'.repeat(32) };

function createTimers() {
  const waiting = new Set();
  let nowMs = 0;

  return {
    nowMs: () => nowMs,
    after(delayMs, work) {
      const entry = { dueMs: nowMs + delayMs, work };
      waiting.add(entry);
      return () => waiting.delete(entry);
    },
    pass(ms) {
      nowMs += ms;
      for (const entry of [...waiting]) if (entry.dueMs <= nowMs && waiting.delete(entry)) entry.work();
    },
  };
}

async function setUp(onConnection) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', onConnection);
  await once(server, 'listening');

  const timers = createTimers();
  const session = { connected: vi.fn(), receive: vi.fn(), disconnected: vi.fn(), end: vi.fn(() => socket.close()) };
  const socket = new RelaySocket(`ws://127.0.0.1:${server.address().port}/relay`, session, { timers, WebSocket });

  onTestFinished(() => {
    socket.close();
    server.close();
  });
  return { server, timers, session, socket };
}

const calls = (spy) => expect.poll(() => spy.mock.calls.length, { interval: 5 });

test('a line that falls silent is opened again, and one that stays down is given up', async () => {
  const { server, timers, session, socket } = await setUp((peer) => peer.send(writeMessage(WELCOME)));
  await calls(session.receive).toBe(1);

  timers.pass(1000);
  expect(socket.bytesPerSecond).toEqual({ sent: 0, received: writeMessage(WELCOME).length });
  for (let beat = 0; beat < 6; beat++) timers.pass(1000);
  await calls(session.receive).toBe(2);
  expect([session.connected, session.disconnected, session.end].map((spy) => spy.mock.calls.length)).toEqual([2, 1, 0]);

  server.close();
  for (const peer of server.clients) peer.terminate();
  await calls(session.disconnected).toBeGreaterThan(1);
  timers.pass(61_000);
  await calls(session.end).toBe(1);
  expect(session.end).toHaveBeenCalledWith('The connection to the relay was lost.');
});

test('a refusal that added delay holds back still comes before the close', async () => {
  const refusal = { kind: 'refused', text: 'The room is full.' };
  const { session, socket } = await setUp((peer) => peer.send(writeMessage(refusal), () => peer.close()));

  socket.added.delayMs = 500;
  await calls(session.disconnected).toBe(1);
  expect(session.receive).toHaveBeenCalledWith(refusal);
  expect(session.receive).toHaveBeenCalledBefore(session.disconnected);
});

test.each([
  ['hangs up each time', (peer) => peer.close(), 'No relay answers at ws://127.0.0.1:'],
  ['is no relay', (peer) => peer.send(Uint8Array.of(1, 2, 3)), 'cannot be read'],
])('a server that %s ends the session with a sentence', async (_what, onConnection, words) => {
  const { session } = await setUp(onConnection);

  await calls(session.end).toBe(1);
  expect(session.end.mock.lastCall[0]).toContain(words);
});
