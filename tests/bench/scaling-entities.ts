// The entities half of `scaling`: the scene of `entities` at a tenth of its size, at its size and at ten times.

import { BACKENDS } from '../support/browser.ts';
import { atMost, type Measurement } from './benchmark.ts';
import { compareEngines, type Subject, TINY } from './engines/compare.ts';
import { TRIANGLES_PER_CUBE } from './entities.bench.ts';

const SIZES = [
  { count: 1_000, warmUpFrames: 100, framesPerRound: 5 },
  { count: 10_000, warmUpFrames: 100, framesPerRound: 2 },
  { count: 100_000, warmUpFrames: 25, framesPerRound: 1 },
];
const ROUNDS = 3;
const MOST_GROWTH = 12;
const BYTES_PER_MB = 1e6;

export async function entitiesScaling(): Promise<Measurement[]> {
  const subjects = BACKENDS.flatMap((api) =>
    SIZES.map((size): Subject => ({ engine: 'retake', api, scene: 'cubes', instanced: false, ...size })),
  );
  const fewestTriangles = ({ count }: Subject): number => count * TRIANGLES_PER_CUBE;
  const results = await compareEngines({
    name: 'scaling',
    subjects,
    rounds: ROUNDS,
    viewport: TINY,
    withoutPictures: true,
    fewestTriangles,
  });

  return results.flatMap((large, index) => {
    const small = results[index - 1];
    if (small?.api !== large.api) return [];

    const name = `scaling/entities/${large.api}/${large.count}`;
    const sizes = `${large.count} entities over that with ${small.count}`;
    return [
      atMost({
        name: `${name}/time`,
        ratio: large.cpuMs / small.cpuMs,
        target: MOST_GROWTH,
        description: `main-thread CPU time of a frame with ${sizes}`,
        details: { largeMs: large.cpuMs, smallMs: small.cpuMs },
      }),
      atMost({
        name: `${name}/memory`,
        ratio: large.heapBytes / small.heapBytes,
        target: MOST_GROWTH,
        description: `the page's heap and array buffers with ${sizes}`,
        details: {
          largeMb: large.heapBytes / BYTES_PER_MB,
          smallMb: small.heapBytes / BYTES_PER_MB,
          bytesPerAddedEntity: (large.heapBytes - small.heapBytes) / (large.count - small.count),
        },
      }),
    ];
  });
}
