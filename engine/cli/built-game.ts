// Where the package keeps its built copy of Overrun.

import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SimDefinition } from '../sim/definition.ts';

export function inDist(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('retake-engine/package.json')), 'dist', path);
}

export async function loadSim(): Promise<SimDefinition> {
  return (await import(/* @vite-ignore */ pathToFileURL(inDist('headless/overrun.js')).href)).sim;
}
