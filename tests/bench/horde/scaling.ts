// The horde's half of the `scaling` benchmark.

import { measureApart } from '../apart.ts';
import type { Measurement } from '../benchmark.ts';

export function hordeScaling(): Promise<Measurement[]> {
  return measureApart(new URL('two-sizes.ts', import.meta.url));
}
