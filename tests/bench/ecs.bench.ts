// Iterating and churning 100,000 entities, beside bare bitecs.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export function run(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('ecs/against-bitecs.ts', import.meta.url));
}
