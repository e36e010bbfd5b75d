// Choosing a back end, falling back, recovering from loss and sizing the canvas, in a real browser.

import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BACKENDS, launchBrowser, newPage } from '../../support/browser.ts';
import { pixel, screenshot } from '../../support/pictures.ts';
import { serveModule } from '../../support/serve.ts';

const GREEN = [0, 255, 0, 255];

let browser: Browser;
let server: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
let errors: string[];

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveModule('tests/browser/pages/graphics.ts')]);
  ({ page, errors } = await newPage(browser, { viewport: { width: 160, height: 90 } }));
});

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** Loads the page afresh, runs each of `faults` in it, and opens the graphics. */
async function start(options = {}, ...faults) {
  await page.goto(server.url);
  for (const fault of faults) await page.evaluate(fault);
  return page.evaluate((options) => fixture.start(options), options);
}

async function expectPicture() {
  expect(pixel(await screenshot(page), 80, 45)).toEqual(GREEN);
  expect(await page.locator('canvas').count()).toBe(1);
}

async function waitForRecovery(losses) {
  await page.waitForFunction(
    (losses) => fixture.state.graphics.available && fixture.state.graphics.status.losses >= losses,
    losses,
  );
  return page.evaluate(() => fixture.state.graphics.status);
}

async function loseAndRecover(losses) {
  await page.evaluate(() => fixture.lose());
  return waitForRecovery(losses);
}

function noWebGpu() {
  delete Navigator.prototype.gpu;
}

function noWebGl2() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, options);
  };
}

function webGpuDrawsNothing() {
  GPURenderPassEncoder.prototype.draw = () => {};
}

function hardwareWebGl2() {
  const UNMASKED_RENDERER = 0x9246;
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'Intel(R) UHD Graphics 630' : getParameter.call(this, name);
  };
}

function hardwareWebGpu() {
  Object.defineProperty(GPUAdapter.prototype, 'info', { value: { vendor: 'intel', architecture: 'gen-9' } });
}

function countAdapterRequests() {
  const { requestAdapter } = GPU.prototype;
  window.adapterRequests = 0;
  GPU.prototype.requestAdapter = function (options) {
    window.adapterRequests++;
    return requestAdapter.call(this, options);
  };
}

