// What the passes from the scene to the screen move through memory.

import { expect, test, vi } from 'vitest';
import { SCALES, TIERS } from '../../../engine/client/quality/levels.ts';
import { copy } from '../../../shaders/generated/post/copy.ts';
import { createTrafficMeter } from '../../support/traffic.ts';
import { createNullRenderer } from './null-renderer.ts';

const USER_PASS = { name: 'mine', hook: 'post', variants: { default: copy }, onChange: () => () => {} };
const FULL_HD = { width: 1920, height: 1080 };

test.each([
  ['packed floats', {}, {}],
  ['half-floats only', {}, { packedFloatTargets: false }],
  ['no float targets', {}, { floatTargets: false }],
  ['a pass of the user’s', { postPasses: [USER_PASS] }, {}],
])('with %s, each step down in render scale lowers the traffic on every tier', async (_, options, capabilities) => {
  const measure = await createTrafficMeter(options, capabilities);
  const scales = [...SCALES, 0.25, 0.85, 0.95].sort((a, b) => a - b);

  for (const tier of TIERS) {
    const bytes = scales.map((scale) => measure(tier, scale, FULL_HD).targetTrafficBytes);
    for (let index = 1; index < bytes.length; index++) {
      expect(bytes[index - 1], `${tier} at ${scales[index - 1]}`).toBeLessThan(bytes[index]);
    }
  }
});

test.each([180, 1080, 1440])('bloom takes five passes at a height of %i', async (height) => {
  const { device, draw } = await createNullRenderer({ tier: 'medium' }, { height });
  const beginPass = vi.spyOn(device, 'beginPass');
  draw();

  expect(beginPass.mock.calls.filter(([{ label }]) => label === 'bloom')).toHaveLength(5);
});

test.each([
  ['low', [], [true]],
  ['low', [USER_PASS], [false]],
  ['high', [], [false, true]],
  ['high', [USER_PASS], [false, false]],
])('on %s the scene’s depth is discarded only once nothing more reads it (%#)', async (tier, postPasses, discards) => {
  const { device, draw } = await createNullRenderer({ tier, postPasses });
  const beginPass = vi.spyOn(device, 'beginPass');
  draw();

  const scenePasses = beginPass.mock.calls.filter(([{ label }]) => label === 'scene');
  expect(scenePasses.map(([{ depth }]) => depth.discard)).toEqual(discards);
});
