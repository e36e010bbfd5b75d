import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { mountRelay } from '../../../engine/relay/mount.ts';
import { addRelayTag } from '../../../engine/relay/relay-tag.ts';
import { openSocket, playOverSocket } from './socket-client.ts';

async function startRelay(limits = {}) {
  const server = createServer();
  mountRelay(server, { limits });
  onTestFinished(() => void server.close());

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `ws://127.0.0.1:${server.address().port}`;
}

test('players meet at /relay and under a sub-path, and other paths have no socket', async () => {
  const url = await startRelay();
  const [first, second] = [await playOverSocket(url, 'test'), await playOverSocket(`${url}/a/b/relay`, 'test')];
  expect(second.last('members').members.map(({ seat }) => seat)).toEqual([0, 1]);
  await expect(openSocket(`${url}/other`, 'test')).rejects.toThrow();

  first.socket.terminate();
  await expect.poll(() => second.last('members').members[0].isConnected).toBe(false);
  second.socket.close();
});

test('text is refused, a huge message is cut off, and the room plays on', async () => {
  const url = await startRelay({ stateBytes: 1000, setupBytes: 1000 });
  const [other, typist, sender] = await Promise.all([1, 2, 3].map(() => playOverSocket(url, 'test')));

  typist.socket.send('hello');
  sender.socket.send(new Uint8Array(100_000));
  expect((await Promise.all([typist.closed, sender.closed]))[1]).toBe(1009);
  expect(typist.last('refused').text).toBe('A message could not be read.');

  const frames = other.frames().length;
  await expect.poll(() => other.frames().length).toBeGreaterThan(frames);
  other.socket.close();
});

test("a socket that answers the relay's pings is not silent, and one that does not is", async () => {
  const url = await startRelay({ silenceMs: 1200 });
  const [answering, dead] = [await playOverSocket(url, 'test'), await playOverSocket(url, 'test', { autoPong: false })];

  await dead.closed;
  await sleep(20);
  expect(answering.socket.readyState).toBe(answering.socket.OPEN);
  answering.socket.close();
});

test('the limit for an address holds for the client that a proxy names', async () => {
  const url = await startRelay({ connectionsPerAddress: 1 });
  const from = (address: string) => ({ headers: { 'X-Forwarded-For': address } });
  const players = [
    await playOverSocket(url, 'a', from('192.0.2.1')),
    await playOverSocket(url, 'a', from('192.0.2.2')),
  ];

  const again = await openSocket(url, 'a', from('192.0.2.1'));
  expect((await again.next('refused')).text).toContain('from your address');
  for (const { socket } of players) socket.close();
});

test.each([
  ['<!doctype html><html><head lang="en"><title>', '<!doctype html><html><head lang="en">TAG<title>'],
  ['<!DOCTYPE html><header>', '<!DOCTYPE html>TAG<header>'],
  ['<p>', 'TAG<p>'],
  ['<meta name="retake-relay" content="/mine">', '<meta name="retake-relay" content="/mine">'],
])('the page %s is served as %s', (page, served) => {
  expect(addRelayTag(page)).toBe(served.replace('TAG', '<meta name="retake-relay" content="/relay">'));
});
