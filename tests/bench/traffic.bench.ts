// Render-target traffic of a frame, by tier, render scale and display. Counts, and so the same on both back ends.

import { TIERS } from '../../engine/client/quality/levels.ts';
import { createTrafficMeter, TRAFFIC_BUDGETS } from '../support/traffic.ts';
import { atMost, type Measurement } from './benchmark.ts';

const FULL_HD = { width: 1920, height: 1080 };
const DISPLAYS = [FULL_HD, { width: 1920, height: 1200 }, { width: 2560, height: 1440 }];
const LOWER_SCALES = [0.9, 0.85, 0.7, 0.5];

export async function run(): Promise<Measurement[]> {
  return [...(await byScale()), ...(await byDisplay())];
}

async function byScale(): Promise<Measurement[]> {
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

async function byDisplay(): Promise<Measurement[]> {
  const [multisampled, plain] = await Promise.all(
    [1, Infinity].map((mostPixels) => createTrafficMeter({ mostPixels })),
  );
  const measurements = [];

  for (const display of DISPLAYS) {
    const chosen = await createTrafficMeter({ mostPixels: display.width * display.height });

    for (const [tier, budget] of Object.entries(TRAFFIC_BUDGETS)) {
      const bytes = (measure) => measure(tier, 1, display).targetTrafficBytes;

      measurements.push(
        atMost({
          name: `${tier} on ${display.width}×${display.height}`,
          ratio: bytes(chosen) / budget,
          target: 1,
          description: 'traffic of an empty scene that fills this display, over the budget of the tier',
          details: { multisampledMB: bytes(multisampled) / 1e6, plainMB: bytes(plain) / 1e6 },
        }),
      );
    }
  }
  return measurements;
}
