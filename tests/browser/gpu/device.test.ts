// Both back ends keep the Device's promises, pixel for pixel.

import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import * as glslBundle from '../../../shaders/generated/glsl.ts';
import * as wgslBundle from '../../../shaders/generated/wgsl.ts';
import { BACKENDS, launchBrowser, newPage } from '../../support/browser.ts';
import { inlineShader } from '../../support/inline-shader.ts';
import { serveModule } from '../../support/serve.ts';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const BLACK = [0, 0, 0, 255];

const fullscreen = (bindings, color) =>
  inlineShader(`#include "shaders/post/fullscreen.wgsl"
    ${bindings.map((binding, index) => `@group(0) @binding(${index}) var${binding};`).join('\n')}
    @fragment fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f { return ${color}; }`);

const meshes = inlineShader(`
  @group(0) @binding(0) var<uniform> shift: vec4f;
  struct Corner { @builtin(position) clip: vec4f, @location(0) color: vec4f }
  @vertex fn vertexMain(@location(0) at: vec2f, @location(1) place: vec2f, @location(2) color: vec4f) -> Corner {
    return Corner(vec4f(at.x + place.x + shift.x, at.y, place.y, 1.0), color);
  }
  @fragment fn fragmentMain(corner: Corner) -> @location(0) vec4f { return corner.color; }`);

let browser: Browser;
let server: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
let errors: string[];

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveModule('tests/browser/pages/device.ts')]);
  ({ page, errors } = await newPage(browser));
  await page.goto(server.url);
  for (const backend of BACKENDS) await page.evaluate((backend) => fixture.open(backend), backend);
});

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** Runs `work(device, input)` in the page. */
function on(backend, work, input = null) {
  return page.evaluate(`(${work})(fixture.devices[${JSON.stringify(backend)}], ${JSON.stringify(input)})`);
}

function expectClose(actual, wanted) {
  expect(
    actual.flat().map((value, index) => (Math.abs(value - wanted.flat()[index]) <= 1 ? wanted.flat()[index] : value)),
  ).toEqual(wanted.flat());
}

/** Quads a quarter of the target wide, in red (near), green (far) and blue (one column along). */
async function drawColumns(device, { translation, cullMode, frontFace }) {
  const layout = ['dynamic-uniform'];
  const pipeline = await device.createPipeline({
    label: 'columns',
    shader: fixture.asShader(translation),
    bindGroups: [layout],
    vertexBuffers: [
      { stride: 8, attributes: [{ location: 0, format: 'float32x2', offset: 0 }] },
      {
        stride: 12,
        stepMode: 'instance',
        attributes: [
          { location: 1, format: 'float32x2', offset: 0 },
          { location: 2, format: 'unorm8x4', offset: 8 },
        ],
      },
    ],
    cullMode,
    frontFace,
    colorFormat: 'rgba8unorm',
    depth: { format: 'depth24plus', write: true, compare: 'less' },
  });

  const instances = new Float32Array([0, 0.1, 0, 0, 0.9, 0, 0.5, 0.5, 0]);
  for (const index of [0, 1, 2])
    new Uint8Array(instances.buffer).set(
      [0, 1, 2].map((channel) => (channel === index ? 255 : 0)).concat(255),
      index * 12 + 8,
    );
  const shifts = new Float32Array(68);
  shifts[64] = 1;

  const buffer = (usage, data) => device.createBuffer({ label: usage, usage, data });
  const corners = buffer('vertex', new Float32Array([-1, -1, -0.5, -1, -0.5, 1, -1, 1]));
  const indices = buffer('index', new Uint16Array([3, 3, 3, 0, 1, 2, 0, 2, 3]));
  const placed = buffer('vertex', instances);
  const group = device.createBindGroup({
    label: 'shift',
    layout,
    resources: [{ buffer: buffer('uniform', shifts), size: 16 }],
  });
  const texture = device.createTexture({
    label: 'depth',
    format: 'depth24plus',
    width: 4,
    height: 1,
    renderTarget: true,
  });

  const pixels = await fixture.paint(device, { width: 4, depth: { texture, clear: 1 } }, (pass) => {
    pass.setPipeline(pipeline);
    pass.setIndexBuffer(indices, 'uint16');
    pass.setVertexBuffer(0, corners);
    pass.setVertexBuffer(1, placed);
    pass.setBindGroup(0, group);
    pass.drawIndexed(6, 3, 3);
    pass.setVertexBuffer(1, placed, 12);
    pass.setBindGroup(0, group, 256);
    pass.drawIndexed(6, 1, 3);
  });
  return { pixels, counts: { ...device.stats.frame, uploadedBytes: 0 } };
}

