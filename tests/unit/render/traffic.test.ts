// What the passes from the scene to the screen move through memory.

import { expect, test, vi } from 'vitest';
import { CHEAPEST, SCALES, stepUp, TIERS } from '../../../engine/client/quality/levels.ts';
import { copy } from '../../../shaders/generated/post/copy.ts';
import { createTrafficMeter, TRAFFIC_BUDGETS } from '../../support/traffic.ts';
import { createNullRenderer } from './null-renderer.ts';

const USER_PASS = { name: 'mine', hook: 'post', variants: { default: copy }, onChange: () => () => {} };
const FULL_HD = { width: 1920, height: 1080 };

test.each([
  ['packed floats', {}, {}],
  ['a display too large for multisampling', { mostPixels: 2560 * 1440 }, {}],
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

test.each([
  ['multisampling', {}],
  ['none', { mostPixels: 2560 * 1440 }],
])('with %s, each level that automatic quality steps down to has less traffic than the last', async (_, options) => {
  const measure = await createTrafficMeter(options);
  const bytes = [];

  for (let level = CHEAPEST; level; level = stepUp(level)) {
    bytes.push(measure(TIERS[level.tier], SCALES[level.scale], FULL_HD).targetTrafficBytes);
  }
  expect(bytes).toHaveLength(14);
  expect(bytes).toEqual(bytes.toSorted((a, b) => a - b));
});

test('the displays that are multisampled keep to each tier’s traffic, and the next size would not', async () => {
  const [largest, next] = [
    { width: 1920, height: 1200 },
    { width: 2560, height: 1440 },
  ];
  const multisampled = await createTrafficMeter({ mostPixels: 1920 * 1200 });
  const plain = await createTrafficMeter({ mostPixels: 2560 * 1440 });

  for (const [tier, budget] of Object.entries(TRAFFIC_BUDGETS)) {
    expect(multisampled(tier, 1, largest).targetTrafficBytes, tier).toBeLessThan(budget);
    expect(multisampled(tier, 1, next).targetTrafficBytes, tier).toBeGreaterThan(budget);
    expect(plain(tier, 1, next).targetTrafficBytes, tier).toBeLessThan(budget);
  }
});

test.each([
  [4, {}, {}],
  [1, { tier: 'low' }, {}],
  [1, { antialias: false }, {}],
  [1, {}, { width: 2560, height: 1440 }],
  [1, {}, { packedFloatTargets: false }],
  [1, {}, { multisampledFormats: ['rgba8unorm', 'depth24plus'] }],
])('a scene has %i samples with %o on %o, and as many pipelines', async (samples, options, deviceOptions) => {
  const { device, draw } = await createNullRenderer({ tier: 'high', ...options }, deviceOptions);
  const beginPass = vi.spyOn(device, 'beginPass');
  draw();

  const [{ color }] = beginPass.mock.calls.find(([{ label }]) => label === 'scene');
  expect(color.texture.samples).toBe(samples);
  expect(device.stats.pipelinesCreated).toBe((await createNullRenderer()).device.stats.pipelinesCreated);
});

test('a grade that comes, changes and goes takes no pass, target or pipeline', async () => {
  for (const tier of TIERS) {
    const { device, scene, draw } = await createNullRenderer({ tier });
    function cost(grade) {
      scene.environment.grade = grade;
      draw();
      return [{ ...device.stats.frame }, device.stats.pipelinesCreated];
    }
    cost(undefined);

    const createTexture = vi.spyOn(device, 'createTexture');
    expect([cost({ contrast: 1.2 }), cost({ saturation: 0 })]).toEqual(Array(2).fill(cost(undefined)));
    expect(createTexture).not.toHaveBeenCalled();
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
