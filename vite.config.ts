// Serves and builds the game.

import { join } from 'node:path';
import { defineConfig } from 'vite';
import { defineRelease } from './engine/tooling/build-stamp.ts';
import { projectRoot, sourceAliases } from './engine/tooling/entries.ts';
import { retake } from './engine/vite/index.ts';

export default defineConfig({
  root: join(projectRoot, 'game'),
  publicDir: false,
  plugins: [retake({ prebake: 'overrun.ts', prebakeView: 'view/prebake.ts' })],
  define: defineRelease(projectRoot),
  resolve: { alias: sourceAliases() },
  build: { outDir: join(projectRoot, 'dist/game'), emptyOutDir: true, target: 'es2023' },
});
