// Moving, lit, shadow-casting cubes: ordinary entities beside the peers' ordinary objects and hand instancing.

import { BACKENDS } from '../support/browser.ts';
import { atLeast, atMost, type Measurement } from './benchmark.ts';
import { compareEngines, cpuDetails, fastest, type Result, type Subject, TINY } from './engines/compare.ts';

/** Twelve in the sun's view and twelve in the camera's. */
export const TRIANGLES_PER_CUBE = 24;

const ROUNDS = 3;
const FAST_DISPLAY = 144;
/** What "nearly as fast" means, for mixed models and for entities that come and go. */
const MOST_FOR_VARIETY = 1.25;

// Code that runs once a frame is compiled only after many frames. A frame of ordinary objects runs each of its
// functions 10,000 times, so it warms up in few.
const FEW_DRAWS = {
  10000: { warmUpFrames: 1500, framesPerRound: 4 },
  100000: { warmUpFrames: 200, framesPerRound: 2 },
};
const MANY_DRAWS = { warmUpFrames: 2, framesPerRound: 1 };
/** The peer that comes nearest is cheap enough to be given more of both. */
const NEAREST_PEER = { warmUpFrames: 20, framesPerRound: 2 };

function compare(subjects: Subject[]): Promise<Result[]> {
  const fewestTriangles = ({ count }: Subject): number => count * TRIANGLES_PER_CUBE;
  const withoutPictures = subjects[0].count > 10_000;

  return compareEngines({
    name: 'entities',
    subjects,
    rounds: ROUNDS,
    viewport: TINY,
    withoutPictures,
    fewestTriangles,
  });
}

/** Ours, and then the peers' hand instancing. */
function entrants(api: Subject['api'], count: keyof typeof FEW_DRAWS): Subject[] {
  return (['retake', 'three', 'playcanvas'] as const).map((engine) => ({
    scene: 'cubes',
    api,
    count,
    engine,
    instanced: engine !== 'retake',
    ...FEW_DRAWS[count],
  }));
}

function isPlain({ engine, variety, hertz }: Result): boolean {
  return engine === 'retake' && !variety && !hertz;
}

/** The rows for one back end and one number of cubes. */
function measure(results: Result[]): Measurement[] {
  const plain = results.find(isPlain);
  const byHand = results.filter(({ instanced }) => instanced);
  const name = `entities/${plain.api}/${plain.count}`;

  return results
    .filter(({ engine }) => engine === 'retake')
    .map((ours) => {
      if (ours.variety) {
        return atMost({
          name: `${name}/${ours.variety.join('-and-')}`,
          ratio: ours.cpuMs / plain.cpuMs,
          target: MOST_FOR_VARIETY,
          description:
            'our CPU time with eight models in no order, or 1% replaced in each tick, over that with plain cubes',
          details: { retakeMs: ours.cpuMs, retakeMeanMs: ours.meanCpuMs, plainMs: plain.cpuMs },
        });
      }

      return atMost({
        name: `${name}/${ours.hertz ? `${ours.hertz}Hz` : 'instanced'}`,
        ratio: (ours.hertz ? ours.meanCpuMs : ours.cpuMs) / fastest(byHand).cpuMs,
        target: 1,
        description: `our ${ours.hertz ? 'mean' : 'median'} main-thread CPU time in a frame over that of the fastest peer's hand instancing on the same API`,
        // At 144 Hz, seven frames in twelve have no tick, so the median frame is one of those.
        details: {
          [ours.hertz ? 'betweenTicksMs' : 'retakeMs']: ours.cpuMs,
          retakeMeanMs: ours.meanCpuMs,
          ...cpuDetails(byHand),
        },
      });
    });
}

function withVariety([ours, ...peers]: Subject[]): Subject[] {
  const onFastDisplay = { ...ours, hertz: FAST_DISPLAY, framesPerRound: 4 };
  return [ours, ...peers, onFastDisplay, { ...ours, variety: ['mixed'] }, { ...ours, variety: ['churn'] }];
}

export async function run(): Promise<Measurement[]> {
  const ordinarySubjects = BACKENDS.flatMap((api): Subject[] => {
    const [ours, three, playcanvas] = entrants(api, 10_000);
    return [
      ours,
      { ...three, instanced: false, ...MANY_DRAWS },
      { ...playcanvas, instanced: false, ...(api === 'webgpu' ? NEAREST_PEER : MANY_DRAWS) },
    ];
  });
  const results = await compare(ordinarySubjects);
  const ordinary = results.filter(({ engine }) => engine !== 'retake');

  const measurements = results.filter(isPlain).map(({ api, cpuMs }) =>
    atLeast({
      name: `entities/${api}/10000/ordinary`,
      ratio: fastest(ordinary).cpuMs / cpuMs,
      target: 20,
      description: "main-thread CPU time of the fastest peer's ordinary objects, on either API, over ours",
      details: { retakeMs: cpuMs, ...cpuDetails(ordinary) },
    }),
  );

  for (const count of [10_000, 100_000] as const) {
    for (const api of BACKENDS) measurements.push(...measure(await compare(withVariety(entrants(api, count)))));
  }
  return measurements;
}
