// Whole frames of a walk through the game's city, beside three.js. On the software rasteriser it is a proxy for shader
// and fill cost, and says nothing of the time on a GPU.

import { BACKENDS, ON_HARDWARE } from '../support/browser.ts';
import { atMost, type Measurement } from './benchmark.ts';
import { compareEngines, PICTURE, type Subject } from './engines/compare.ts';

const ENGINES = ['retake', 'three'] as const;
/** On a GPU the main thread is much of the frame, so its code is given time to be compiled. */
const FRAMES = ON_HARDWARE ? { warmUpFrames: 600, framesPerRound: 2 } : { warmUpFrames: 0, framesPerRound: 1 };
const VIEWPORT = ON_HARDWARE ? { width: 1920, height: 1080 } : PICTURE;
const MEANING = ON_HARDWARE ? 'until the GPU has finished it' : 'a software-rasteriser proxy, not GPU time';
const TIME = ON_HARDWARE ? 'FrameMs' : 'SoftwareMs';
/** The result is a mean, so that the frames that refill a shadow map count. */
const ROUNDS = 8;
/** Each engine culls in its own way, so this only catches a city that failed to load. */
const FEWEST_TRIANGLES = 50_000;

export async function run(): Promise<Measurement[]> {
  const subjects = BACKENDS.flatMap((api) =>
    ENGINES.map((engine): Subject => ({ engine, api, scene: 'city', count: 0, instanced: false, ...FRAMES })),
  );
  const fewestTriangles = (): number => FEWEST_TRIANGLES;
  const results = await compareEngines({ name: 'city', subjects, rounds: ROUNDS, viewport: VIEWPORT, fewestTriangles });

  return BACKENDS.map((api) => {
    const [ours, theirs] = results.filter((result) => result.api === api);

    return atMost({
      name: `city/${api}`,
      ratio: ours.meanWallMs / theirs.meanWallMs,
      target: 0.9,
      description: `our whole frame over that of three.js on the same API: ${MEANING}`,
      details: {
        [`retake${TIME}`]: ours.meanWallMs,
        [`three${TIME}`]: theirs.meanWallMs,
        retakeMainThreadMs: ours.meanCpuMs,
        threeMainThreadMs: theirs.meanCpuMs,
        retakeTriangles: ours.triangles,
        threeTriangles: theirs.triangles,
        retakeDraws: ours.draws,
        threeDraws: theirs.draws,
      },
    });
  });
}
