// The formats that a scene can be drawn in, so that pipelines for all of them can be built ahead.

import type { ColorFormat, DepthFormat, Device, SampleCount } from '../../gpu/device.ts';

/** Up to here a multisampled frame keeps to its tier's traffic: see "Memory traffic" in docs/internals/performance.md. */
export const MOST_MULTISAMPLED_PIXELS = 1920 * 1200;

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

/**
 * The samples of an HDR scene whose picture has at most this many pixels. A renderer keeps to one count, since on WebGPU
 * each takes its own set of pipelines. Half-floats would double the traffic of the colour, so they are not multisampled.
 */
export function hdrSamples(device: Device, mostPixels: number): SampleCount {
  const { hdr, depth } = sceneFormats(device);
  const { multisampledFormats } = device.capabilities;
  const isOffered = hdr === 'rg11b10ufloat' && [hdr, depth].every((format) => multisampledFormats.includes(format));

  return isOffered && mostPixels <= MOST_MULTISAMPLED_PIXELS ? 4 : 1;
}