test('every shader links in WebGL2 and compiles in WebGPU', async () => {
  const shaders = Object.entries(wgslBundle).flatMap(([file, variants]) =>
    Object.entries(variants).map(([variant, wgsl]) => ({
      name: `${file} (${variant})`,
      wgsl,
      glsl: { ...glslBundle }[file][variant],
    })),
  );
  const broken = { name: 'broken', wgsl: 'fn (', glsl: { ...shaders[0].glsl, fragment: '#version 300 es\nvoid' } };

  expect(shaders.length).toBeGreaterThan(10);
  expect(await page.evaluate((shaders) => fixture.compileNatively(shaders), [...shaders, broken])).toEqual([
    expect.stringContaining('WebGL2 broken'),
    expect.stringContaining('WebGPU broken'),
  ]);
});

describe.each(BACKENDS)('%s', (backend) => {
  test('draws indexed instances with offsets and a depth test, counted as on the null device', async () => {
    const drawn = await on(backend, drawColumns, { translation: meshes, cullMode: 'back' });
    const counted = await on('null', drawColumns, { translation: meshes, cullMode: 'back' });

    expect(drawn.pixels).toEqual([RED, BLUE, GREEN, BLACK]);
    expect(drawn.counts).toMatchObject({ passes: 1, drawCalls: 2, triangles: 8 });
    expect(drawn.counts).toEqual(counted.counts);
  });

  test.each([{ cullMode: 'front' }, { cullMode: 'back', frontFace: 'cw' }])(
    'culls counter-clockwise faces with %o',
    async (options) => {
      const { pixels } = await on(backend, drawColumns, { translation: meshes, ...options });
      expect(pixels).toEqual([BLACK, BLACK, BLACK, BLACK]);
    },
  );

  test('measures the viewport and pixel positions from the top left', async () => {
    const draw = async (device, translation) => {
      const shader = fixture.asShader(translation);
      const pipeline = await device.createPipeline({
        label: 'rows',
        shader,
        bindGroups: [],
        colorFormat: 'rgba8unorm',
      });
      return fixture.paint(device, { height: 4 }, (pass) => {
        pass.setViewport(0, 1, 1, 2);
        pass.setPipeline(pipeline);
        pass.draw(3);
      });
    };
    const rows = await on(backend, draw, fullscreen([], 'vec4f(pixel.position.y * 0.2, pixel.uv.y, 0.0, 1.0)'));

    expectClose(rows, [BLACK, [77, 64, 0, 255], [128, 191, 0, 255], BLACK]);
  });

  test('draws on the screen what it draws on a texture: place, winding, depth, positions and derivatives', async () => {
    const draw = async (device, translation) => {
      const size = { width: 8, height: 8, renderTarget: true };
      const { format } = device.screen;
      const pipeline = await device.createPipeline({
        label: 'corners',
        shader: fixture.asShader(translation),
        bindGroups: [],
        cullMode: 'back',
        colorFormat: format,
        depth: { format: 'depth24plus', write: true, compare: 'less' },
      });
      const offscreen = [format, 'depth24plus'].map((format) =>
        device.createTexture({ label: format, format, ...size }),
      );
      const pictures = [];
      device.resize(8, 8);

      for (const [color, depth] of [offscreen, [device.screen, device.screenDepth], offscreen]) {
        device.beginFrame();
        const pass = device.beginPass({
          label: 'corners',
          color: { texture: color, clear: [0, 0, 0, 1] },
          depth: { texture: depth, clear: 1, discard: true },
        });
        pass.setViewport(0, 1, 8, 4);
        pass.setPipeline(pipeline);
        pass.draw(3, 2);
        device.endFrame();
        pictures.push([...(await device.readPixels(color))]);
      }
      return pictures;
    };
    const shader = inlineShader(`
      struct Corner { @builtin(position) clip: vec4f, @location(0) height: f32 }
      @vertex fn vertexMain(@builtin(vertex_index) index: u32, @builtin(instance_index) copy: u32) -> Corner {
        let at = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
        return Corner(vec4f(at, 0.2 + 0.5 * f32(copy), 1.0), at.y);
      }
      @fragment fn fragmentMain(corner: Corner, @builtin(front_facing) front: bool) -> @location(0) vec4f {
        return vec4f(corner.clip.y * 0.08, -0.8 * dpdy(corner.height), f32(front) * corner.clip.z, 1.0);
      }`);
    const [before, screen, after] = await on(backend, draw, shader);

    expect(screen).toEqual(before);
    expect(after).toEqual(before);
    expectClose([screen.slice(4 * 8 * 4, 4 * 8 * 4 + 4)], [[92, 102, 51, 255]]);
  });

  test('keeps a pass inside its area, and the next pass not', async () => {
    const draw = async (device, translation) => {
      const format = 'rgba8unorm';
      const shader = fixture.asShader(translation);
      const pipeline = await device.createPipeline({ label: 'part', shader, bindGroups: [], colorFormat: format });
      const texture = device.createTexture({ label: 'part', format, width: 1, height: 4, renderTarget: true });

      device.beginFrame();
      for (const y of [3, 1]) {
        device.beginPass({ label: 'clear', color: { texture, clear: [0, 0, 1, 1] } }).end();
        const pass = device.beginPass({ label: 'part', color: { texture }, area: { x: 0, y, width: 1, height: 1 } });
        pass.setPipeline(pipeline);
        pass.draw(3);
        pass.end();
      }
      device.endFrame();
      return [...(await device.readPixels(texture))];
    };

    expect(await on(backend, draw, fullscreen([], 'vec4f(1.0, 0.0, 0.0, 1.0)'))).toEqual(
      [BLUE, RED, BLUE, BLUE].flat(),
    );
  });

  test('light that is rounded with noise keeps its mean in packed floats, in every channel', async () => {
    const draw = (device, translation) =>
      fixture.fill(device, translation, [], [], { format: 'rg11b10ufloat', width: 64 });
    const shader = inlineShader(`#include "shaders/post/fullscreen.wgsl"
      #include "shaders/post/tone-map.wgsl"
      @fragment fn fragmentMain(pixel: Fullscreen) -> @location(0) vec4f {
        return vec4f(roundToPackedFloat(vec3f(1.01), pixel.uv.x), 1.0);
      }`);
    const pixels = await on(backend, draw, shader);

    for (const channel of [0, 1, 2]) {
      expect(pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length).toBeCloseTo(1.01, 3);
    }
  });

  test('draws values past 1 to packed floats', async () => {
    const draw = (device, translation) => fixture.fill(device, translation, [], [], { format: 'rg11b10ufloat' });
    expect(await on(backend, draw, fullscreen([], 'vec4f(101.0, 0.375, 33.0, 0.5)'))).toEqual([[101, 0.375, 33, 1]]);
  });

  test.each([
    ['alpha', [115, 64, 64, 255]],
    ['premultiplied', [166, 64, 64, 255]],
    ['additive', [230, 128, 128, 255]],
    ['multiply', [51, 0, 0, 255]],
  ])('blends in %s mode', async (blend, wanted) => {
    const draw = (device, { translation, blend }) =>
      fixture.fill(device, translation, [], [], { blend, clear: [0.5, 0.5, 0.5, 1] });
    expectClose(await on(backend, draw, { translation: fullscreen([], 'vec4f(0.4, 0.0, 0.0, 0.5)'), blend }), [wanted]);
  });

  test('uploads an image top row first, and averages its sRGB mipmaps in linear light', async () => {
    const draw = async (device, translation) => {
      const texels = new Uint8ClampedArray([255, 0, 0, 255, 255, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255]);
      const image = await createImageBitmap(new ImageData(texels, 2), { premultiplyAlpha: 'none' });
      const texture = device.createTexture({
        label: 'image',
        format: 'rgba8unorm-srgb',
        width: 2,
        height: 2,
        mipLevels: 'all',
      });
      device.writeImage(texture, image);
      device.generateMipmaps(texture);
      return fixture.fill(device, translation, ['texture', 'sampler'], [texture, device.createSampler()], {
        width: 2,
        height: 2,
      });
    };
    const bindings = [' image: texture_2d<f32>', ' smoothly: sampler'];
    const shader = fullscreen(bindings, 'textureSampleLevel(image, smoothly, pixel.uv, floor(pixel.position.x))');

    expectClose(await on(backend, draw, shader), [RED, [128, 0, 0, 255], BLACK, [128, 0, 0, 255]]);
  });

  test('samples written array layers and drawn cube faces', async () => {
    const draw = (device, translation) => {
      const size = { format: 'rgba8unorm', width: 2, height: 2, mipLevels: 2 };
      const array = device.createTexture({ label: 'array', dimension: '2d-array', layers: 3, ...size });
      const cube = device.createTexture({ label: 'cube', dimension: 'cube', renderTarget: true, ...size });
      device.writeTexture(array, new Uint8Array([200, 0, 0, 0]), { layer: 2, mipLevel: 1 });

      device.beginFrame();
      for (let layer = 0; layer < 6; layer++) {
        device
          .beginPass({ label: 'face', color: { texture: cube, layer, mipLevel: 1, clear: [0, layer / 5, 0, 1] } })
          .end();
      }
      device.endFrame();

      const sampler = device.createSampler({ minFilter: 'nearest', magFilter: 'nearest' });
      return fixture.fill(device, translation, ['texture-array', 'texture-cube', 'sampler'], [array, cube, sampler]);
    };
    const shader = fullscreen(
      [' layers: texture_2d_array<f32>', ' cube: texture_cube<f32>', ' sharply: sampler'],
      'textureSampleLevel(layers, sharply, pixel.uv, 2, 1.0) + textureSampleLevel(cube, sharply, vec3f(0.0, -1.0, 0.0), 1.0)',
    );

    expectClose(await on(backend, draw, shader), [[200, 153, 0, 255]]);
  });

  test('reads float32 and half-float data, and draws values past 1', async () => {
    const draw = (device, translation) => {
      const full = device.createTexture({ label: 'full', format: 'rgba32float', width: 1, height: 2 });
      const half = device.createTexture({ label: 'half', format: 'rgba16float', width: 1, height: 1 });
      device.writeTexture(full, new Float32Array([100.5, -2, 0, 0, 9, 9, 9, 9]), { y: 1 });
      device.writeTexture(half, new Uint16Array([0, 0, 0x4200, 0x3800]));
      return fixture.fill(device, translation, ['data-texture', 'texture'], [full, half], { format: 'rgba16float' });
    };
    const bindings = [' wide: texture_2d<f32>', ' narrow: texture_2d<f32>'];
    const shader = fullscreen(bindings, 'textureLoad(wide, vec2i(0, 1), 0) + textureLoad(narrow, vec2i(0), 0)');

    expect(await on(backend, draw, shader)).toEqual([[100.5, -2, 3, 0.5]]);
  });

  test('reads every bit of integer data, even those that would make a float NaN', async () => {
    const draw = (device, translation) => {
      const words = device.createTexture({ label: 'words', format: 'rgba32uint', width: 1, height: 2 });
      device.writeTexture(words, new Uint32Array([0xffffffff, 0x7fc00001, 1, 0x3f800000]), { y: 1 });
      return fixture.fill(device, translation, ['uint-texture'], [words], { format: 'rgba16float' });
    };
    const difference = 'textureLoad(words, vec2i(0, 1), 0) - vec4u(0xfffffff0u, 0x7fc00000u, 0u, 0x3f7ffffeu)';

    expect(await on(backend, draw, fullscreen([' words: texture_2d<u32>'], `vec4f(${difference})`))).toEqual([
      [15, 1, 1, 2],
    ]);
  });

  test('fills depth without a fragment shader, then compares with it and reads it', async () => {
    const draw = async (device, { caster, reader }) => {
      const format = 'depth16unorm';
      const texture = device.createTexture({ label: 'shadow', format, width: 1, height: 1, renderTarget: true });
      const depth = { format, write: true, compare: 'less' };
      const pipeline = await device.createPipeline({
        label: 'cast',
        shader: fixture.asShader(caster),
        bindGroups: [],
        depth,
      });

      device.beginFrame();
      const pass = device.beginPass({ label: 'cast', depth: { texture, clear: 1 } });
      pass.setPipeline(pipeline);
      pass.draw(3);
      pass.end();
      device.endFrame();

      const resources = [texture, device.createSampler({ compare: 'less' }), texture];
      return fixture.fill(device, reader, ['depth-texture', 'comparison-sampler', 'data-texture'], resources);
    };
    const caster = inlineShader(`@vertex fn vertexMain(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
      return vec4f(f32(i & 1u) * 4.0 - 1.0, f32(i & 2u) * 2.0 - 1.0, 0.4, 1.0); }`);
    const lit = (depth) => `textureSampleCompareLevel(shadow, nearer, pixel.uv, ${depth})`;
    const reader = fullscreen(
      [' shadow: texture_depth_2d', ' nearer: sampler_comparison', ' raw: texture_2d<f32>'],
      `vec4f(${lit('0.39')}, ${lit('0.41')}, textureLoad(raw, vec2i(0), 0).r, 1.0)`,
    );

    expectClose(await on(backend, draw, { caster, reader }), [[255, 0, 102, 255]]);
  });

  test('starts every frame with a black screen, not the last picture', async () => {
    const draw = async (device) => {
      device.resize(1, 1);
      for (const clear of [[1, 0, 1, 1], undefined]) {
        device.beginFrame();
        device.beginPass({ label: 'screen', color: { texture: device.screen, clear } }).end();
        device.endFrame();
      }
      return [...(await device.readPixels(device.screen))];
    };
    expect(await on(backend, draw)).toEqual(BLACK);
  });

  test('names the pipeline whose layout does not fit its shader', async () => {
    const shader = fullscreen([' image: texture_2d<f32>'], 'textureLoad(image, vec2i(0), 0)');
    const build = (device, translation) =>
      device.createPipeline({
        label: 'odd',
        shader: fixture.asShader(translation),
        bindGroups: [['uniform']],
        colorFormat: 'rgba8unorm',
      });

    await expect(on(backend, build, shader)).rejects.toThrow(/refused the pipeline "odd" from inline/);
  });

  test('times the whole frame on the GPU, and each pass when asked', async () => {
    const measure = async (device, timesPasses) => {
      const texture = device.createTexture({
        label: 'timed',
        format: 'rgba8unorm',
        width: 512,
        height: 512,
        renderTarget: true,
      });
      const start = device.stats.frames;
      device.timesPasses = timesPasses;

      for (let frame = 0; frame < 600 && !(device.gpuTimings()?.frame >= start); frame++) {
        device.beginFrame();
        for (const label of ['first', 'second', 'first'])
          device.beginPass({ label, color: { texture, clear: [1, 0, 0, 1] } }).end();
        device.endFrame();
        await new Promise(requestAnimationFrame);
      }
      return device.gpuTimings();
    };
    const { passes, totalMs } = await on(backend, measure, true);
    const whole = await on(backend, measure, false);

    expect(passes.map(({ label }) => label)).toEqual(['first', 'second']);
    expect(totalMs).toBeGreaterThanOrEqual(0);
    expect(totalMs).toBeLessThanOrEqual(passes[0].ms + passes[1].ms + 1e-6);
    expect(whole.passes).toEqual([]);
    expect(whole.totalMs).toBeGreaterThanOrEqual(0);
  });
});

