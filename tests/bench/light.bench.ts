// What the bake of the station's light costs, and its rays beside Rapier's on the same triangles.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export function run(): Promise<Measurement[]> {
  return measureInSubprocess(new URL('light/station.ts', import.meta.url));
}
