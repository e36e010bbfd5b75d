// Times the two worlds at rest, under light churn and under heavy churn.

import { atMost, type Measurement } from '../benchmark.ts';
import { alternate, cpuMs } from '../node-meters.ts';
import { bareWorld, ENTITIES, engineWorld, type Rival } from './worlds.ts';

const WARM_UP = 5;
const ROUNDS = 15;

/** Light churn shows what any change costs a query; heavy churn shows what each entity costs. */
const CASES = [
  { name: 'ecs/iteration', churned: 0, ticks: 50, target: 1.2 },
  { name: 'ecs/churn/light', churned: 100, ticks: 30, target: 2 },
  { name: 'ecs/churn/heavy', churned: 10_000, ticks: 3, target: 2 },
];

export async function measure(): Promise<Measurement[]> {
  const measurements = [];

  for (const { name, churned, ticks, target } of CASES) {
    const [engine, bare] = [await engineWorld(churned), bareWorld(churned)];
    const timer = (rival: Rival) => () =>
      cpuMs(() => {
        for (let done = 0; done < ticks; done++) rival.tick();
      }) / ticks;

    const ms = alternate({ engine: timer(engine), bare: timer(bare) }, WARM_UP, ROUNDS);
    if (engine.total() !== bare.total()) throw new Error(`The two worlds of ${name} came out differently.`);

    measurements.push(
      atMost({
        name,
        ratio: ms.engine / ms.bare,
        target,
        description: `CPU time of a tick that replaces ${churned} of ${ENTITIES} entities and moves all, over bare bitecs's`,
        details: { engineMs: ms.engine, bitecsMs: ms.bare },
      }),
    );
  }
  return measurements;
}
