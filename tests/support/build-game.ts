// Runs before the browser tests: builds Overrun once for all of them.

import { rmSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { buildGame } from './game.ts';

declare module 'vitest' {
  interface ProvidedContext {
    gameFolder: string;
  }
}

export async function setup(project: TestProject) {
  const folder = await buildGame();

  project.provide('gameFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
