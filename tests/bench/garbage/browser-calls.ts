// Marks the browser's share of a heap profile. The profile has no frames for calls into the browser, so what they
// allocate would count as their caller's.

export const BROWSER_CALL = 'browserCall';
export const BROWSER_CALL_FLAGS = ['--js-flags=--allow-natives-syntax'];

/** Runs in the page. Puts a frame that is never inlined around each call that returns a new object or a fraction. */
export const MARK_BROWSER_CALLS = `(() => {
  const marked = (call) => (%NeverOptimizeFunction(call), call);

  const methods = [
    [GPUDevice, 'createCommandEncoder'],
    [GPUCommandEncoder, 'beginRenderPass'],
    [GPUCommandEncoder, 'finish'],
    [GPUCanvasContext, 'getCurrentTexture'],
    [GPUTexture, 'createView'],
    [GPUBuffer, 'mapAsync'],
    [GPUBuffer, 'getMappedRange'],
    [WebGL2RenderingContext, 'getQueryParameter'],
    [Navigator, 'getGamepads'],
    [Performance, 'now'],
  ];
  for (const [{ prototype }, name] of methods) {
    const real = prototype[name];
    prototype[name] = marked(function ${BROWSER_CALL}(first, second, third) {
      return real.call(this, first, second, third);
    });
  }

  for (const name of ['AudioBufferSourceNode', 'BiquadFilterNode', 'GainNode', 'StereoPannerNode']) {
    const Real = window[name];
    window[name] = marked(function ${BROWSER_CALL}(context, options) {
      return new Real(context, options);
    });
  }

  const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'currentTime');
  Object.defineProperty(BaseAudioContext.prototype, 'currentTime', {
    get: marked(function ${BROWSER_CALL}() {
      return get.call(this);
    }),
  });
})()`;
