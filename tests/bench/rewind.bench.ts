// What always-on recording and timing add to a campaign tick, and what a seek costs.

import { measureApart } from './apart.ts';
import type { Measurement } from './benchmark.ts';

export function run(): Promise<Measurement[]> {
  return measureApart(new URL('rewind/costs.ts', import.meta.url));
}
