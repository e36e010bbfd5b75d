// A copy of Overrun as it was released, which is a user's game like any other, replays exactly on today's engine.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { projectRoot, sourceAliases } from '../../../engine/tooling/entries.ts';
import { readFrozen } from './frozen.ts';

const RELEASE = 'cf35518';
/** Within the project, where the bundle finds its packages. */
const CACHE = join(projectRoot, 'node_modules/.cache');
const ENTRY = `
  export { sim } from './game/overrun.ts';
  export { playFrozen } from ${JSON.stringify(join(projectRoot, 'tests/unit/release/play-frozen.ts'))};
`;

// The game is too large to freeze as a fixture, so it comes from the history, which a shallow clone lacks.
const hasHistory = spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: projectRoot }).status === 0;

describe.skipIf(!hasHistory)("the release's Overrun", () => {
  let folder;
  let released;

  beforeAll(async () => {
    mkdirSync(CACHE, { recursive: true });
    folder = mkdtempSync(join(CACHE, 'retake-release-'));
    const paths = ['game', 'assets/levels', 'assets/tuning.json'];
    execFileSync('git', ['archive', '-o', join(folder, 'game.tar'), RELEASE, ...paths], { cwd: projectRoot });
    execFileSync('tar', ['-xf', 'game.tar'], { cwd: folder });
    writeFileSync(join(folder, 'entry.ts'), ENTRY);

    await build({
      configFile: false,
      root: folder,
      logLevel: 'error',
      resolve: { alias: sourceAliases() },
      build: { ssr: 'entry.ts', rolldownOptions: { output: { entryFileNames: 'main.mjs', codeSplitting: false } } },
    });
    released = await import(pathToFileURL(join(folder, 'dist/main.mjs')).href);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  // The campaign meets a corrected fault: the release's bake closed narrow ways in the city.
  test.each(['range', 'horde'])('plays %s.replay exactly', async (name) => {
    expect(await released.playFrozen(released.sim, readFrozen(`${name}.replay`))).toEqual({
      divergedAt: null,
      notes: [],
      ending: JSON.parse(readFrozen('endings.json'))[name],
    });
  });
});
