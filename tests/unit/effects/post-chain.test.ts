// The post chain's plans, checked by the null device.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';
import { createPostChain } from '../../../engine/render/post/post-chain.ts';
import { copy } from '../../../shaders/generated/post/copy.ts';

const PLAIN = { renderScale: 1, hdr: false, bloom: false, ambientOcclusion: false, antialias: 'none' };
const HIGH = { renderScale: 1, hdr: true, bloom: true, ambientOcclusion: true, antialias: 'full' };
const VIEW = { view: new Float32Array(16), projection: new Float32Array(16), timeSeconds: 0, exposure: 1 };

const userShader = (hook = 'post') => {
  const shader = { name: 'mine', hook, variants: { default: copy } };
  shader.onChange = (listener) => {
    shader.reload = listener;
    return () => {};
  };
  return shader;
};

/** Returns the target, and whether the post passes reached the screen. */
function drawFrame(device, post, settings) {
  const beginPass = vi.spyOn(device, 'beginPass');
  device.beginFrame();
  const target = post.begin(settings);
  device.beginPass({ label: 'scene', color: { texture: target.color }, depth: { texture: target.depth } }).end();
  post.occlude(VIEW);
  post.finish(VIEW);
  device.endFrame();

  const endsOnScreen = beginPass.mock.lastCall[0].color.texture === device.screen;
  beginPass.mockRestore();
  return { ...target, endsOnScreen };
}

test('with nothing to do the scene is drawn straight to the screen', async () => {
  const device = createNullDevice({ width: 1920, height: 1080 });
  const target = drawFrame(device, await createPostChain(device), PLAIN);

  expect(target.color).toBe(device.screen);
  expect(target.keepDepth).toBe(false);
  expect(device.stats.frame.passes).toBe(1);
});

test('where the canvas has too little depth the scene is copied to it', async () => {
  const device = createNullDevice({ width: 64, height: 64, hasScreenDepth: false });

  expect(drawFrame(device, await createPostChain(device), PLAIN).endsOnScreen).toBe(true);
  expect(device.stats.frame.passes).toBe(2);
});

test('without float targets the high tier draws in 8 bits', async () => {
  const device = createNullDevice({ width: 64, height: 64, floatTargets: false });
  expect(drawFrame(device, await createPostChain(device), HIGH)).toMatchObject({ hdr: false, endsOnScreen: true });
});

test('any run of settings and sizes ends on the screen, builds no pipeline, and leaks nothing', async () => {
  const device = createNullDevice();
  const before = structuredClone(device.stats.live);
  const post = await createPostChain(device);
  const passes = [userShader(), userShader(), userShader()];
  await post.setPasses(passes);
  const { pipelinesCreated } = device.stats;

  const flags = Object.fromEntries(['hdr', 'bloom', 'ambientOcclusion'].map((name) => [name, fc.boolean()]));
  const settings = fc.record({
    renderScale: fc.constantFrom(0.01, 0.5, 0.85, 1, 2),
    antialias: fc.constantFrom('none', 'quick', 'full'),
    ...flags,
  });
  const side = fc.constantFrom(1, 2, 33, 1365, 8192);
  const property = fc.asyncProperty(
    settings,
    side,
    side,
    fc.subarray(passes),
    async (settings, width, height, listed) => {
      device.resize(width, height);
      await post.setPasses(listed);
      const first = drawFrame(device, post, settings);

      expect(first.endsOnScreen).toBe(true);
      expect(drawFrame(device, post, { ...settings }).depth).toBe(first.depth);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });

  post.destroy();
  expect(device.stats).toMatchObject({ pipelinesCreated, live: before });
});

test('a reload that the driver refuses is reported, and the last good pass stays', async () => {
  const device = createNullDevice();
  const post = await createPostChain(device);
  const shader = userShader();
  await post.setPasses([shader]);

  const report = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(device, 'createPipeline').mockRejectedValue(new Error('refused'));
  shader.reload();
  await expect.poll(() => report).toHaveBeenCalledWith(new Error('refused'));
  report.mockRestore();

  drawFrame(device, post, PLAIN);
  expect(device.stats.frame.drawCalls).toBe(1);
});

test('a material given as a post pass is named, with the fix', async () => {
  const post = await createPostChain(createNullDevice());
  await expect(post.setPasses([userShader('surface')])).rejects.toThrow(
    /mine\.wgsl is not a post pass\. Define fn post/,
  );
});
