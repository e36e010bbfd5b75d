// Makes a back end on a canvas's WebGL2 context.

import { isSoftwareAdapter, type OpenedBackend } from '../backend.ts';
import { WebGl2Backend } from './webgl2-backend.ts';

/** Without anti-aliasing the low tier draws its scene straight to the canvas, which therefore needs depth. */
const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: true,
  powerPreference: 'high-performance',
};

/** Throws an error whose message is the reason, fit to show to a player. */
export async function openWebGl2(canvas: HTMLCanvasElement): Promise<OpenedBackend> {
  const gl = canvas.getContext('webgl2', CONTEXT);
  if (!gl) throw new Error('the browser gave no context');
  if (gl.isContextLost()) throw new Error('the context was lost from the start');

  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const adapterName: string = gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  const software = isSoftwareAdapter(adapterName);

  return { backend: new WebGl2Backend(gl, software), adapterName, software };
}
