// The formats that a scene can be drawn in, so that pipelines for all of them can be built ahead.

import type { ColorFormat, DepthFormat, Device } from '../../gpu/device.ts';

export interface SceneFormats {
  /** Holds tone-mapped, sRGB-encoded values. */
  readonly ldr: ColorFormat;
  /** Holds linear light, and perhaps no alpha. Null where the GPU cannot draw to floats. */
  readonly hdr: ColorFormat | null;
  readonly depth: DepthFormat;
}

export function sceneFormats(device: Device): SceneFormats {
  const { floatTargets, packedFloatTargets } = device.capabilities;

  return {
    ldr: device.screen.format as ColorFormat,
    hdr: packedFloatTargets ? 'rg11b10ufloat' : floatTargets ? 'rgba16float' : null,
    depth: 'depth24plus',
  };
}
