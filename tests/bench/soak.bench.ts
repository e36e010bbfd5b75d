// Whether anything grows without end: an hour of bot play headless, and 100 restarts in a page.

import { measureApart } from './apart.ts';
import type { Measurement } from './benchmark.ts';
import { measureRestarts } from './soak/restarts.ts';

export async function run(): Promise<Measurement[]> {
  return [...(await measureApart(new URL('soak/hour.ts', import.meta.url))), ...(await measureRestarts())];
}
