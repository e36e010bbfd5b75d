// What a benchmark is: a file `NAME.bench.ts` in this folder that exports `run`, which returns measurements.

/** One comparison, made within one run so that the machine's speed cancels out. */
export interface Measurement {
  name: string;
  ratio: number;
  /** These three are left out of a figure that is only reported. `goal` is the side of the target that meets it. */
  target?: number;
  goal?: 'at most' | 'at least';
  met?: boolean;
  /** What was divided by what. */
  description: string;
  /** The figures behind the ratio, with units in their names. */
  details: Record<string, number | string>;
}

type Comparison = Omit<Measurement, 'goal' | 'met'> & { target: number };

export function atMost(comparison: Comparison): Measurement {
  return { ...comparison, goal: 'at most', met: comparison.ratio <= comparison.target };
}

export function atLeast(comparison: Comparison): Measurement {
  return { ...comparison, goal: 'at least', met: comparison.ratio >= comparison.target };
}

/** The sample that a `share` of the samples do not exceed: 0.5 is the median. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * samples.length) - 1)];
}
