// What Overrun's ragdolls add to a frame when the budget is full, and whether their physics memory comes back.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export function run(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('ragdolls/blasts.ts', import.meta.url));
}
