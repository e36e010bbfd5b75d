// Lets a page play thousands of frames on a software rasteriser: a 60 Hz display that never waits, and no drawing.

/**
 * Runs in the page, once the game is paused, and adds `playFrames`. Every call up to the draw itself is still made, so
 * resources, uploads and passes are real. The draws take only integers and return nothing.
 */
export const FAST_DISPLAY = `(() => {
  const PERIOD_MS = 1000 / 60;
  const requests = new Map();
  const channel = new MessageChannel();
  let stampMs = performance.now();
  let handles = 0;
  let queue;
  let isSkipping = false;

  window.requestAnimationFrame = (callback) => (requests.set(++handles, callback), handles);
  window.cancelAnimationFrame = (handle) => requests.delete(handle);

  const skip = () => {};
  for (const name of ['drawArraysInstanced', 'drawElementsInstanced', 'clear']) {
    WebGL2RenderingContext.prototype[name] = skip;
  }
  Object.assign(GPURenderPassEncoder.prototype, { draw: skip, drawIndexed: skip });

  const { submit } = GPUQueue.prototype;
  const nothing = [];
  GPUQueue.prototype.submit = function (buffers) {
    queue = this;
    submit.call(this, isSkipping ? nothing : buffers);
  };

  const nextTask = () => new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

  window.playFrames = async (count, framesPerWait = 1) => {
    for (let frame = 1; frame <= count; frame++) {
      const due = [...requests.values()];
      requests.clear();
      stampMs += PERIOD_MS;
      // Clearing the targets is most of a frame's time. A few frames still do, so that the timers have results.
      isSkipping = framesPerWait > 1 && frame % 7 !== 0;
      for (const callback of due) callback(stampMs);

      // Waiting for the GPU lets its timers be read in every frame, as on real hardware.
      if (frame % framesPerWait === 0) await (queue ? queue.onSubmittedWorkDone() : nextTask());
    }
  };
})()`;
