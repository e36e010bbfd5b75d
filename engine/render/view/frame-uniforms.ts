// Fills the `Frame` block of `shaders/scene/frame.wgsl`.

import { mat4 } from 'gl-matrix';
import type { LightAround, ProbeTexels } from '../scene/baked-light.ts';
import type { Environment } from '../scene/environment.ts';
import type { TierSettings } from '../tiers.ts';
import type { CameraView } from './camera-view.ts';
import { type Cascades, MAX_LAYERS } from './cascades.ts';

/** Float offsets. Most rows after the matrices are a vector and one more number. */
const AT = {
  viewProjection: 0,
  shadowMatrices: 16,
  cameraPosition: 80,
  cameraRight: 84,
  cameraUp: 88,
  cameraForward: 92,
  sunDirection: 96,
  sunLight: 100,
  zenith: 104,
  horizon: 108,
  glow: 112,
  ground: 116,
  shadowEnds: 120,
  shadowRadii: 124,
  fog: 128,
  shadowTexelMetres: 132,
  fogShade: 136,
  fogAtCamera: 140,
  skyTurn: 142,
  orthoHalfSize: 146,
  probeOrigin: 148,
  probeCounts: 152,
  lightAtCamera: 156,
  end: 160,
} as const;

const CLIP_TO_TEXTURE = new Float32Array([0.5, 0, 0, 0, 0, -0.5, 0, 0, 0, 0, 1, 0, 0.5, 0.5, 0, 1]);
const THINNEST_FOG_LAYER = 0.01;
/** As in `shaders/scene/atmosphere.wgsl`. */
const LOWEST_FOG = -4;
const HIGHEST_FOG = 30;
/** How far from the zenith's colour towards the horizon's is that of fog in the shade. */
const FOG_SHADE_HORIZON = 0.6;
/** Unturned, with a cube map of 8 bits that reaches 4, and no panorama. */
const PAINTED_SKY = [1, 0, 4, 0];
const NO_PROBES = [0, 0, 0, 0];

export class FrameUniforms {
  readonly floats = new Float32Array(AT.end);
  private readonly matrix = new Float32Array(16);

  setView(view: CameraView): void {
    const { floats } = this;

    floats.set(view.viewProjection, AT.viewProjection);
    floats.set(view.position, AT.cameraPosition);
    floats.set(view.right, AT.cameraRight);
    floats.set(view.up, AT.cameraUp);
    floats.set(view.forward, AT.cameraForward);
    floats[AT.cameraPosition + 3] = view.timeSeconds;
    floats[AT.cameraRight + 3] = view.skySpread[0];
    floats[AT.cameraUp + 3] = view.skySpread[1];
    floats[AT.cameraForward + 3] = view.exposure;
    floats.set([view.orthoHalfWidth, view.orthoHalfHeight], AT.orthoHalfSize);
  }

  /** After `setView`. */
  setEnvironment({ sun, sky, fog }: Environment): void {
    const { floats } = this;

    for (let channel = 0; channel < 3; channel++) floats[AT.sunLight + channel] = sun.color[channel] * sun.intensity;
    floats.set(sky.zenith, AT.zenith);
    floats.set(sky.horizon, AT.horizon);
    floats.set(sky.glow, AT.glow);
    floats.set(sky.ground, AT.ground);
    floats.set(sky.panorama?.uniforms ?? PAINTED_SKY, AT.skyTurn);
    floats[AT.zenith + 3] = sky.cloudCover;
    floats[AT.horizon + 3] = sky.ambient;

    floats[AT.fog] = fog.density;
    floats[AT.fog + 1] = fog.baseHeight;
    floats[AT.fog + 2] = 1 / Math.max(fog.falloffHeight, THINNEST_FOG_LAYER);

    const climb = (floats[AT.cameraPosition + 1] - fog.baseHeight) * floats[AT.fog + 2];
    const height = Math.min(Math.max(climb, LOWEST_FOG), HIGHEST_FOG);
    floats[AT.fogAtCamera] = height;
    floats[AT.fogAtCamera + 1] = fog.density * Math.exp(-height);

    for (let channel = 0; channel < 3; channel++) {
      floats[AT.fogShade + channel] =
        sky.zenith[channel] + (sky.horizon[channel] - sky.zenith[channel]) * FOG_SHADE_HORIZON;
    }
  }

  setShadows(cascades: Cascades, tier: TierSettings): void {
    const { floats, matrix } = this;

    for (let layer = 0; layer < MAX_LAYERS; layer++) {
      mat4.multiply(matrix, CLIP_TO_TEXTURE, cascades.matrices[layer]);
      floats.set(matrix, AT.shadowMatrices + layer * 16);
      floats[AT.shadowTexelMetres + layer] = (2 * cascades.radii[layer]) / tier.shadowMapSize;
    }

    floats.set(cascades.toSun, AT.sunDirection);
    floats.set(cascades.ends, AT.shadowEnds);
    floats.set(cascades.radii, AT.shadowRadii);
    floats[AT.fog + 3] = cascades.count;
    floats[AT.glow + 3] = tier.shadowMapSize;
    floats[AT.fogShade + 3] = 1 / tier.shadowMapSize;
    floats[AT.ground + 3] = tier.wideShadowFilter ? 1 : 0;
  }

  setBakedLight(grid: ProbeTexels['grid'] | undefined, around: LightAround | undefined): void {
    this.floats.set(grid ? [...grid.origin, 1 / grid.spacing, ...grid.counts] : NO_PROBES, AT.probeOrigin);
    this.floats[AT.probeCounts + 3] = around?.outdoors ?? 1;
    if (around) this.floats.set(around.light, AT.lightAtCamera);
  }

  setOutput(hdr: boolean, hasLightGrid: boolean): void {
    this.floats[AT.sunDirection + 3] = hdr ? 1 : 0;
    this.floats[AT.sunLight + 3] = hasLightGrid ? 1 : 0;
  }
}
