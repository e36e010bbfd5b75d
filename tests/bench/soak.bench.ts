// Whether anything grows without end: an hour of bot play headless, and 100 restarts in a page.

import type { Measurement } from './benchmark.ts';
import { measureRestarts } from './soak/restarts.ts';
import { measureInSubprocess } from './subprocess.ts';

export async function run(): Promise<Measurement[]> {
  return [...(await measureInSubprocess(new URL('soak/hour.ts', import.meta.url))), ...(await measureRestarts())];
}
