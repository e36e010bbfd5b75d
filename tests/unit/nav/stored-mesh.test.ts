// A mesh that a build stores is the one that a bake gives, and is found only by the same input.

import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { runBake } from '../../../engine/nav/baking/run-bake.ts';
import { keyOf, restoreMesh } from '../../../engine/nav/baking/stored-mesh.ts';
import { sourceAliases } from '../../../engine/tooling/entries.ts';
import { MeshRecorder } from '../../../engine/tooling/mesh-recorder.ts';
import { prebakePlugins } from '../../../engine/vite/prebake.ts';
import { type Block, soupOf, YARD } from './town.ts';

/** Only the bake in tiles keeps this door open. */
const NARROW_DOOR: Block[] = [
  [-10, -1, -10, 10, 0, 10],
  [-10, 0, 0, -0.45, 3, 0.3],
  [0.45, 0, 0, 10, 3, 0.3],
];

const jobOf = (blocks, given = {}, from = [[1, 0, 8]]) => ({ soup: soupOf(blocks), given, from });

test.each([
  ['in one piece', [YARD[0], YARD[1], YARD[2]], false],
  ['in tiles', NARROW_DOOR, true],
])('a mesh that was baked %s is restored to the bit', async (_, blocks, isTiled) => {
  const job = jobOf(blocks);
  const recorder = new MeshRecorder();
  await recorder.bake(job);
  const restored = restoreMesh(job, JSON.parse(recorder.meshes.get(keyOf(job))));

  expect(restored.isTiled).toBe(isTiled);
  expect(isDeepStrictEqual(restored, await runBake(job))).toBe(true);
});

test('the key changes with each part of the input', () => {
  const [moved, turned] = [jobOf(YARD), jobOf(YARD)];
  moved.soup.positions[40] += 0.001;
  turned.soup.indices.subarray(0, 3).reverse();
  const jobs = [jobOf(YARD), moved, turned, jobOf(YARD, { radius: 0.5 }), jobOf(YARD, {}, [[1, 0, 9]])];

  expect(new Set(jobs.map(keyOf)).size).toBe(jobs.length);
  expect(keyOf(jobOf(YARD))).toBe(keyOf(jobs[0]));
});

test('a build stores the mesh of each scenario, and names a module that it cannot run', async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'retake-prebake-')));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const { positions, indices } = soupOf(NARROW_DOOR);
  const files = {
    'sim.js': `
      import { defineSim } from 'retake-engine';
      import { bakeNavMesh } from 'retake-engine/nav';
      const soup = { positions: Float32Array.of(${positions}), indices: Uint32Array.of(${indices}) };
      const scenario = (radius) => () => bakeNavMesh(soup, { radius });
      export const sim = defineSim({ tick: {}, scenarios: { thin: scenario(0.2), wide: scenario(0.6) } });`,
    'page.js': 'document.title = "Game";',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);

  const buildWith = (simModule) =>
    build({
      configFile: false,
      root,
      logLevel: 'silent',
      plugins: prebakePlugins({ sim: simModule }),
      resolve: { alias: sourceAliases() },
      build: { rolldownOptions: { input: join(root, 'page.js') } },
    });

  await buildWith('sim.js');
  const stored = readdirSync(join(root, 'dist/assets')).filter((name) => name.endsWith('.json'));
  expect(stored.sort().map((name) => JSON.parse(readFileSync(join(root, 'dist/assets', name), 'utf8')).key)).toEqual(
    [0.2, 0.6].map((radius) => keyOf(jobOf(NARROW_DOOR, { radius }, []))),
  );

  await expect(buildWith('page.js')).rejects.toThrow(/"prebake" module page\.js could not be run.*document/);
  await expect(buildWith('none.js')).rejects.toThrow(/"prebake" module none\.js.*there is no such file/);
});
