// One whole tick with 5,000 and with 1,000 enemies chasing and being shot, beside 200 bare Rapier character controllers.

import type { Measurement } from './benchmark.ts';
import { measureInSubprocess } from './subprocess.ts';

export async function run(): Promise<Measurement[]> {
  const fights = new URL('horde/against-controllers.ts', import.meta.url);
  return [...(await measureInSubprocess(fights, '5000')), ...(await measureInSubprocess(fights, '1000'))];
}
