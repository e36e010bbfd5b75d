// A display through device losses, on null devices and a fake clock.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chooseBackend } from '../../../engine/client/graphics/choose-backend.ts';
import { Display } from '../../../engine/client/graphics/display.ts';
import { GraphicsError } from '../../../engine/client/graphics/graphics-error.ts';
import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';
import { ModelLibrary } from '../../../engine/render/models/model-library.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';

vi.mock('../../../engine/client/graphics/choose-backend.ts');

const BLOCK_MS = 120_000;

let blockedUntilMs;
let opened;
let prepare;
let heard;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('devicePixelRatio', 1);
  vi.stubGlobal('getComputedStyle', () => ({}));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );

  blockedUntilMs = 0;
  opened = [];
  prepare = () => {};
  heard = { onLost: vi.fn(), onBlocked: vi.fn(), onRestored: vi.fn(), onFailed: vi.fn() };

  vi.mocked(chooseBackend).mockImplementation(async (backend = 'webgpu') => {
    if (Date.now() < blockedUntilMs) throw new GraphicsError([{ backend, reason: 'the browser gave no context' }]);

    const choice = { backend, device: createNullDevice(), canvas: { style: {}, remove() {} }, passedOver: null };
    choice.device.lost = new Promise((lose) => Object.assign(choice, { lose }));
    opened.push(choice);
    prepare(choice);
    return choice;
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function open() {
  const container = { clientWidth: 8, clientHeight: 8, prepend() {} };
  return Display.open({ container, models: new ModelLibrary(), ...heard });
}

function loseAndBlock(lengthMs) {
  blockedUntilMs = Date.now() + lengthMs;
  opened.at(-1).lose('reset');
}

test('the first loss of WebGPU moves to WebGL2, and a quick restart is not called a block', async () => {
  const { graphics } = await open();
  loseAndBlock(1000);
  await vi.advanceTimersByTimeAsync(1250);

  expect([graphics.available, graphics.status.backend]).toEqual([true, 'webgl2']);
  expect(heard.onBlocked).not.toHaveBeenCalled();
});

test("the picture returns within 3 s of the end of Chromium's block, which is reported all along", async () => {
  const { graphics } = await open();
  loseAndBlock(BLOCK_MS);

  for (let waitedMs = 0; waitedMs < BLOCK_MS; waitedMs += 5000) {
    heard.onBlocked.mockClear();
    await vi.advanceTimersByTimeAsync(5000);
    expect(heard.onBlocked).toHaveBeenCalled();
  }
  await vi.advanceTimersByTimeAsync(3000);

  expect(graphics.available).toBe(true);
  expect(heard.onFailed).not.toHaveBeenCalled();
});

test('a refusal that outlasts any block ends in an error', async () => {
  await open();
  loseAndBlock(Infinity);
  await vi.advanceTimersByTimeAsync(1.5 * BLOCK_MS);

  expect(heard.onFailed.mock.calls).toEqual([[expect.any(GraphicsError)]]);
  expect(vi.getTimerCount()).toBe(0);
});

test('closing ends the tries', async () => {
  const { graphics } = await open();
  loseAndBlock(Infinity);
  await vi.advanceTimersByTimeAsync(5000);
  expect(vi.getTimerCount()).toBeGreaterThan(0);

  graphics.close();
  await vi.advanceTimersByTimeAsync(3000);

  expect(vi.getTimerCount()).toBe(0);
  expect(heard.onFailed).not.toHaveBeenCalled();
});

test.each([
  ['builds its pipelines late', 5000, false],
  ['refuses its pipelines late', 5000, true],
  ['builds its pipelines at once', 0, false],
])('when a device fails while loading and %s, the start ends on the next one', async (_, delayMs, refuses) => {
  prepare = ({ device, backend, lose }) => {
    const createPipeline = device.createPipeline.bind(device);
    const fails = backend === 'webgpu';

    device.createPipeline = async (descriptor) => {
      if (fails) lose('out of memory');
      await new Promise((resume) => setTimeout(resume, fails ? delayMs : 1000));
      if (fails && refuses) throw new Error('refused');
      return createPipeline(descriptor);
    };
  };

  const drawing = open().then((display) => display.draw(new RenderScene()));
  await vi.advanceTimersByTimeAsync(5000);
  await drawing;

  expect(opened.map(({ backend, device }) => [backend, device.stats.frames])).toEqual([
    ['webgpu', 0],
    ['webgl2', 1],
  ]);
});
