// Times the engine beside bitecs: at rest, with several systems, under light churn and under heavy churn.

import { atMost, type Measurement } from '../benchmark.ts';
import { alternate, cpuMs } from '../node-meters.ts';
import { bareSystems, engineSystems, type Style } from './systems.ts';
import { bareWorld, ENTITIES, engineWorld, type Rival } from './worlds.ts';

const WARM_UP = 5;
const ROUNDS = 15;

function churning(churned: number) {
  return {
    start: async () => [await engineWorld(churned), bareWorld(churned)],
    work: `replaces ${churned} of ${ENTITIES} entities and moves all`,
  };
}

function fourSystems(style: Style) {
  return {
    start: async () => [await engineSystems(style), bareSystems()],
    work: `runs four systems over ${ENTITIES} entities, written with ${style}`,
  };
}

/** Light churn shows what any change costs a query; heavy churn shows what each entity costs. */
export const CASES = {
  'ecs/systems': { ...fourSystems('parts'), ticks: 20, target: 1.2 },
  'ecs/systems/vectors': { ...fourSystems('vectors'), ticks: 20, target: 1.2 },
  'ecs/iteration': { ...churning(0), ticks: 50, target: 1.2 },
  'ecs/churn/light': { ...churning(100), ticks: 30, target: 2 },
  'ecs/churn/heavy': { ...churning(10_000), ticks: 3, target: 2 },
};

export async function measure(name: keyof typeof CASES): Promise<Measurement> {
  const { start, work, ticks, target } = CASES[name];
  const [engine, bare] = await start();
  const timer = (rival: Rival) => () =>
    cpuMs(() => {
      for (let done = 0; done < ticks; done++) rival.tick();
    }) / ticks;

  const ms = alternate({ engine: timer(engine), bare: timer(bare) }, WARM_UP, ROUNDS);
  if (engine.total() !== bare.total()) throw new Error(`The two worlds of ${name} came out differently.`);

  return atMost({
    name,
    ratio: ms.engine / ms.bare,
    target,
    description: `CPU time of a tick that ${work}, over bare bitecs's`,
    details: { engineMs: ms.engine, bitecsMs: ms.bare },
  });
}
