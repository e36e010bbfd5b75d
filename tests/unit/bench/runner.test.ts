import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { atLeast, atMost, percentile } from '../../bench/benchmark.ts';
import { runBenchmarks } from '../../bench/runner.ts';

const folder = mkdtempSync(join(tmpdir(), 'retake-bench-'));
const jsonFile = join(folder, 'out', 'results.json');
const comparison = (name, ratio) => ({ name, ratio, target: 1, description: 'a over b', details: { aMs: 1 } });

for (const measurement of [atMost(comparison('fast', 0.5)), atMost(comparison('slow', 2))]) {
  const source = `export const run = async () => [${JSON.stringify(measurement)}];`;
  writeFileSync(join(folder, `${measurement.name}.bench.ts`), source);
}

afterAll(() => rmSync(folder, { recursive: true }));

test('every benchmark runs, and a missed target is printed and saved as missed', async () => {
  const lines = [];
  await runBenchmarks(folder, [], jsonFile, (line) => lines.push(line));

  expect(lines.join('\n')).toContain('MISSED  slow: 2 (target: at most 1)');
  expect(JSON.parse(readFileSync(jsonFile, 'utf8'))).toMatchObject([
    { name: 'fast', ratio: 0.5, target: 1, met: true },
    { name: 'slow', ratio: 2, target: 1, met: false },
  ]);
});

test('a name selects one benchmark, and an unknown name lists the choices', async () => {
  await runBenchmarks(folder, ['slow'], jsonFile, () => {});

  expect(JSON.parse(readFileSync(jsonFile, 'utf8'))).toMatchObject([{ name: 'slow' }]);
  await expect(runBenchmarks(folder, ['solw'])).rejects.toThrow('Unknown benchmark "solw". Choose from: fast, slow.');
});

test('a figure with no target is printed as neither met nor missed', async () => {
  const other = mkdtempSync(join(folder, 'other-'));
  const figure = { name: 'plain', ratio: 3, description: 'a over b', details: {} };
  const lines = [];

  writeFileSync(join(other, 'plain.bench.ts'), `export const run = async () => [${JSON.stringify(figure)}];`);
  await runBenchmarks(other, [], undefined, (line) => lines.push(line));

  expect(lines.at(-1).split('\n')[0].trim()).toBe('plain: 3 (no target)');
});

test('a ratio that is not a number meets no target', () => {
  expect([atMost, atLeast].map((judge) => judge(comparison('x', Number.NaN)).met)).toEqual([false, false]);
  expect(atLeast(comparison('x', 2)).met).toBe(true);
});

test('a percentile is a sample, by rank', () => {
  const samples = Array.from({ length: 100 }, (_, index) => 100 - index);

  expect([0, 0.5, 0.95, 1].map((share) => percentile(samples, share))).toEqual([1, 50, 95, 100]);
});
