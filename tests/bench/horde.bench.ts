// One whole tick with 1,000 enemies chasing and being shot, beside 200 bare Rapier character controllers.

import { measureApart } from './apart.ts';
import type { Measurement } from './benchmark.ts';

export function run(): Promise<Measurement[]> {
  return measureApart(new URL('horde/against-controllers.ts', import.meta.url));
}
