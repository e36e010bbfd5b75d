// Whether saving and restoring a match follows what moves and not the size of the level, and whether a restore costs
// about as much as a snapshot.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export async function run(): Promise<Measurement[]> {
  const restores = new URL('snapshot/restores.ts', import.meta.url);

  return [
    ...(await measureInSubprocess(restores, 'rollback')),
    ...(await measureInSubprocess(restores, 'rollback-alike')),
    ...(await measureInSubprocess(restores, 'seek')),
    ...(await measureInSubprocess(new URL('snapshot/costs.ts', import.meta.url))),
  ];
}
