// What the WebGL2 back end tells a driver, where a software rasteriser would show no difference.

import { expect, test, vi } from 'vitest';
import { ModelLibrary } from '../../../engine/render/models/model-library.ts';
import { createRenderer } from '../../../engine/render/renderer.ts';
import { copy } from '../../../shaders/generated/post/copy.ts';
import { openFakeWebGl2 } from '../../support/fake-webgl2.ts';

test.each(['vertex', 'index', 'uniform'])('a %s buffer is static only when it is made with data', async (usage) => {
  const { device, callsTo } = await openFakeWebGl2();
  device.createBuffer({ label: 'mesh', usage, data: new Uint32Array(4) });
  device.createBuffer({ label: 'stream', usage, size: 16 });

  expect(callsTo('bufferData').map(([, , hint]) => hint)).toEqual(['STATIC_DRAW', 'DYNAMIC_DRAW']);
});

test('flat varyings come from the first vertex where the driver offers that', async () => {
  const extension = { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL: vi.fn() };
  await openFakeWebGl2({ extensions: { WEBGL_provoking_vertex: extension } });

  expect(extension.provokingVertexWEBGL.mock.calls).toEqual([[0x8e4d]]);
});

test.each([
  [false, 'begin clear clear clear end'],
  [true, 'begin clear end begin clear end begin clear end'],
])('with timesPasses %s, the queries of three passes are: %s', async (timesPasses, order) => {
  const { device, calls } = await openFakeWebGl2({ extensions: { EXT_disjoint_timer_query_webgl2: {} } });
  device.timesPasses = timesPasses;

  device.beginFrame();
  for (const label of 'abc') device.beginPass({ label, color: { texture: device.screen, clear: [0, 0, 0, 1] } }).end();
  device.endFrame();

  expect(calls.flatMap(([name]) => /^(begin|end|clear)(Query)?$/.exec(name)?.[1] ?? []).join(' ')).toBe(order);
});

test('every frame is timed while the timings are read, and few while they are not', async () => {
  const { device, calls, callsTo } = await openFakeWebGl2({ extensions: { EXT_disjoint_timer_query_webgl2: {} } });
  const timedOf64 = (reads) => {
    calls.length = 0;
    for (let frame = 0; frame < 64; frame++) {
      if (reads) device.gpuTimings();
      device.beginFrame();
      device.beginPass({ label: 'scene', color: { texture: device.screen } });
      device.endFrame();
    }
    return callsTo('beginQuery').length;
  };

  timedOf64(false);
  expect([timedOf64(false), timedOf64(true)]).toEqual([2, 64]);
});

test('a frame on the screen is drawn straight into the canvas, with no texture and no copy', async () => {
  const { device, calls, callsTo } = await openFakeWebGl2();

  device.beginFrame();
  device.beginPass({ label: 'scene', color: { texture: device.screen }, depth: { texture: device.screenDepth } }).end();
  device.endFrame();

  expect(callsTo('bindFramebuffer')).toEqual([['FRAMEBUFFER', null]]);
  expect(calls.filter(([name]) => /blit|createTexture/.test(name))).toEqual([]);
});

test('a format is multisampled only if the driver has exactly four samples for it', async () => {
  const formats = async (options) => (await openFakeWebGl2(options)).device.capabilities.multisampledFormats;

  expect(await formats({})).toEqual(['rgba8unorm', 'depth24plus']);
  expect(await formats({ extensions: { EXT_color_buffer_float: {} } })).toContain('rg11b10ufloat');
  expect(await formats({ sampleCounts: [8, 2] })).toEqual([]);
});

test('releasing a multisampled target deletes its samples and both of its framebuffers', async () => {
  const { device, callsTo } = await openFakeWebGl2();
  const size = { width: 4, height: 4 };
  const texture = device.createTexture({
    label: 'scene',
    format: 'rgba8unorm',
    ...size,
    renderTarget: true,
    samples: 4,
  });

  device.beginFrame();
  device.beginPass({ label: 'scene', color: { texture, resolve: true } });
  device.endFrame();
  device.release(texture);

  const counts = (verb) => ['Framebuffer', 'Renderbuffer', 'Texture'].map((kind) => callsTo(verb + kind).length);
  expect([counts('create'), counts('delete')]).toEqual(Array(2).fill([2, 1, 1]));
});

test('on a GPU a pipeline is first drawn on the canvas just before a frame, which then covers it', async () => {
  const { device, callsTo } = await openFakeWebGl2();
  const build = (colorFormat) =>
    device.createPipeline({ label: 'copy', shader: copy, bindGroups: [['texture', 'sampler']], colorFormat });
  const canvasPasses = () => callsTo('bindFramebuffer').filter(([, framebuffer]) => framebuffer === null).length;

  await build(device.screen.format);
  await build('r8unorm');
  device.release(await build(device.screen.format));
  expect(canvasPasses()).toBe(0);

  device.beginFrame();
  device.beginFrame();
  expect(canvasPasses()).toBe(1);
});

test('on a GPU each pipeline is drawn once while the renderer loads, and that leaves nothing behind', async () => {
  async function load(adapterName) {
    const { device, callsTo } = await openFakeWebGl2({ adapterName, extensions: { EXT_color_buffer_float: {} } });
    await createRenderer(device, { models: new ModelLibrary() });
    return { ...device.stats, draws: callsTo('drawArraysInstanced').length };
  }
  const hardware = await load('ANGLE (Apple, Metal)');
  const software = await load('SwiftShader');

  expect(hardware.pipelinesCreated).toBeGreaterThan(40);
  expect([hardware.draws, software.draws]).toEqual([hardware.pipelinesCreated, 0]);
  expect([hardware.live, hardware.gpuBytes]).toEqual([software.live, software.gpuBytes]);
});
