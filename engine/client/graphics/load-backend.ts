// Makes a Device on a canvas. A page downloads only the back ends that it tries.

import type { OpenedBackend } from '../../gpu/backend.ts';
import { DeferringDevice } from '../../gpu/deferring-device.ts';
import type { Device } from '../../gpu/device.ts';

export interface OpenedDevice extends Omit<OpenedBackend, 'backend'> {
  readonly device: Device;
}

/** Resolves with the function that opens it, so that a slow download is not taken for a GPU that gives no answer. */
export async function loadBackend(
  api: 'webgpu' | 'webgl2',
): Promise<(canvas: HTMLCanvasElement) => Promise<OpenedDevice>> {
  const open =
    api === 'webgpu'
      ? (await import('../../gpu/webgpu/open.ts')).openWebGpu
      : (await import('../../gpu/webgl2/open.ts')).openWebGl2;

  return async (canvas) => {
    const { backend, ...adapter } = await open(canvas);
    return { ...adapter, device: new DeferringDevice(backend, canvas.width || 1, canvas.height || 1) };
  };
}
