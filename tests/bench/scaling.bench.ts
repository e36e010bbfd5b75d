// How time and memory grow with the number of entities and of enemies.

import type { Measurement } from './benchmark.ts';
import { hordeScaling } from './horde/scaling.ts';
import { entitiesScaling } from './scaling-entities.ts';

export async function run(): Promise<Measurement[]> {
  return [...(await entitiesScaling()), ...(await hordeScaling())];
}
