// Whether the cost of saving and restoring a match follows what moves, and not the size of the level.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export function run(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('snapshot/costs.ts', import.meta.url));
}
