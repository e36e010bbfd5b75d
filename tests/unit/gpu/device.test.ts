// The checks and counts that every back end shares, on the null device.

import { beforeEach, describe, expect, test } from 'vitest';
import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';
import { copy } from '../../../shaders/generated/post/copy.ts';

const SCREEN_BYTES = 100 * 50 * 4;

let device = createNullDevice();

beforeEach(() => {
  device = createNullDevice({ width: 100, height: 50, floatTargets: false });
});

const buffer = (usage, size) => device.createBuffer({ label: 'mine', usage, size });
const texture = (options) =>
  device.createTexture({ label: 'mine', format: 'rgba8unorm', width: 100, height: 50, ...options });
const group = (layout, ...resources) => device.createBindGroup({ label: 'mine', layout, resources });
const pipeline = (options) =>
  device.createPipeline({ label: 'mine', shader: copy, bindGroups: [], colorFormat: 'rgba8unorm', ...options });

function begin(target = device.screen, depth = undefined) {
  device.beginFrame();
  return device.beginPass({ label: 'pass', color: { texture: target }, depth });
}

async function beginWith(options, ...targets) {
  const built = await pipeline(options);
  const pass = begin(...targets);
  pass.setPipeline(built);
  return pass;
}

describe('counts', () => {
  test.each([
    ['triangle-list', 20],
    ['triangle-strip', 40],
    ['line-list', 0],
  ])('a %s of 6 vertices, 10 times, is one draw of %d triangles', async (topology, triangles) => {
    const pass = await beginWith({ topology });
    pass.draw(6, 10);
    pass.draw(6, 0);
    device.endFrame();

    expect(device.stats).toMatchObject({
      frames: 1,
      pipelinesCreated: 1,
      frame: { passes: 1, drawCalls: 1, triangles },
    });
  });

  test('traffic is the colour written, read for blending, depth both ways, each sampled target once, and the final copy', async () => {
    const source = texture({ renderTarget: true });
    const depth = { texture: device.screenDepth, clear: 1 };
    const pass = await beginWith(
      { blend: 'alpha', depth: { format: 'depth24plus', write: true, compare: 'less' } },
      device.screen,
      depth,
    );

    pass.setBindGroup(0, group(['texture', 'texture'], source, texture()));
    pass.setBindGroup(0, group(['texture'], source));
    device.endFrame();
    expect(device.stats.frame.targetTrafficBytes).toBe((2 + 2 + 1 + 2) * SCREEN_BYTES);

    device.beginFrame();
    device.endFrame();
    expect(device.stats.frame.targetTrafficBytes).toBe(0);
  });

  test('a pass with an area counts only that part of its target, and must lie inside it and not clear', () => {
    const color = { texture: texture({ renderTarget: true }) };
    const area = { x: 90, y: 0, width: 10, height: 5 };

    device.beginFrame();
    expect(() => device.beginPass({ label: 'part', color, area: { ...area, x: 91 } })).toThrow(
      /not whole pixels in it/,
    );
    expect(() => device.beginPass({ label: 'part', color: { ...color, clear: [0, 0, 0, 1] }, area })).toThrow(/clear/);
    device.beginPass({ label: 'part', color, area });
    device.endFrame();
    expect(device.stats.frame.targetTrafficBytes).toBe(2 * 10 * 5 * 4);
  });

  test('live resources and bytes rise and return', async () => {
    const before = structuredClone(device.stats.live);
    const cube = texture({ dimension: 'cube', width: 4, height: 4, mipLevels: 'all' });
    const resources = [cube, buffer('uniform', 20), device.createSampler(), group([]), await pipeline()];

    expect(Object.values(device.stats.live)).toEqual([1, 1, 1, 1, 1]);
    expect(device.stats.gpuBytes).toBe(2 * SCREEN_BYTES + 6 * (16 + 4 + 1) * 4 + 32);

    for (const resource of resources) device.release(resource);
    device.resize(10, 10);
    expect(device.stats).toMatchObject({ live: before, gpuBytes: 800 });
  });

  test('GPU time is absent, not zero, without timers', () => {
    begin();
    device.endFrame();
    expect(device.gpuTimings()).toBeNull();
  });
});

