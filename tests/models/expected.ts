// Compares a loaded model with its entry in a folder's `expected.json`.

import { isDeepStrictEqual } from 'node:util';
import { describeModel } from '../../engine/model/describe-model.ts';
import type { ModelData } from '../../engine/model/model-data.ts';

export interface Expected {
  triangles: number;
  skinJointCounts: number[];
  animations: { name: string; duration: number }[];
  bounds: { min: number[]; max: number[] };
  extensionsRequired?: string[];
}

const BOUNDS_SHARE_OF_DIAGONAL = 0.001;
const DURATION_SECONDS = 0.001;

/** One line for each fact that differs. */
export function findMismatches(model: ModelData, expected: Expected) {
  const actual = describeModel(model);
  const mismatches: string[] = [];

  function compare(fact: string, read: (facts: Expected) => unknown[], tolerance = 0) {
    const [found, wanted] = [read(actual), read(expected)];
    const isNear = (value: unknown, at: number) => Math.abs(Number(value) - Number(wanted[at])) <= tolerance;
    const isSame = tolerance ? found.length === wanted.length && found.every(isNear) : isDeepStrictEqual(found, wanted);

    if (!isSame) mismatches.push(`${fact}: ${found.join(', ') || 'none'}; expected ${wanted.join(', ') || 'none'}`);
  }

  const diagonal = Math.hypot(...expected.bounds.max.map((value, axis) => value - expected.bounds.min[axis]));
  compare('triangles', (facts) => [facts.triangles]);
  compare('joint counts', (facts) => facts.skinJointCounts);
  compare('clip names', (facts) => facts.animations.map(({ name }) => name));
  compare('clip durations', (facts) => facts.animations.map(({ duration }) => duration), DURATION_SECONDS);
  compare('bounds', ({ bounds }) => [...bounds.min, ...bounds.max], diagonal * BOUNDS_SHARE_OF_DIAGONAL);
  if (expected.extensionsRequired) compare('required extensions', (facts) => facts.extensionsRequired ?? []);
  return mismatches;
}
