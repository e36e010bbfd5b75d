// A renderer whose pipelines are put off gives its back end the same frames as one that builds them all first.

import { expect, test } from 'vitest';
import { DeferringDevice } from '../../../engine/gpu/deferring-device.ts';
import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';
import { boxModel } from '../../../engine/model/shapes.ts';
import { ModelLibrary } from '../../../engine/render/models/model-library.ts';
import { createRenderer } from '../../../engine/render/renderer.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { forward } from '../../../shaders/generated/scene/forward.ts';

const GLOW = { name: 'glow', hook: 'surface', variants: forward, onChange: () => () => {} };

/** `calls` lists the passes and draws that reach the back end, each draw with the pipeline that the back end made. */
async function open({ defers = true, buildsAtFirstDraw = false, refuses = () => false } = {}) {
  const calls = [];
  const backend = {
    ...createNullDevice().backend,
    buildsAtFirstDraw,
    async createPipeline({ label, colorFormat }) {
      await new Promise((resume) => setImmediate(resume));
      if (refuses(label)) throw new Error(`"${label}" is refused`);
      return `${label} for ${colorFormat}`;
    },
    beginPass: ({ label, color, depth }) => calls.push([label, color.layer, color.mipLevel, depth.layer].join()),
    draw: ({ pipeline, groups, dynamicOffsets }, ...counts) =>
      calls.push([pipeline.native, groups.map((group) => group?.label), dynamicOffsets, counts].join()),
  };

  const device = new DeferringDevice(backend, 64, 36);
  const models = new ModelLibrary();
  const create = () => createRenderer(device, { models, tier: 'low', materials: { glow: GLOW } });
  const renderer = await (defers ? device.deferPipelines(create) : create());
  const scene = new RenderScene();

  const add = (material, options?) => {
    const id = models.add(boxModel([1, 1, 1], material), options);
    scene.instances.add(id, [0, 0, -5]);
    return id;
  };

  async function draw() {
    calls.length = 0;
    renderer.render(scene);
    await device.waitingFrame;
    return [...calls];
  }

  add({});
  return { device, models, renderer, scene, calls, add, draw };
}

test('each frame is whole, whatever it is the first to need, and builds only that', async () => {
  const [eager, lazy] = [await open({ defers: false }), await open()];
  const changes = [
    () => {},
    ({ add }) => add({ alphaMode: 'blend' }),
    ({ add }) => add({}, { materials: { '*': 'glow' } }),
    ({ renderer }) => Object.assign(renderer, { tier: 'high', renderScale: 0.7 }),
  ];
  const used = new Set();
  expect(lazy.device.stats.pipelinesCreated).toBe(0);

  for (const change of changes) {
    const before = used.size;
    for (const each of [eager, lazy]) change(each);
    const frame = await lazy.draw();

    expect(frame).toEqual(await eager.draw());
    expect(lazy.device.stats.frame).toEqual(eager.device.stats.frame);
    for (const call of frame) if (call.includes(' for ')) used.add(call.split(',')[0]);
    expect(used.size).toBeGreaterThan(before);
  }
  expect(lazy.device.stats.pipelinesCreated).toBeLessThan(eager.device.stats.pipelinesCreated / 2);
});

test('nothing of a waiting frame is drawn early, and a frame whose pipelines are built does not wait', async () => {
  const { device, renderer, scene, calls, draw } = await open();

  renderer.render(scene);
  expect(calls).toEqual([]);
  await device.waitingFrame;
  await draw();

  renderer.render(scene);
  expect([device.waitingFrame, device.stats.frames]).toEqual([undefined, 3]);
});

test.each([false, true])('the background builds each of the rest once (first draws: %s)', async (buildsAtFirstDraw) => {
  const [eager, lazy] = [await open({ defers: false }), await open({ buildsAtFirstDraw })];
  await Promise.all([eager.draw(), lazy.draw()]);

  const rest = lazy.device.buildRest();
  for (const { renderer } of [eager, lazy]) renderer.tier = 'medium';
  await Promise.all([eager.draw(), lazy.draw(), rest]);
  await lazy.draw();

  expect(lazy.device.unbuiltPipelines).toBe(0);
  expect(lazy.device.stats.pipelinesCreated).toBe(eager.device.stats.pipelinesCreated);
  expect(await lazy.draw()).toEqual(await eager.draw());
});

test("the pipelines of the tier in use are built before the others, and then none of that tier's frames waits", async () => {
  const { device, renderer, scene, add, draw } = await open();
  await draw();
  expect(device.lacksPipelinesInUse).toBe(true);

  const rest = device.buildRest();
  while (device.lacksPipelinesInUse) await new Promise((resume) => setImmediate(resume));
  expect(device.unbuiltPipelines).toBeGreaterThan(10);

  for (const alphaMode of ['opaque', 'mask', 'blend']) add({ alphaMode }, { materials: { '*': 'glow' } });
  renderer.render(scene);
  expect(device.waitingFrame).toBeUndefined();
  await rest;
});

test('a model that is removed while its frame waits is still drawn, and then released', async () => {
  const [eager, lazy] = [await open({ defers: false }), await open()];
  const [, id] = [eager, lazy].map(({ add }) => add({ doubleSided: true }));

  const drawing = lazy.draw();
  const { buffer } = lazy.device.stats.live;
  lazy.models.remove(id);
  await lazy.renderer.modelsReady();

  expect(await drawing).toEqual(await eager.draw());
  expect(lazy.device.stats.live.buffer).toBeLessThan(buffer);
});

test('disposing in the middle of the background work leaves nothing, and builds no more', async () => {
  const { device, renderer, draw } = await open();
  await draw();

  const rest = device.buildRest();
  const { pipelinesCreated } = device.stats;
  renderer.dispose();
  await rest;

  expect(Object.values(device.stats.live)).toEqual([0, 0, 0, 0, 0]);
  expect([device.stats.pipelinesCreated, device.unbuiltPipelines]).toEqual([pipelinesCreated, 0]);
});

test('a refusal rejects the frame or the background work that met it', async () => {
  await expect((await open({ refuses: (label) => label === 'sky' })).draw()).rejects.toThrow('"sky" is refused');

  const { device, draw } = await open({ refuses: (label) => label === 'lines' });
  await draw();
  await expect(device.buildRest()).rejects.toThrow('"lines" is refused');
});
