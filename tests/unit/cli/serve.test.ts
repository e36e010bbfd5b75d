import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { playOverSocket } from '../relay/socket-client.ts';
import { buildCommand } from './built-command.ts';

const TAG = '<meta name="retake-relay" content="/relay">';
let built: Awaited<ReturnType<typeof buildCommand>>;

function retake(folder: string, ...words: string[]) {
  const child = spawn(process.execPath, [built.script, ...words], { cwd: join(built.folder, folder) });
  onTestFinished(() => void child.kill());
  return child;
}

async function serve(folder: string, ...words: string[]) {
  const [line] = await once(retake(folder, 'serve', '--port', '0', '--json', ...words).stdout, 'data');
  return JSON.parse(line);
}

const failure = (folder: string, ...words: string[]) => text(retake(folder, 'serve', ...words).stderr);
const textAt = async (url: string) => (await fetch(url)).text();

beforeAll(async () => {
  built = await buildCommand();

  for (const [file, content] of Object.entries({
    'dist/game/index.html': '<head>Overrun',
    'mine/package.json': '{}',
    'mine/index.html': 'the source',
    'mine/src/main.ts': '',
    'mine/dist/index.html': '<head>Mine',
    'mine/dist/main.js': 'the script',
    'unbuilt/package.json': '{}',
    'unbuilt/vite.config.ts': '',
    'installed/package.json': '{}',
  })) {
    mkdirSync(dirname(join(built.folder, file)), { recursive: true });
    writeFileSync(join(built.folder, file), content);
  }
});
afterAll(() => rmSync(built.folder, { recursive: true }));

test("serve has a project's build and the relay on one port of loopback, and nothing else of the project", async () => {
  const { url, port, relay } = await serve('mine/src');
  expect([url, relay]).toEqual([`http://127.0.0.1:${port}/`, `ws://127.0.0.1:${port}/relay`]);

  for (const path of ['/../index.html', '/%2e%2e/index.html', '/..%2findex.html', '/../package.json', '/%.html']) {
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    expect(await text(response)).not.toMatch(/the source|\{\}/);
  }
  await expect(fetch(`${url}main.js`, { headers: { Range: 'bytes=5-2' } })).rejects.toThrow();

  expect(await textAt(`${url}?room=test`)).toBe(`<head>${TAG}Mine`);
  expect(await textAt(`${url}main.js`)).toBe('the script');
  expect((await playOverSocket(relay, 'test')).frames()[0].taken).toBe(1);
  expect(await failure('mine', '--port', String(port))).toContain(`Port ${port} is taken`);
});

test('without a project it serves Overrun, or the folder that is named, or the relay alone', async () => {
  const [overrun, named, alone] = await Promise.all([
    serve('installed'),
    serve('.', 'mine/dist'),
    serve('unbuilt', '--relay-only'),
  ]);

  expect([await textAt(overrun.url), await textAt(named.url)]).toEqual([`<head>${TAG}Overrun`, `<head>${TAG}Mine`]);
  expect((await fetch(alone.url)).status).toBe(404);
  expect((await playOverSocket(alone.relay, 'test')).frames()[0].taken).toBe(1);
});

test('serve says when there is no build, and takes no empty host for every address', async () => {
  const [unbuilt, hostless] = await Promise.all([failure('unbuilt'), failure('mine', '--host', '')]);

  expect(unbuilt).toMatch(/There is no built game in .*dist\. Run "npm run build"/);
  expect(hostless).toContain('--host is empty');
});
