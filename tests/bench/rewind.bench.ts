// What always-on recording and timing add to a campaign tick, and what a seek costs.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export function run(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('rewind/costs.ts', import.meta.url));
}