test('a frame that threw half-way does not spoil the next', () => {
  expect(() => begin().draw(3)).toThrow(/no pipeline/);
  begin().end();
  device.endFrame();

  expect(device.stats.frame.passes).toBe(1);
});

test('a buffer is refused new contents once a pass has used it, until the next frame', () => {
  const uniforms = buffer('uniform', 16);
  begin().setBindGroup(0, group(['uniform'], uniforms));
  expect(() => device.writeBuffer(uniforms, 0, new Float32Array(4))).toThrow(/"mine" was written after a pass/);

  device.endFrame();
  device.writeBuffer(uniforms, 0, new Float32Array(4));
  device.beginFrame();
  device.endFrame();
  expect(device.stats.frame.uploadedBytes).toBe(16);
});

test('a bind group whose texture was released is refused', () => {
  const image = texture();
  const bound = group(['texture'], image);
  device.release(image);

  expect(() => begin().setBindGroup(0, bound)).toThrow(/texture "mine" was used after its release/);
});

test('a target cannot be sampled by the pass that draws to it', () => {
  const target = texture({ renderTarget: true });
  expect(() => begin(target).setBindGroup(0, group(['texture'], target))).toThrow(/both drawn to and sampled/);
});

describe('multisampling', () => {
  const sampled = (format = 'rgba8unorm') => texture({ format, renderTarget: true, samples: 4 });

  test('counts every sample, and for a resolve every sample again and the pixel', () => {
    const before = device.stats.gpuBytes;
    const [color, depth] = [sampled(), sampled('depth24plus')];
    expect(device.stats.gpuBytes - before).toBe(2 * 5 * SCREEN_BYTES);

    function traffic(resolveColor, resolveDepth) {
      device.beginFrame();
      device.beginPass({
        label: 'scene',
        color: { texture: color, clear: [0, 0, 0, 1], resolve: resolveColor },
        depth: { texture: depth, clear: 1, resolve: resolveDepth },
      });
      device.endFrame();
      return device.stats.frame.targetTrafficBytes / SCREEN_BYTES;
    }
    expect([traffic(false, false), traffic(true, false), traffic(true, true)]).toEqual([4 + 8, 12 + 5, 12 + 10]);
  });

  test('a target can be read only while its last pass has resolved it, and then even by one that draws to it', async () => {
    const target = sampled();
    const reading = group(['texture'], target);

    begin(target).end();
    expect(() => begin().setBindGroup(0, reading)).toThrow(/read before it is resolved/);
    device.endFrame();
    await expect(device.readPixels(target)).rejects.toThrow(/read before it is resolved/);

    device.beginFrame();
    device.beginPass({ label: 'scene', color: { texture: target, resolve: true } }).end();
    begin(target).setBindGroup(0, reading);
    device.endFrame();
    expect(device.stats.frame.targetTrafficBytes).toBe((8 + 1) * SCREEN_BYTES);
  });

  test('depth stays resolved through a pass that only tests against it', async () => {
    const [color, depth] = [sampled(), sampled('depth24plus')];
    const reading = group(['data-texture'], depth);
    const drawWith = (write) =>
      beginWith({ samples: 4, depth: { format: 'depth24plus', write, compare: 'less' } }, color, { texture: depth });

    await drawWith(false);
    begin().setBindGroup(0, reading);
    await drawWith(true);
    expect(() => begin().setBindGroup(0, reading)).toThrow(/read before it is resolved/);
  });

  test.each([
    [/has 2 samples; use 1 or 4/, () => texture({ renderTarget: true, samples: 2 })],
    [/capabilities.multisampledFormats/, () => sampled('r8unorm')],
    [/capabilities.multisampledFormats/, () => pipeline({ colorFormat: 'r8unorm', samples: 4 })],
    [/must be a 2d render target/, () => texture({ samples: 4 })],
    [/must be a 2d render target/, () => texture({ renderTarget: true, samples: 4, mipLevels: 2 })],
    [/can only be drawn to/, () => device.writeTexture(sampled(), new Uint8Array(SCREEN_BYTES))],
    [/wants a depth-texture/, () => group(['depth-texture'], sampled('depth24plus'))],
    [/unlike sample counts/, () => begin(texture({ renderTarget: true }), { texture: sampled('depth24plus') })],
    [/sample count of 1, but "pass" has 4/, () => beginWith({}, sampled())],
    [/sample count of 4, but "pass" has 1/, () => beginWith({ samples: 4 })],
    [
      /cannot be multisampled/,
      () => {
        device.beginFrame();
        device.beginPass({ label: 'part', color: { texture: sampled() }, area: { x: 0, y: 0, width: 1, height: 1 } });
      },
    ],
  ])('refuses with %s', async (message, misuse) => {
    await expect(async () => misuse()).rejects.toThrow(message);
  });
});

