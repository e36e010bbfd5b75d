// Serves and builds the game, and configures the tests.

import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { defineRelease } from './engine/tooling/build-stamp.ts';
import { projectRoot, sourceAliases } from './engine/tooling/entries.ts';
import { retake } from './engine/vite/index.ts';

export default defineConfig({
  root: join(projectRoot, 'game'),
  publicDir: false,
  plugins: [retake()],
  define: defineRelease(projectRoot),
  resolve: { alias: sourceAliases() },
  build: { outDir: join(projectRoot, 'dist/game'), emptyOutDir: true, target: 'es2023' },
  test: {
    root: projectRoot,
    // The default keeps one core free, which on two leaves a single worker.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          root: projectRoot,
          include: ['tests/unit/**/*.test.ts', 'engine/cli/starter/test/*.test.ts'],
          testTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          root: projectRoot,
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: ['tests/support/install-browser.ts', 'tests/support/build-game.ts'],
          // A software rasteriser uses every core, so browser tests run one file at a time, after the rest.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          root: projectRoot,
          include: ['tests/package/**/*.test.ts'],
          globalSetup: ['tests/support/install-browser.ts'],
          testTimeout: 400_000,
          hookTimeout: 400_000,
        },
      },
    ],
  },
});