describe.each(BACKENDS)('multisampling on %s', (backend) => {
  /** White, at a depth of 0.25, over the first pixel of three and the left half of the second. */
  const half = inlineShader(`
    @vertex fn vertexMain(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
      return vec4f(f32(index & 1u) * -8.0, f32(index & 2u) * 4.0 - 4.0, 0.25, 1.0);
    }
    @fragment fn fragmentMain() -> @location(0) vec4f { return vec4f(1.0); }`);
  const both = fullscreen(
    [' color: texture_2d<f32>', ' depth: texture_2d<f32>'],
    'vec4f(textureLoad(color, vec2i(pixel.position.xy), 0).r, textureLoad(depth, vec2i(pixel.position.xy), 0).r, 0.0, 1.0)',
  );

  async function drawHalf(device, { half, both, format }) {
    const [color, depth] = [format, 'depth24plus'].map((format) =>
      device.createTexture({ label: format, format, width: 3, height: 1, renderTarget: true, samples: 4 }),
    );
    const pipeline = await device.createPipeline({
      label: 'half',
      shader: fixture.asShader(half),
      bindGroups: [],
      colorFormat: format,
      depth: { format: 'depth24plus', write: true, compare: 'less' },
      samples: 4,
    });

    // The samples last from the first pass to the second, which resolves them.
    device.beginFrame();
    const pass = device.beginPass({
      label: 'half',
      color: { texture: color, clear: [0, 0, 0, 1] },
      depth: { texture: depth, clear: 1 },
    });
    pass.setPipeline(pipeline);
    pass.draw(3);
    pass.end();
    device.beginPass({
      label: 'resolve',
      color: { texture: color, resolve: true },
      depth: { texture: depth, resolve: true, discard: true },
    });
    device.endFrame();

    return fixture.fill(device, both, ['texture', 'data-texture'], [color, depth], { width: 3 });
  }

  test.each(['rgba8unorm', 'rgba16float', 'rg11b10ufloat'])(
    'resolves %s to the mean of its samples, and depth to one of them',
    async (format) => {
      const [covered, split, bare] = await on(backend, drawHalf, { half, both, format });

      expectClose([covered, bare], [[255, 64, 0, 255], GREEN]);
      expectClose([split[0]], [128]);
      expect([64, 255]).toContain(split[1]);
    },
  );
});
