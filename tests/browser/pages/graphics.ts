// Page side of the graphics tests: a tiny game that paints the canvas and notes what happens to it.

import { GraphicsError, openGraphics } from '../../../engine/client/graphics/open-graphics.ts';

export const events = [];
export const state = { graphics: null, refusals: 0 };
export const container = document.body.appendChild(document.createElement('div'));
container.style.cssText = 'width:100vw;height:100vh;background:#f0f';
container.addEventListener('mousedown', () => container.requestPointerLock());

/** Green with an alpha of 0, through which a canvas that is not opaque would show the magenta behind it. */
export function paint(device = state.graphics.device) {
  state.graphics.fit();
  device.beginFrame();
  device.beginPass({ label: 'paint', color: { texture: device.screen, clear: [0, 1, 0, 0] } }).end();
  device.endFrame();
}

export async function start(options) {
  try {
    state.graphics = await openGraphics({
      container,
      timeoutMs: 60_000,
      onLost: () => events.push(`lost, available: ${state.graphics.available}`),
      onFailed: (error) => events.push(`failed: ${error.message}`),
      onRestored(device) {
        if (state.refusals-- > 0) throw new Error('a shader was refused');
        paint(device);
        events.push('restored');
      },
      ...options,
    });
  } catch (error) {
    return { typed: error instanceof GraphicsError, message: error.message, attempts: error.attempts };
  }

  paint();
  return state.graphics.status;
}

/** Loses the device as the browser would, not through the engine. */
export function lose() {
  const { canvas, status } = state.graphics;
  if (status.backend === 'webgpu') canvas.getContext('webgpu').getConfiguration().device.destroy();
  else canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
}
