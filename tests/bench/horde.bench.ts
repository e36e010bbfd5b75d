// One whole tick with 1,000 enemies chasing and being shot, beside 200 bare Rapier character controllers.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export function run(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('horde/against-controllers.ts', import.meta.url));
}
