// Draws every particle, tracer and decal in one instanced call. Premultiplied blending both adds and covers.

import { sprites } from '../../../shaders/generated/effects/sprites.ts';
import type { BindGroupLayout, ColorFormat, Device, Pass, Pipeline, SampleCount } from '../../gpu/device.ts';
import type { FrameView } from '../post/frame-view.ts';
import { sceneFormats } from '../post/scene-formats.ts';
import { ResourceOwner } from '../resource-owner.ts';
import { StreamBuffer } from '../stream-buffer.ts';
import { billowNoise, NOISE_SIZE } from './billow-noise.ts';
import type { Effects } from './effects.ts';
import { FillBudget } from './fill-budget.ts';
import { MAX_SPRITES, SPRITE_FLOATS, SPRITE_LAYOUT, SpriteList } from './sprite-list.ts';

const LAYOUT: BindGroupLayout = ['uniform', 'texture', 'sampler'];
/** Float offsets in `SpriteFrame`, in shaders/effects/sprites.wgsl. */
const PROJECTION = 16;
const AMBIENT = 32;
const FOG_DENSITY = 35;
const EXPOSURE = 36;
const HDR = 37;
const PIXEL_ANGLE = 38;
const GROUND_HEIGHT = 39;
const FOCUS_DISTANCE = 40;
const UNIFORM_FLOATS = 44;
/** Stands in for no ground, since a shader must not be given infinity. */
const FAR_BELOW = -1e6;
/** How many times over large particles may cover the screen. Only the tiers for stronger GPUs draw in HDR. */
const MAX_SCREENS = { ldr: 4, hdr: 10 };

export interface EffectsLighting {
  /** The light that smoke and decals give back where they are white, before exposure. */
  readonly ambient: ArrayLike<number>;
  /** Per metre. */
  readonly fogDensity: number;
}

export interface EffectsDrawer {
  /** Call once a frame, before the pass that draws. The picture is as high as the screen unless told. */
  prepare(
    effects: Effects,
    view: FrameView,
    hdr: boolean,
    lighting: EffectsLighting,
    heightPixels?: number,
    beforeUpload?: (list: SpriteList) => void,
  ): void;
  /** Call last in the scene's pass. Uses bind group 0 and vertex slot 0. Draws all of the list unless told. */
  draw(pass: Pass, first?: number, end?: number): void;
  /** A drawer with the same pipelines, whose buffers go with `owner`. */
  forAnotherView(owner: ResourceOwner): EffectsDrawer;
  destroy(): void;
}

export async function createEffectsDrawer(device: Device, hdrSamples: SampleCount = 1): Promise<EffectsDrawer> {
  const label = 'effects';
  const formats = sceneFormats(device);
  const build = (colorFormat: ColorFormat): Promise<Pipeline> =>
    device.createPipeline({
      label,
      shader: sprites,
      bindGroups: [LAYOUT],
      vertexBuffers: [SPRITE_LAYOUT],
      topology: 'triangle-strip',
      colorFormat,
      samples: colorFormat === formats.hdr ? hdrSamples : 1,
      blend: 'premultiplied',
      depth: { format: formats.depth, write: false, compare: 'less-equal' },
    });
  const pipelines = await Promise.all([formats.ldr, formats.hdr].filter((format) => format !== null).map(build));
  const owner = new ResourceOwner(device);

  for (const pipeline of pipelines) owner.own(pipeline);
  return drawerWith(pipelines, owner);
}

function drawerWith(pipelines: readonly Pipeline[], owner: ResourceOwner): EffectsDrawer {
  const { device } = owner;
  const label = 'effects';
  const instances = new StreamBuffer(owner, label, MAX_SPRITES * SPRITE_FLOATS * 4);
  const uniforms = device.createBuffer({ label, usage: 'uniform', size: UNIFORM_FLOATS * 4 });
  const noise = device.createTexture({ label, format: 'r8unorm', width: NOISE_SIZE, height: NOISE_SIZE });
  const sampler = device.createSampler({ addressModeU: 'repeat', addressModeV: 'repeat' });
  const group = device.createBindGroup({ label, layout: LAYOUT, resources: [uniforms, noise, sampler] });

  for (const resource of [uniforms, noise, sampler, group]) owner.own(resource);
  device.writeTexture(noise, billowNoise());

  const list = new SpriteList();
  const budget = new FillBudget();
  const frame = new Float32Array(UNIFORM_FLOATS);
  let pipeline = pipelines[0];

  return {
    prepare(
      effects: Effects,
      view: FrameView,
      hdr: boolean,
      { ambient, fogDensity }: EffectsLighting,
      heightPixels = device.screen.height,
      beforeUpload?: (list: SpriteList) => void,
    ): void {
      list.fill(effects, view.view);
      budget.apply(list, view, hdr ? MAX_SCREENS.hdr : MAX_SCREENS.ldr);
      beforeUpload?.(list);
      if (list.count === 0) return;

      pipeline = pipelines[hdr ? 1 : 0];
      frame.set(view.view);
      frame.set(view.projection, PROJECTION);
      for (let channel = 0; channel < 3; channel++) frame[AMBIENT + channel] = ambient[channel];
      frame[FOG_DENSITY] = fogDensity;
      frame[EXPOSURE] = view.exposure;
      frame[HDR] = hdr ? 1 : 0;
      frame[PIXEL_ANGLE] = 2 / (view.projection[5] * heightPixels);
      frame[GROUND_HEIGHT] = Math.max(effects.groundHeight, FAR_BELOW);
      frame[FOCUS_DISTANCE] = view.focusDistance;

      device.writeBuffer(uniforms, 0, frame);
      instances.write(list.data, list.count * SPRITE_FLOATS * 4);
    },

    draw(pass: Pass, first = 0, end = list.count): void {
      if (end <= first) return;

      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.setVertexBuffer(0, instances.buffer, first * SPRITE_LAYOUT.stride);
      pass.draw(4, end - first);
    },

    forAnotherView: (other) => drawerWith(pipelines, other),
    destroy: () => owner.releaseAll(),
  };
}