describe('choice', () => {
  test('hardware WebGPU comes first, and nothing of WebGL2 is downloaded', async () => {
    expect(await start({}, hardwareWebGpu, hardwareWebGl2)).toEqual({
      backend: 'webgpu',
      adapterName: 'intel gen-9',
      software: false,
      fallbackReason: null,
      notice: null,
      losses: 0,
    });
    await expectPicture();

    const scripts = await page.evaluate(() =>
      Promise.all(performance.getEntriesByType('resource').map(async ({ name }) => (await fetch(name)).text())),
    );
    expect(scripts.join()).toContain('createRenderPipelineAsync');
    expect(scripts.join()).not.toMatch(/#version 300|bindFramebuffer/);
  });

  test('hardware WebGL2 wins over software WebGPU', async () => {
    const status = await start({}, hardwareWebGl2);

    expect(status).toMatchObject({ backend: 'webgl2', adapterName: 'Intel(R) UHD Graphics 630', notice: null });
    expect(status.fallbackReason).toMatch(/^WebGPU was not used: .*swiftshader.* is software/i);
    await expectPicture();
  });

  test('software alone draws, with a notice', async () => {
    expect(await start()).toMatchObject({ backend: 'webgpu', software: true, notice: expect.stringContaining('slow') });
    await expectPicture();
  });

  test.each(BACKENDS)('a preference for %s is kept on software, on an opaque canvas', async (preferred) => {
    const otherIsHardware = preferred === 'webgpu' ? hardwareWebGl2 : hardwareWebGpu;

    expect(await start({ preferred }, otherIsHardware)).toMatchObject({ backend: preferred, fallbackReason: null });
    await expectPicture();
  });
});

describe('fallback', () => {
  test.each([
    ['is missing', noWebGpu, /does not have it/],
    ['gives no adapter', () => void Object.assign(GPU.prototype, { requestAdapter: async () => null }), /no adapter/],
    ['throws', () => void Object.assign(GPU.prototype, { requestAdapter: () => JSON.parse('{') }), /JSON/],
    [
      'refuses a device',
      () => void Object.assign(GPUAdapter.prototype, { requestDevice: () => Promise.reject(new Error('hung')) }),
      /hung/,
    ],
    ['draws nothing', webGpuDrawsNothing, /did not draw the test picture/],
    [
      'is already lost',
      () => {
        const { requestDevice } = GPUAdapter.prototype;
        GPUAdapter.prototype.requestDevice = async function (options) {
          const device = await requestDevice.call(this, options);
          device.destroy();
          return device;
        };
      },
      /lost/,
    ],
  ])('WebGL2 draws and says why when WebGPU %s', async (_, fault, reason) => {
    const status = await start({ preferred: 'webgpu' }, fault);

    expect(status).toMatchObject({ backend: 'webgl2', fallbackReason: expect.stringMatching(reason) });
    await expectPicture();
  });

  test('WebGL2 draws when WebGPU never answers', async () => {
    const status = await start(
      { timeoutMs: 3000 },
      () => void Object.assign(GPU.prototype, { requestAdapter: () => new Promise(() => {}) }),
    );

    expect(status).toMatchObject({
      backend: 'webgl2',
      fallbackReason: 'WebGPU was not used: it gave no answer in 3 s.',
    });
    await expectPicture();
  });

  test('a preference for WebGL2 falls to WebGPU', async () => {
    const status = await start({ preferred: 'webgl2' }, noWebGl2);
    expect(status).toMatchObject({ backend: 'webgpu', fallbackReason: expect.stringMatching(/^WebGL2 was not used/) });
  });

  test('after a late failure the new canvas takes clicks and the pointer lock', async () => {
    await start({}, webGpuDrawsNothing);
    await page.locator('canvas').click();
    await page.waitForFunction(() => document.pointerLockElement === fixture.container);

    await loseAndRecover(1);
    expect(await page.evaluate(() => document.pointerLockElement === fixture.container)).toBe(true);
  });

  test('with neither API the error gives both reasons and a fix', async () => {
    const error = await start({}, noWebGpu, noWebGl2);

    expect(error.typed).toBe(true);
    expect(error.attempts.map(({ backend }) => backend)).toEqual(BACKENDS);
    expect(error.message).toMatch(/WebGPU was not used.*WebGL2 was not used.*hardware acceleration/);
    expect(await page.locator('canvas').count()).toBe(0);
  });
});

describe('loss', () => {
  test('WebGPU moves to WebGL2 the first time', async () => {
    await start({ preferred: 'webgpu' });

    expect(await loseAndRecover(1)).toMatchObject({
      backend: 'webgl2',
      fallbackReason: expect.stringMatching(/^WebGPU was not used: it stopped working/),
    });
    expect(await page.evaluate(() => fixture.events)).toEqual(['lost, available: false', 'restored']);
    await expectPicture();
  });

  test('with no WebGL2, WebGPU returns on a fresh adapter', async () => {
    await start({ preferred: 'webgpu' }, countAdapterRequests, noWebGl2);

    expect((await loseAndRecover(1)).backend).toBe('webgpu');
    expect(await page.evaluate(() => adapterRequests)).toBe(2);
    await expectPicture();
  });

  test('an allocation that WebGPU refuses moves to WebGL2, and says why', async () => {
    await start({ preferred: 'webgpu' });
    await page.evaluate(() => {
      const { device } = fixture.state.graphics.canvas.getContext('webgpu').getConfiguration();
      device.createBuffer({ size: 2 ** 40, usage: GPUBufferUsage.VERTEX });
      device.queue.submit([]);
    });

    expect(await waitForRecovery(1)).toMatchObject({
      backend: 'webgl2',
      fallbackReason: expect.stringMatching(/size/),
    });
    await expectPicture();
    // The browser's own report of the refusal.
    errors.length = 0;
  });

  test('a shader that WebGPU refuses fails its pipeline, and the device goes on', async () => {
    await start({ preferred: 'webgpu' });
    const outcome = await page.evaluate(async () => {
      const { device } = fixture.state.graphics;
      const shader = { name: 'typo', wgsl: 'fn (', hasFragment: true };
      const building = device.createPipeline({ label: 'typo', shader, bindGroups: [], colorFormat: 'rgba8unorm' });
      const message = await building.catch((error) => error.message);

      fixture.paint();
      await device.readPixels(device.screen);
      return [message, fixture.events];
    });

    expect(outcome).toEqual([expect.stringMatching(/refused the pipeline "typo"/), []]);
    errors.length = 0;
  });

  test('WebGL2 returns, until it is lost too often', async () => {
    await start({ preferred: 'webgl2' });
    for (let losses = 1; losses < 6; losses++) expect((await loseAndRecover(losses)).backend).toBe('webgl2');
    await expectPicture();

    await page.evaluate(() => fixture.lose());
    await page.waitForFunction(() => /^failed: .*again and again/.test(fixture.events.at(-1)));
  });

  test.each(BACKENDS)('drawing on a lost %s device does no harm', async (preferred) => {
    await start({ preferred });
    const framesDrawn = await page.evaluate(async () => {
      const { device } = fixture.state.graphics;
      const before = device.stats.frames;
      fixture.lose();
      fixture.paint(device);
      await device.lost;
      device.release(device.createBuffer({ label: 'late', usage: 'index', data: new Uint16Array(3) }));
      device.release(device.createSampler({ maxAnisotropy: 4 }));
      fixture.paint(device);
      return device.stats.frames - before;
    });

    expect(framesDrawn).toBe(2);
    await waitForRecovery(1);
    await expectPicture();
  });

  test('a back end on which the game cannot be rebuilt is left for the other', async () => {
    await start({ preferred: 'webgl2' }, () => void Object.assign(fixture.state, { refusals: 1 }));

    expect(await loseAndRecover(2)).toMatchObject({
      backend: 'webgpu',
      fallbackReason: expect.stringMatching(/shader was refused/),
    });
    await expectPicture();
  });

  test('closing is not a loss', async () => {
    await start({ preferred: 'webgl2' });
    await page.evaluate(async () => {
      const { graphics } = fixture.state;
      const lost = new Promise((done) => graphics.canvas.addEventListener('webglcontextlost', () => setTimeout(done)));
      graphics.close();
      await lost;
    });

    expect(await page.evaluate(() => [fixture.events, fixture.container.children.length])).toEqual([[], 0]);
  });
});

describe.each(BACKENDS)('sizing on %s', (preferred) => {
  test.each([1, 1.25, 2.75])(
    'at a pixel ratio of %d the canvas follows its container within the cap',
    async (ratio) => {
      const maxPixels = 300_000;
      const tab = await newPage(browser, { deviceScaleFactor: ratio });
      await tab.page.goto(server.url);
      await tab.page.evaluate((options) => fixture.start(options), { preferred, maxPixels });

      const resize = (css) =>
        tab.page.evaluate(async ([width, height]) => {
          Object.assign(fixture.container.style, { width: `${width}px`, height: `${height}px` });
          for (let frame = 0; frame < 3; frame++) {
            await new Promise(requestAnimationFrame);
            fixture.paint();
          }
          const { canvas, device } = fixture.state.graphics;
          fixture.paint();
          const corner = await device.readPixels(device.screen, { x: canvas.width - 1, y: canvas.height - 1 });
          return {
            size: [canvas.width, canvas.height],
            css: [canvas.clientWidth, canvas.clientHeight],
            green: corner[1],
          };
        }, css);

      for (const css of [
        [0, 0],
        [1, 1],
        [1365, 767],
        [9000, 20],
      ]) {
        const { size, ...shown } = await resize(css);
        expect(shown).toEqual({ css, green: 255 });
        expect(size[0] * size[1]).toBeLessThanOrEqual(maxPixels);
      }
      expect((await resize([200, 100])).size).toEqual([200 * ratio, 100 * ratio]);
      expect(tab.errors).toEqual([]);
      await tab.page.close();
    },
  );
});

// Last, because Chromium holds a crash against the page's origin.
test('the picture returns after the GPU process crashes', async () => {
  await start({ preferred: 'webgpu' });
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');

  await waitForRecovery(1);
  await expectPicture();
});
