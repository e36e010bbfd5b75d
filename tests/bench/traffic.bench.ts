// Render-target traffic of a frame at 1920×1080, for each tier and render scale. Counts, and so the same on both back ends.

import { TIERS } from '../../engine/client/quality/levels.ts';
import { createTrafficMeter } from '../support/traffic.ts';
import { atMost, type Measurement } from './benchmark.ts';

const FULL_HD = { width: 1920, height: 1080 };
const LOWER_SCALES = [0.9, 0.85, 0.7, 0.5];

export async function run(): Promise<Measurement[]> {
  const measure = await createTrafficMeter();

  return TIERS.flatMap((tier) => {
    const full = measure(tier, 1, FULL_HD);

    return LOWER_SCALES.map((scale) => {
      const scaled = measure(tier, scale, FULL_HD);

      return atMost({
        name: `${tier} at ${scale}`,
        ratio: scaled.targetTrafficBytes / full.targetTrafficBytes,
        target: 1,
        description: 'traffic of an empty scene at this render scale, over that at full scale',
        details: {
          trafficMB: scaled.targetTrafficBytes / 1e6,
          passes: scaled.passes,
          fullScaleTrafficMB: full.targetTrafficBytes / 1e6,
          fullScalePasses: full.passes,
        },
      });
    });
  });
}
