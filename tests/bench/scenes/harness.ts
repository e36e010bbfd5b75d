// The page's side of a comparison: a display that moves only when told to, under which each engine runs its usual loop.

import type { SceneOptions } from './scenes.ts';

const TRIANGLE_CORNERS = 3;
const SKIPPED_FRAMES_PER_WAIT = 10;

const onRealFrame = window.requestAnimationFrame.bind(window);
const waiting = new Map<number, FrameRequestCallback>();
let lastRequest = 0;
let stampMs = 1000;
let frameMs = 1000 / 60;
let device: GPUDevice | undefined;
let skipsDraws = false;

function takeOverDisplay(): void {
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);

  const { configure } = GPUCanvasContext.prototype;
  GPUCanvasContext.prototype.configure = function (configuration) {
    device = configuration.device;
    return configure.call(this, configuration);
  };
}

/** A warm-up frame runs all of an engine's code, and draws nothing. These calls are few, so wrapping slows nobody. */
function allowSkippedDraws(): void {
  const { submit } = GPUQueue.prototype;
  GPUQueue.prototype.submit = function (commands) {
    submit.call(this, skipsDraws ? [] : commands);
  };

  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (mode, corners, type, offset, copies) {
    drawElementsInstanced.call(this, mode, corners, type, offset, skipsDraws ? 0 : copies);
  };
}

function pause(): Promise<void> {
  return new Promise((done) => setTimeout(done, 1));
}

async function gpuIdle(): Promise<void> {
  if (device) return device.queue.onSubmittedWorkDone();

  const gl = document.querySelector('canvas').getContext('webgl2');
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await pause();
  gl.deleteSync(fence);
}

function takeCallbacks(): FrameRequestCallback[] {
  const due = [...waiting.values()];
  waiting.clear();
  stampMs += frameMs;
  return due;
}

/** Resolves with the time at which the frame began. The trace finds a frame by its `label`. */
function runFrame(label: string): Promise<number> {
  const due = takeCallbacks();

  return new Promise((done) =>
    onRealFrame(() => {
      const startMs = performance.now();
      // What follows the frame waits for a task of its own, so that it is not counted.
      setTimeout(done, 0, startMs);
      console.timeStamp(label);
      for (const callback of due) callback(stampMs);
    }),
  );
}

/** Each frame starts on an idle GPU. Returns the wall time of each, up to the GPU's finishing it. */
async function play(frames: number, label = ''): Promise<number[]> {
  const wallMs = [];

  while (wallMs.length < frames) {
    const startMs = await runFrame(label);
    await gpuIdle();
    wallMs.push(performance.now() - startMs);
  }
  return wallMs;
}

/** Gives the compiler as many frames as it needs, in a time that a software rasteriser could not draw them in. */
async function warmUp(frames: number): Promise<void> {
  // The first frame is real, for what is drawn only once, such as mipmaps.
  await play(1);
  skipsDraws = true;
  for (let frame = 1; frame <= frames; frame++) {
    if (frame % SKIPPED_FRAMES_PER_WAIT === 0 || frame === frames) await play(1);
    else for (const callback of takeCallbacks()) callback(stampMs);
  }
  skipsDraws = false;
}

/** Lets the page hear of a new size. */
async function settle(): Promise<void> {
  await new Promise(onRealFrame);
  await new Promise(onRealFrame);
}

/** Counts one frame's work at the browser's API. It slows every later draw, so it comes after the timing. */
async function countWork(draws: boolean) {
  const work = { api: device ? 'webgpu' : 'webgl2', draws: 0, triangles: 0 };

  function watch(prototype: object, name: string, cornersAt: number, copiesAt = Infinity): void {
    const draw = prototype[name];
    prototype[name] = function (...values: number[]) {
      work.draws++;
      work.triangles += (values[cornersAt] / TRIANGLE_CORNERS) * (values[copiesAt] ?? 1);
      draw.apply(this, values);
    };
  }

  watch(GPURenderPassEncoder.prototype, 'draw', 0, 1);
  watch(GPURenderPassEncoder.prototype, 'drawIndexed', 0, 1);
  watch(WebGL2RenderingContext.prototype, 'drawArrays', 2);
  watch(WebGL2RenderingContext.prototype, 'drawArraysInstanced', 2, 3);
  watch(WebGL2RenderingContext.prototype, 'drawElements', 1);
  watch(WebGL2RenderingContext.prototype, 'drawElementsInstanced', 1, 4);

  skipsDraws = !draws;
  await play(1);
  return work;
}

/** Gives the benchmark `window.harness`. `start` builds the scene and starts the engine's loop. */
export function installHarness(start: (options: SceneOptions) => Promise<void>): void {
  takeOverDisplay();
  allowSkippedDraws();

  async function open(options: SceneOptions): Promise<void> {
    frameMs = 1000 / (options.hertz ?? 60);

    let starting = true;
    const started = start(options).finally(() => {
      starting = false;
    });

    while (starting) await (waiting.size > 0 ? runFrame('') : pause());
    await started;
  }

  Object.assign(window, { harness: { open, warmUp, play, settle, countWork } });
}
