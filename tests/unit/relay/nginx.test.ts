// The shipped configuration, changed only in its ports and paths, in front of two relays on loopback.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import which from 'which';
import { mountRelay } from '../../../engine/relay/mount.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { freePort } from '../../support/free-port.ts';
import { playOverSocket } from './socket-client.ts';

const NGINX = which.sync('nginx', { nothrow: true, path: `${process.env.PATH}${delimiter}/usr/sbin` });
const canRun = NGINX !== null && which.sync('openssl', { nothrow: true }) !== null;

describe.skipIf(!canRun && !process.env.RETAKE_REQUIRE_NGINX)('behind nginx', () => {
  const relays = [];
  let home: string;
  let nginx: ReturnType<typeof spawn>;
  let url: string;
  let ca: Buffer;

  async function startRelay() {
    const server = createServer();
    const requests = [];

    mountRelay(server);
    server.on('upgrade', (request) => requests.push(request));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { server, requests, port: server.address().port };
  }

  function makeCertificate() {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'privkey.pem'];
    const names = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];

    execFileSync('openssl', ['req', '-x509', ...key, ...names, '-out', 'fullchain.pem'], { cwd: home, stdio: 'pipe' });
    return readFileSync(join(home, 'fullchain.pem'));
  }

  function writeConfiguration(port: number) {
    let site = readFileSync(join(projectRoot, 'deploy/nginx.conf'), 'utf8');

    for (const [from, to] of [
      ['listen 443', `listen 127.0.0.1:${port}`],
      [':4181;', `:${relays[0].port};`],
      [':4182;', `:${relays[1].port};`],
      ['/etc/ssl/retake', home],
      ['/srv/game', home],
    ]) {
      expect(site).toContain(from);
      site = site.replaceAll(from, to);
    }

    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
    const http = `types { text/html html; } access_log off; ${folders.join(' ')}\n${site}`;
    writeFileSync(join(home, 'nginx.conf'), `daemon off; pid nginx.pid; events {} http { ${http} }`);
  }

  const fetchPage = () => new Promise((done, fail) => get(url, { ca }, (page) => done(text(page))).on('error', fail));

  beforeAll(async () => {
    if (!canRun) throw new Error('This test needs nginx and openssl.');

    home = mkdtempSync(join(tmpdir(), 'retake-nginx-'));
    // Started by root, nginx reads the files as another user.
    chmodSync(home, 0o755);
    mkdirSync(join(home, 'dist'));
    writeFileSync(join(home, 'dist/index.html'), '<!doctype html><head><title>A game</title></head>');

    relays.push(await startRelay(), await startRelay());
    const port = await freePort();
    url = `https://127.0.0.1:${port}/`;
    ca = makeCertificate();
    writeConfiguration(port);

    nginx = spawn(NGINX, ['-p', home, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: ['ignore', 'ignore', 'inherit'] });
    await vi.waitFor(fetchPage, { timeout: 20_000 });
  });

  afterAll(async () => {
    if (nginx?.kill()) await once(nginx, 'close');
    for (const { server } of relays) server.close();
    if (home) rmSync(home, { recursive: true });
  });

  test('the page names the relay', async () => {
    expect(await fetchPage()).toContain('<meta name="retake-relay" content="/relay"></head>');
  });

  test('rooms spread over both relays, and the players of each meet, over TLS', async () => {
    const rooms = Array.from({ length: 24 }, (_, index) => `room-${index}`);
    const options = { ca, headers: { 'X-Forwarded-For': 'forged' } };

    await Promise.all(
      rooms.map(async (room) => {
        const first = await playOverSocket(url, room, options);
        const second = await playOverSocket(url, room, options);

        second.send({ kind: 'input', match: 1, tick: 0, commands: [[1, 2, 3, 4, 0, 0]] });
        await expect.poll(() => first.frames().map(({ commands }) => commands[1])).toContainEqual([1, 2, 3, 4, 0, 0]);
        for (const { socket } of [first, second]) socket.close();
      }),
    );

    const roomsOf = relays.map(({ requests }) => new Set(requests.map((request) => request.url)).size);
    expect(Math.min(...roomsOf)).toBeGreaterThan(0);
    expect(roomsOf[0] + roomsOf[1]).toBe(rooms.length);
    expect(relays[0].requests[0].headers['x-forwarded-for']).toBe('127.0.0.1');
  });
});
