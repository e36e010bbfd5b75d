import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withProgress } from '../../../engine/cli/progress.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';

const TSX = createRequire(import.meta.url).resolve('tsx/cli');
const FROZEN = join(projectRoot, 'tests/fixtures/replay-v1.replay');
let home: string;

/** Runs the command from its source, on a copy of the tiny game that lies outside this project. */
function retake(...words: string[]) {
  const command = [TSX, 'engine/cli/main.ts', words[0], '--game', join(home, 'sim.ts'), ...words.slice(1)];

  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, command, { cwd: projectRoot }, (error, stdout, stderr) =>
      done({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

async function json(...words: string[]) {
  const { code, stdout, stderr } = await retake(...words, '--json');
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'retake-cli-'));
  cpSync(join(projectRoot, 'tests/fixtures/tiny-game'), home, { recursive: true });
});
afterAll(() => rmSync(home, { recursive: true }));

test('sim records, replay agrees, and compare finds what a mod changes', async () => {
  const file = join(home, 'run.replay');
  const run = await json(
    'sim',
    '--bot',
    '--ticks',
    '90',
    '--seed',
    '4',
    '--difficulty',
    'hard',
    '--choices',
    'side=red',
    '--record',
    file,
  );
  expect(run).toMatchObject({ ticks: 90, outcome: 'playing', systems: [{ name: 'walk' }] });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    seed: 4,
    choices: { difficulty: 'hard', side: 'red' },
  });

  expect(await json('replay', file)).toMatchObject({ ticks: 90, hash: run.hash, divergedAt: null });
  expect(await json('compare', file, '--mods', 'hover')).toMatchObject({
    divergedAt: 1,
    difference: { field: 'engine.Transform.position', entity: 1 },
    without: { hash: run.hash, outcome: 'playing', mods: [], systems: [{ name: 'walk', meanMs: expect.any(Number) }] },
    with: { mods: ['hover'] },
  });
});

test.skipIf(process.platform === 'win32')('Ctrl+C ends a recorded run, and keeps what was played', async () => {
  const file = join(home, 'stopped.replay');
  writeFileSync(
    join(home, 'slow.ts'),
    `import { sim as quick } from './sim.ts';
     const never = new Int32Array(new SharedArrayBuffer(4));
     export const sim = { ...quick, bot() { console.error('playing'); Atomics.wait(never, 0, 0, 5); } };`,
  );
  const words = ['sim', '--game', join(home, 'slow.ts'), '--bot', '--ticks', '2000', '--record', file];
  const child = spawn(process.execPath, ['--import', 'tsx', 'engine/cli/main.ts', ...words], { cwd: projectRoot });

  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);

  const { ticks, divergedAt } = await json('replay', file);
  expect([ticks > 0 && ticks < 2000, divergedAt]).toEqual([true, null]);
});

test('the tuning file applies, and a strict replay fails where it makes a difference', async () => {
  cpSync(join(projectRoot, 'tests/fixtures/tuning-v1.json'), join(home, 'tuning.json'));

  const { code, stdout } = await retake('replay', FROZEN, '--strict');
  expect(code).toBe(1);
  expect(stdout).toMatch(/after 200 ticks.*\nIt first differs from the recording at tick 1\./);
});

test('a fault is named with its line, and the run up to it is still recorded', async () => {
  const source = readFileSync(join(home, 'walk.ts'), 'utf8');
  writeFileSync(
    join(home, 'walk.ts'),
    source.replace('+= 1;', '+= 1; if (world.tick === 7) position[3] /= 0 * 0 / 0;'),
  );

  const { code, stderr } = await retake('sim', '--record', join(home, 'fault.replay'));
  expect(code).toBe(1);
  expect(stderr).toMatch(/^retake: The system "walk" failed at tick 7: It wrote NaN to .* \(.*walk\.ts:12\)\n$/);
  expect(JSON.parse(readFileSync(join(home, 'fault.replay'), 'utf8'))).toMatchObject({ ticks: 8, endsInFault: true });
});

test.each([
  [['sim', '--record', '@level.json'], 'this exists and is not a replay'],
  [['sim', '--record', 'folder/'], '"folder/" names no file'],
  [['sim', '--record', '@level.json/run.replay'], /a part of this path is a file|cannot be written/],
  [['replay', '@level.json'], 'this is not a replay'],
  [['compare', FROZEN, '--mods', 'hovr'], 'Did you mean "hover"?'],
  [['sim', '--game', '@mods'], 'this is a folder'],
  [['sim', '--game', '@stride.ts'], 'exports no "sim"'],
])('%j is refused in one line', async (words, message) => {
  const { code, stdout, stderr } = await retake(
    ...words.map((word) => (word[0] === '@' ? join(home, word.slice(1)) : word)),
  );

  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^retake: .*\n$/);
  expect(stderr).toMatch(message);
});

test('progress shows only on a terminal and after a second, and is wiped at the end', async () => {
  async function shown(isTTY: boolean, ticks: number) {
    const written: string[] = [];
    let nowMs = 0;
    const run = (report) => {
      for (nowMs = 1; nowMs <= ticks; nowMs++) report(nowMs);
    };

    await withProgress(ticks, run, { isTTY, write: (text) => written.push(text) }, () => nowMs);
    return written.map((text) => text.replace('\r\x1b[K', ''));
  }

  expect(await shown(true, 1250)).toEqual([
    'Tick 1000 of 1250 (80%), 16 s of play',
    'Tick 1200 of 1250 (96%), 20 s of play',
    '',
  ]);
  expect(await shown(true, 900)).toEqual([]);
  expect(await shown(false, 1250)).toEqual([]);
});
