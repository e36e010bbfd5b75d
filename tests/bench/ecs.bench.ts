// Iterating and churning 100,000 entities, beside bare bitecs.

import { measureApart } from './apart.ts';
import type { Measurement } from './benchmark.ts';

export function run(): Promise<Measurement[]> {
  return measureApart(new URL('ecs/against-bitecs.ts', import.meta.url));
}
