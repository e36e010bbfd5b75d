// A Device that checks and counts like any other and draws nothing, for tests and benchmarks in Node.

import type { Backend } from '../backend.ts';
import { CheckedDevice } from '../checked-device.ts';
import type { Capabilities, Device } from '../device.ts';
import { formatsToMultisample, isFloatTarget } from '../formats.ts';

export interface NullDeviceOptions extends Partial<Capabilities> {
  width?: number;
  height?: number;
  hasScreenDepth?: boolean;
}

export function createNullDevice(options: NullDeviceOptions = {}): Device {
  const { width = 1, height = 1, hasScreenDepth = true, floatTargets = true, ...capabilities } = options;
  const nothing = (): null => null;
  const backend: Backend = {
    capabilities: {
      floatTargets,
      packedFloatTargets: floatTargets,
      multisampledFormats: formatsToMultisample(floatTargets, capabilities.packedFloatTargets ?? floatTargets),
      compressions: [],
      gpuTimers: false,
      maxTextureSize: 8192,
      ...capabilities,
    },
    screenFormat: 'rgba8unorm',
    hasScreenDepth,
    lost: new Promise(nothing),
    createBuffer: nothing,
    createTexture: nothing,
    createSampler: nothing,
    createBindGroup: nothing,
    createPipeline: async () => null,
    release: nothing,
    writeBuffer: nothing,
    writeTexture: nothing,
    writeImage: nothing,
    generateMipmaps: nothing,
    readPixels: async ({ format }, region) =>
      new (isFloatTarget(format) ? Float32Array : Uint8Array)(region.width * region.height * 4),
    resizeScreen: nothing,
    beginFrame: nothing,
    beginPass: nothing,
    setViewport: nothing,
    draw: nothing,
    endPass: nothing,
    endFrame: nothing,
    gpuTimings: nothing,
    destroy: nothing,
  };

  return new CheckedDevice(backend, width, height);
}
