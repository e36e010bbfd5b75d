// Iterating and churning 100,000 entities, beside bare bitecs.

import type { Measurement } from './benchmark.ts';
import { CASES } from './ecs/against-bitecs.ts';
import { measureInSubprocess } from './subprocess.ts';

/** Each case has a process of its own, so that what V8 learnt from one does not shape the next. */
export async function run(): Promise<Measurement[]> {
  const module = new URL('ecs/against-bitecs.ts', import.meta.url);
  const measurements = [];

  for (const name of Object.keys(CASES)) measurements.push(await measureInSubprocess(module, name));
  return measurements;
}
