// The horde's half of the `scaling` benchmark.

import type { Measurement } from '../benchmark.ts';
import { measureInSubprocess } from '../subprocess.ts';

export function hordeScaling(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('two-sizes.ts', import.meta.url));
}
