// The formats that a scene can be drawn in, so that pipelines for all of them can be built ahead.

import type { ColorFormat, DepthFormat, Device } from '../../gpu/device.ts';

export interface SceneFormats {
  /** Holds tone-mapped, sRGB-encoded values. */
  readonly ldr: ColorFormat;
  /** Holds linear light. Null where the GPU cannot draw to it. */
  readonly hdr: ColorFormat | null;
  readonly depth: DepthFormat;
}

export function sceneFormats(device: Device): SceneFormats {
  return {
    ldr: device.screen.format as ColorFormat,
    hdr: device.capabilities.floatTargets ? 'rgba16float' : null,
    depth: 'depth24plus',
  };
}
