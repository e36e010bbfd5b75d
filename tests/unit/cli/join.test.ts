// Headless players and a relay, each a process of its own, on loopback.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { buildCommand } from './built-command.ts';

let built;
let home;
let relay;
let address;

function retake(...words) {
  return new Promise((done) => {
    execFile(process.execPath, [built.script, ...words], { cwd: home }, (error, stdout, stderr) =>
      done({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

async function json(...words) {
  const { code, stdout, stderr } = await retake(...words, '--game', 'sim.ts', '--json');
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

async function startRelay() {
  const child = spawn(process.execPath, [built.script, 'serve', '--relay-only', '--port', '0', '--json']);
  const [line] = await once(child.stdout, 'data');
  return [child, `ws://127.0.0.1:${JSON.parse(line).port}`];
}

beforeAll(async () => {
  built = await buildCommand();
  home = mkdtempSync(join(tmpdir(), 'retake-join-'));
  copyFileSync(join(projectRoot, 'tests/unit/online/tag-game.ts'), join(home, 'tag.ts'));
  writeFileSync(join(home, 'sim.ts'), "export { tag as sim } from './tag.ts';");
  writeFileSync(join(home, 'other.ts'), "import { tag } from './tag.ts'; export const sim = { ...tag, mods: [] };");
  [relay, address] = await startRelay();
});
afterAll(() => {
  relay.kill();
  for (const folder of [home, built.folder]) rmSync(folder, { recursive: true });
});

test.concurrent('players and a spectator end on one hash, which the recording gives offline', async () => {
  const player = (...words) => json('join', address, '--room', 'together', '--ticks', '360', ...words);
  const names = ['first', 'second'];
  const results = await Promise.all([
    ...names.map((name) => player('--bot', '--seed', '5', '--record', `${name}.replay`)),
    player('--spectate', '--seed', '5'),
  ]);
  const [{ hash }] = results;

  expect(results).toMatchObject(Array(3).fill({ ticks: 360, hash, desyncs: 0, rollbacks: expect.any(Number) }));
  expect(results.map(({ seat }) => seat).sort()).toEqual([0, 1, null]);
  expect(await json('replay', 'second.replay')).toMatchObject({ hash, divergedAt: null });
});

test.concurrent('a player with other code is told so', async () => {
  const stay = new AbortController();
  const player = (game) => [built.script, 'join', address, '--room', 'versions', '--game', game];

  // Whichever comes second is refused.
  const { code, stderr } = await new Promise((done) => {
    for (const game of ['sim.ts', 'other.ts']) {
      execFile(process.execPath, player(game), { cwd: home, signal: stay.signal }, (error, _, stderr) =>
        done({ code: error?.code, stderr }),
      );
    }
  });
  stay.abort();
  expect([code, stderr]).toEqual([1, expect.stringContaining('This room differs from your game in its code.')]);
});

test.concurrent('a relay that has gone, a bad address and a bad room code are named', async () => {
  const [gone, goneAddress] = await startRelay();
  gone.kill();
  await once(gone, 'exit');

  for (const [target, room, words] of [
    [goneAddress, 'a', `No relay answers at ${goneAddress}/relay.`],
    ['somewhere', 'a', '"somewhere" is not a relay\'s address.'],
    [address, 'a b', 'That is not a room code.'],
  ]) {
    const { code, stderr } = await retake('join', target, '--room', room, '--game', 'sim.ts');
    expect([code, stderr]).toEqual([1, expect.stringContaining(words)]);
  }
});

test.concurrent('sim fills several seats, and replay and compare play them all', async () => {
  const { hash } = await json('sim', '--players', '3', '--bot', '--ticks', '100', '--record', 'three.replay');

  expect((await json('sim', '--bot', '--ticks', '100')).hash).not.toBe(hash);
  expect((await json('replay', 'three.replay')).hash).toBe(hash);
  expect((await json('compare', 'three.replay', '--mods', 'lasting')).without.hash).toBe(hash);
  expect((await retake('sim', '--game', 'sim.ts', '--players', '5')).stderr).toContain('Give a number from 1 to 4.');
});