test('a draw past the end of its instances or indices is refused', async () => {
  const attributes = [{ location: 0, format: 'float32x3', offset: 0 }];
  const pass = await beginWith({ vertexBuffers: [{ stride: 16, stepMode: 'instance', attributes }] });
  expect(() => pass.draw(3)).toThrow(/needs a vertex buffer in slot 0/);

  pass.setVertexBuffer(0, buffer('vertex', 60), 16);
  pass.setIndexBuffer(buffer('index', 12), 'uint16');
  pass.drawIndexed(3, 3, 3);
  expect(() => pass.drawIndexed(3, 4)).toThrow(/does not hold 4 entries/);
  expect(() => pass.drawIndexed(3, 1, 4)).toThrow(/does not hold 7 indices/);
});

test.each([
  [/9000×50.*1 to 8192/, () => texture({ width: 9000 })],
  [/0×50/, () => texture({ width: 0 })],
  [/must be square/, () => texture({ dimension: 'cube' })],
  [/capabilities.packedFloatTargets/, () => texture({ format: 'rg11b10ufloat' })],
  [/"screen depth" cannot be sampled/, () => group(['data-texture'], device.screenDepth)],
  [
    /parts the screen from its depth/,
    () => beginWith({}, texture({ renderTarget: true }), { texture: device.screenDepth }),
  ],
  [
    /parts the screen from its depth/,
    () => beginWith({}, device.screen, { texture: texture({ format: 'depth24plus', renderTarget: true }) }),
  ],
  [/capabilities.floatTargets/, () => texture({ format: 'rgba16float', renderTarget: true })],
  [/the limit is 16384/, () => group(['uniform'], buffer('uniform', 20_000))],
  [/wants a texture at binding 0/, () => group(['texture'], texture({ format: 'rgba32float' }))],
  [/wants a data-texture at binding 0/, () => group(['data-texture'], texture({ format: 'rgba32uint' }))],
  [/must be a Uint32Array/, () => device.writeTexture(texture({ format: 'rgba32uint' }), new Float32Array(4096))],
  [/cannot be sampled/, () => group(['texture'], device.screen)],
  [/do not fit at offset 8/, () => device.writeBuffer(buffer('vertex', 16), 8, new Float32Array(4))],
  [/must be a Uint8Array/, () => device.writeTexture(texture(), new Float32Array(5000))],
  [/needs 20000 bytes/, () => device.writeTexture(texture(), new Uint8Array(4))],
  [/belongs to another device/, () => createNullDevice().release(texture())],
  [/renderTarget: true/, () => begin(texture())],
  [
    /10×50 depth target/,
    () =>
      begin(texture({ renderTarget: true }), {
        texture: texture({ format: 'depth24plus', width: 10, renderTarget: true }),
      }),
  ],
  [/viewport .* leaves it/, () => begin().setViewport(0, 0, 101, 50)],
  [/cannot take the offset 256/, () => begin().setBindGroup(0, group(['uniform'], buffer('uniform', 512)), 256)],
  [/is for r8unorm and no depth/, () => beginWith({ colorFormat: 'r8unorm' })],
  [/wants \[sampler\] at group 0/, async () => (await beginWith({ bindGroups: [['sampler']] })).draw(3)],
  [/stride of 256/, () => pipeline({ vertexBuffers: [{ stride: 256, attributes: [] }] })],
])('refuses with %s', async (message, misuse) => {
  await expect(async () => misuse()).rejects.toThrow(message);
});
