// What playing online costs: a rollback in every frame of four players' campaign, a player's traffic and a relay's load.

import type { Measurement } from './benchmark.ts';
import { measureRelayLoad } from './rollback/relay-load.ts';
import { measureInSubprocess } from './subprocess.ts';

export async function run(): Promise<Measurement[]> {
  return [
    ...(await measureInSubprocess(new URL('rollback/frames.ts', import.meta.url))),
    ...(await measureRelayLoad()),
  ];
}
