// Makes sure that a run which asks for the graphics card gets it, since Chromium falls back to software in silence.

import { isSoftwareAdapter } from '../../engine/gpu/backend.ts';
import { BACKENDS, launchBrowser } from '../support/browser.ts';

/** Null where the browser offers none. */
type Adapters = Record<(typeof BACKENDS)[number], string | null>;

/** Runs in the page. */
async function readAdapters(): Promise<Adapters> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  const gl = document.createElement('canvas').getContext('webgl2', { powerPreference: 'high-performance' });
  const details = gl?.getExtension('WEBGL_debug_renderer_info');

  return {
    webgpu: adapter ? `${adapter.info.vendor} ${adapter.info.architecture}` : null,
    webgl2: gl ? gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) : null,
  };
}

/** Names both adapters, and throws unless both are hardware. */
export function describeHardware(adapters: Adapters): string {
  return BACKENDS.map((api) => {
    const name = adapters[api];
    if (name !== null && !isSoftwareAdapter(name)) return `${api} on ${name}`;

    throw new Error(
      `RETAKE_GPU is set, but ${api} has ${name ?? 'no adapter'}. Install the card's driver or unset it.`,
    );
  }).join(', ');
}

export async function nameHardware(): Promise<string> {
  const browser = await launchBrowser();

  try {
    // WebGPU is hidden from a blank page, and offered to a folder's listing.
    const page = await browser.newPage();
    await page.goto(new URL('.', import.meta.url).href);
    return describeHardware(await page.evaluate(readAdapters));
  } finally {
    await browser.close();
  }
}
