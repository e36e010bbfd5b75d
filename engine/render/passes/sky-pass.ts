// Draws the sky, and keeps the cube map of it from which surfaces take ambient light and reflections.

import { sky as skyShader } from '../../../shaders/generated/scene/sky.ts';
import { skyMap } from '../../../shaders/generated/scene/sky-map.ts';
import {
  type BindGroup,
  type BindGroupLayout,
  type GpuBuffer,
  type Pass,
  type Pipeline,
  type Shader,
  type Texture,
  UNIFORM_ALIGNMENT,
} from '../../gpu/device.ts';
import { FRAME_BINDINGS } from '../models/layouts.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { Environment, SkyTextures } from '../scene/environment.ts';
import { CLOUD_NOISE_SIZE, cloudNoise } from './cloud-noise.ts';
import { forTarget, type PipelineBuilder, type ScenePipeline } from './pipeline-builder.ts';

const MAP_SIZE = 64;
/** One more than `SKY_MAP_LAST_LEVEL` in `shaders/scene/atmosphere.wgsl`. */
export const MAP_LEVELS = 5;
const FACE_BYTES = 48;
const BLACK = [0, 0, 0, 1] as const;

/** The frame block where every scene shader has it, without the cube map that is being drawn. */
const MAP_FRAME_BINDINGS: BindGroupLayout = ['uniform', 'uniform'];
export const CLOUD_BINDINGS: BindGroupLayout = ['texture', 'sampler'];
const FACE_BINDINGS: BindGroupLayout = ['dynamic-uniform'];

// biome-ignore format: one face a line
export const FACES: [right: number[], up: number[], forward: number[]][] = [
  [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
  [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
  [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
  [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  [[-1, 0, 0], [0, 1, 0], [0, 0, -1]],
];

/** With the renderer's owner, which holds a panorama for all the views. */
export type SkyPipelines = [sky: ScenePipeline, map: Pipeline, shared: ResourceOwner, withBeams: ScenePipeline];

export function buildSkyPipelines(builder: PipelineBuilder): Promise<SkyPipelines> {
  const buildSky = (label: string, shader: Shader): Promise<ScenePipeline> =>
    builder.buildForScene({ label, shader, bindGroups: [FRAME_BINDINGS, CLOUD_BINDINGS], writesDepth: false });

  return Promise.all([
    buildSky('sky', skyShader.clear),
    builder.build({
      label: 'sky map',
      shader: skyMap,
      bindGroups: [MAP_FRAME_BINDINGS, CLOUD_BINDINGS, FACE_BINDINGS],
      colorFormat: 'rgba8unorm',
    }),
    builder.owner,
    buildSky('sky with beams', skyShader.withBeams),
  ]);
}

export class SkyPass {
  private readonly map: Texture;
  private readonly owner: ResourceOwner;
  private readonly pipelines: SkyPipelines;
  private readonly frame: BindGroup;
  private readonly clouds: BindGroup;
  private readonly faces: BindGroup;
  private panorama: SkyTextures | undefined;
  /** What the map was drawn from: see `skyValues`. */
  private mappedValues: readonly number[] = [];

  constructor(owner: ResourceOwner, pipelines: SkyPipelines, frame: GpuBuffer) {
    const { device } = owner;
    const label = 'sky';

    const noise = owner.own(
      device.createTexture({ label, format: 'rg8unorm', width: CLOUD_NOISE_SIZE, height: CLOUD_NOISE_SIZE }),
    );
    const sampler = owner.own(device.createSampler({ addressModeU: 'repeat', addressModeV: 'repeat' }));
    const faces = {
      buffer: owner.own(device.createBuffer({ label, usage: 'uniform', data: faceBlocks() })),
      size: FACE_BYTES,
    };
    device.writeTexture(noise, cloudNoise());

    this.owner = owner;
    this.pipelines = pipelines;
    this.frame = owner.own(device.createBindGroup({ label, layout: MAP_FRAME_BINDINGS, resources: [frame, frame] }));
    this.clouds = owner.own(device.createBindGroup({ label, layout: CLOUD_BINDINGS, resources: [noise, sampler] }));
    this.faces = owner.own(device.createBindGroup({ label, layout: FACE_BINDINGS, resources: [faces] }));
    this.map = owner.own(
      device.createTexture({
        label: 'sky map',
        format: 'rgba8unorm',
        dimension: 'cube',
        width: MAP_SIZE,
        height: MAP_SIZE,
        mipLevels: MAP_LEVELS,
        renderTarget: true,
      }),
    );
  }

  /** Begins a frame. Returns the cube map that lights it. */
  prepare({ sky }: Environment): Texture {
    this.panorama = sky.panorama?.textures(this.pipelines[2]);
    return this.panorama?.map ?? this.map;
  }

  /** Redraws the cube map if the sky has changed. Drifting clouds do not count. */
  updateMap(environment: Environment): void {
    if (this.panorama) return;

    const values = skyValues(environment);
    if (values.every((value, index) => value === this.mappedValues[index])) return;
    this.mappedValues = values;

    for (let block = 0; block < MAP_LEVELS * FACES.length; block++) {
      const place = { layer: block % FACES.length, mipLevel: Math.floor(block / FACES.length) };
      const pass = this.owner.device.beginPass({
        label: 'sky map',
        color: { texture: this.map, clear: BLACK, ...place },
      });

      pass.setPipeline(this.pipelines[1]);
      pass.setBindGroup(0, this.frame);
      pass.setBindGroup(1, this.clouds);
      pass.setBindGroup(2, this.faces, block * UNIFORM_ALIGNMENT);
      pass.draw(3);
      pass.end();
    }
  }

  /** After the solid surfaces, so that only the pixels they leave are shaded. */
  draw(pass: Pass, hdr: boolean, hasBeams: boolean): void {
    pass.setPipeline(forTarget(this.pipelines[hasBeams ? 3 : 0], hdr));
    pass.setBindGroup(1, this.panorama?.group ?? this.clouds);
    pass.draw(3);
  }
}

/** All that the cube map depends on. */
function skyValues({ sun, sky }: Environment): number[] {
  return [...sun.direction, ...sky.zenith, ...sky.horizon, ...sky.glow, ...sky.ground, sky.cloudCover].map(Math.fround);
}

/** The `Face` block of `shaders/scene/sky-map.wgsl`, for each face of each level. */
function faceBlocks(): Float32Array {
  const blocks = new Float32Array((MAP_LEVELS * FACES.length * UNIFORM_ALIGNMENT) / 4);

  for (let block = 0; block < MAP_LEVELS * FACES.length; block++) {
    const [right, up, forward] = FACES[block % FACES.length];
    const roughness = Math.floor(block / FACES.length) / (MAP_LEVELS - 1);
    blocks.set([...right, roughness, ...up, 0, ...forward], (block * UNIFORM_ALIGNMENT) / 4);
  }
  return blocks;
}
