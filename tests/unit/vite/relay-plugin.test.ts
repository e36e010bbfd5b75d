import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { retake } from '../../../engine/vite/index.ts';
import { playOverSocket } from '../relay/socket-client.ts';

const TAG = '<meta name="retake-relay" content="/relay">';
const LOOPBACK = { host: '127.0.0.1', port: 0 };
let root: string;

const config = (more = {}) => ({ configFile: false, root, logLevel: 'silent', plugins: [retake()], ...more });
const textAt = async (url: string) => (await fetch(url)).text();

async function startDev(server = {}) {
  const vite = await createServer(config({ server: { ...LOOPBACK, ...server }, optimizeDeps: { noDiscovery: true } }));
  onTestFinished(() => vite.close());
  await vite.listen();
  return { vite, url: vite.resolvedUrls.local[0] };
}

beforeAll(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'retake-relay-')));
  writeFileSync(join(root, 'index.html'), '<!doctype html><html><head><title>A game</title></head></html>');
});
afterAll(() => rmSync(root, { recursive: true }));

test('the dev server has a relay beside its own socket, and says so in the page', async () => {
  const { vite, url } = await startDev();
  expect(await textAt(url)).toContain(TAG);

  const hot = new WebSocket(url.replace('http', 'ws'), 'vite-hmr');
  expect(String(await once(hot, 'message'))).toContain('connected');
  const player = await playOverSocket(url, 'test');
  expect(player.frames()[0].taken).toBe(1);

  vite.ws.send('still-here');
  expect(String(await once(hot, 'message'))).toContain('still-here');
});

test("a socket that the project proxies is not the relay's, whatever its path", async () => {
  const other = new WebSocketServer(LOOPBACK).on('connection', (socket) => socket.send('mine'));
  onTestFinished(() => other.close());
  await once(other, 'listening');

  const { url } = await startDev({ proxy: { '/api': { target: `ws://127.0.0.1:${other.address().port}`, ws: true } } });
  const [answer] = await once(new WebSocket(`${url.replace('http', 'ws')}api/relay`), 'message');
  expect(String(answer)).toBe('mine');
});

test.each(['./', '/games/one/'])('a build for %s names no relay, and its preview has one', async (base) => {
  await build(config({ base }));
  expect(readFileSync(join(root, 'dist/index.html'), 'utf8')).not.toContain('retake-relay');

  const vite = await preview(config({ base, preview: LOOPBACK }));
  onTestFinished(() => vite.close());
  const [url] = vite.resolvedUrls.local;

  for (const path of ['?room=test', 'index.html', 'no/such/page']) expect(await textAt(url + path)).toContain(TAG);
  expect((await fetch(url)).headers.get('cross-origin-opener-policy')).toBe('same-origin');
  expect((await playOverSocket(`${url}relay`, 'test')).frames()[0].taken).toBe(1);
});
