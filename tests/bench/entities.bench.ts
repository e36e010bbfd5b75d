// 10,000 moving, lit, shadow-casting cubes: ordinary entities beside the peers' ordinary objects and hand instancing.

import { BACKENDS } from '../support/browser.ts';
import { atLeast, atMost, type Measurement } from './benchmark.ts';
import { compareEngines, cpuDetails, fastest, type Subject, TINY } from './engines/compare.ts';

const CUBES = 10_000;
/** Twelve in the sun's view and twelve in the camera's. */
export const TRIANGLES_PER_CUBE = 24;

// A frame of ordinary objects runs each of its functions 10,000 times, so it warms up in few frames.
const FEW_DRAWS = { warmUpFrames: 200, framesPerRound: 3 };
const MANY_DRAWS = { warmUpFrames: 2, framesPerRound: 1 };
/** The peer that comes nearest is cheap enough to be given more of both. */
const NEAREST_PEER = { warmUpFrames: 20, framesPerRound: 2 };
const ROUNDS = 3;

export async function run(): Promise<Measurement[]> {
  const subjects = BACKENDS.flatMap((api): Subject[] => {
    const options = { scene: 'cubes', api, count: CUBES } as const;

    return [
      { ...options, engine: 'retake', instanced: false, ...FEW_DRAWS },
      { ...options, engine: 'three', instanced: true, ...FEW_DRAWS },
      { ...options, engine: 'playcanvas', instanced: true, ...FEW_DRAWS },
      { ...options, engine: 'three', instanced: false, ...MANY_DRAWS },
      { ...options, engine: 'playcanvas', instanced: false, ...(api === 'webgpu' ? NEAREST_PEER : MANY_DRAWS) },
    ];
  });

  const fewestTriangles = (): number => CUBES * TRIANGLES_PER_CUBE;
  const results = await compareEngines({ name: 'entities', subjects, rounds: ROUNDS, viewport: TINY, fewestTriangles });
  const ordinary = results.filter(({ engine, instanced }) => engine !== 'retake' && !instanced);

  return results
    .filter(({ engine }) => engine === 'retake')
    .flatMap(({ api, cpuMs, meanCpuMs }) => {
      const byHand = results.filter((result) => result.instanced && result.api === api);

      return [
        atLeast({
          name: `entities/${api}/ordinary`,
          ratio: fastest(ordinary).cpuMs / cpuMs,
          target: 15,
          description: "main-thread CPU time of the fastest peer's ordinary objects, on either API, over ours",
          details: { retakeMs: cpuMs, retakeMeanMs: meanCpuMs, ...cpuDetails(ordinary) },
        }),
        atMost({
          name: `entities/${api}/instanced`,
          ratio: cpuMs / fastest(byHand).cpuMs,
          target: 1.5,
          description: "our main-thread CPU time over that of the fastest peer's hand instancing on the same API",
          details: { retakeMs: cpuMs, ...cpuDetails(byHand) },
        }),
      ];
    });
}
