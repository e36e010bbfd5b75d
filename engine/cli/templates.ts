// The games that `retake new` can write.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Template {
  /** The module that exports `sim` and needs no browser. */
  readonly simModule: string;
  /** The file that its levels name in `$schema`, if they are JSON. */
  readonly levelSchema?: string;
  /** What it imports besides the engine. */
  readonly libraries: readonly string[];
  write(packageFolder: string, folder: string): void;
}

const STARTER = 'engine/cli/starter';
const CONFIGURATION = ['tsconfig.json', 'vite.config.ts'];
const LEVEL_SCHEMA = 'src/level.schema.json';
const OVERRUN_SIM = 'game/overrun.ts';
const OVERRUN_BAKES = `{ prebake: '${OVERRUN_SIM}', prebakeView: 'game/view/prebake.ts' }`;

const OVERRUN_README = `# Overrun

Your own copy of Retake's shooter.

\`\`\`sh
npm install
npm start
\`\`\`

Save a file under \`game/\` or \`assets/\` and the running game takes it up. F3 opens the workbench. \`npm test\` checks
that the rules survive a rewind, \`npm run sim\` lets the bot play headless, and \`npm run build\` checks that every
level starts and writes a static site.

The manual is in \`node_modules/retake-engine/docs/\`. Start with \`overrun/add-a-dash.md\`; the pages on weapons, enemies
and levels are beside it.
`;

const OVERRUN_TEST = `// Plays the game with no browser.

import { syncTest } from 'retake-engine/testing';
import { test } from 'vitest';
import { sim } from '../game/overrun.ts';

test('every tick comes out the same after a rewind', async () => {
  await syncTest(sim, { scenario: 'range', ticks: 60, source: sim.bot });
});
`;

/** `game` and `assets` lie as they do in Retake's repository, so that the manual's paths hold. */
function writeOverrun(packageFolder: string, folder: string): void {
  for (const path of ['game', 'assets/levels', 'assets/models', 'assets/tuning.json']) {
    cpSync(join(packageFolder, path), join(folder, path), { recursive: true });
  }
  cpSync(join(packageFolder, STARTER, 'tsconfig.json'), join(folder, 'tsconfig.json'));

  const config = readFileSync(join(packageFolder, STARTER, 'vite.config.ts'), 'utf8');
  writeFileSync(join(folder, 'vite.config.ts'), config.replace('retake()', `retake(${OVERRUN_BAKES})`));

  const page = join(folder, 'game/index.html');
  writeFileSync(join(folder, 'index.html'), readFileSync(page, 'utf8').replaceAll('="./', '="./game/'));
  rmSync(page);

  mkdirSync(join(folder, 'tests'));
  writeFileSync(join(folder, 'tests/game.test.ts'), OVERRUN_TEST);
  writeFileSync(join(folder, 'README.md'), OVERRUN_README);
}

/** A game that lies in the package as it is written. Its configuration is the starter's, unless it has its own. */
function smallGame(source: string, levelSchema?: string): Template {
  return {
    simModule: 'src/sim.ts',
    levelSchema,
    libraries: [],

    write(packageFolder: string, folder: string): void {
      for (const file of CONFIGURATION) cpSync(join(packageFolder, STARTER, file), join(folder, file));
      cpSync(join(packageFolder, source), folder, { recursive: true });
    },
  };
}

export const TEMPLATES: Readonly<Record<string, Template>> = {
  starter: smallGame(STARTER, LEVEL_SCHEMA),
  platformer: smallGame('templates/platformer'),
  racer: smallGame('templates/racer'),
  tactics: smallGame('templates/tactics', LEVEL_SCHEMA),
  overrun: {
    simModule: OVERRUN_SIM,
    levelSchema: 'assets/levels/level.schema.json',
    libraries: ['@fontsource/rajdhani', 'valibot'],
    write: writeOverrun,
  },
};
