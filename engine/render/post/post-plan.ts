// Lays out the targets and passes that one combination of settings and size needs. Frames then only replay it.

import type {
  BindGroup,
  Device,
  GpuBuffer,
  PassDescriptor,
  Pipeline,
  Resource,
  SampleCount,
  Sampler,
  Texture,
  TextureFormat,
} from '../../gpu/device.ts';
import type { EdgeFilter } from '../tiers.ts';
import { OCCLUSION_FORMAT, type PostPipeline, type PostPipelines } from './post-pipelines.ts';
import { sceneFormats } from './scene-formats.ts';

/** The scene's side over that of the first level of bloom. */
const FIRST_BLOOM_STEP = 4;
/** The height of the last level, so that the glow covers the same share of the screen at any resolution. */
const WIDEST_BLOOM_HEIGHT = 17;
const BLACK = [0, 0, 0, 1] as const;

export interface PostSettings {
  /** The scene's size as a share of the screen's, per side, up to 1. */
  readonly renderScale: number;
  /** Ignored where the GPU cannot draw to floats. */
  readonly hdr: boolean;
  /** Needs `hdr`. */
  readonly bloom: boolean;
  readonly ambientOcclusion: boolean;
  readonly antialias: EdgeFilter;
}

/** Where the finished picture goes: the device's screen, or textures that stand in for it. */
export type PostOutput = Pick<Device, 'screen' | 'screenDepth'>;

export interface SceneTarget {
  /** The screen itself when there is nothing to do afterwards. Resolve it, and the depth, before anything reads them. */
  readonly color: Texture;
  readonly depth: Texture;
  readonly hdr: boolean;
  /** Whether `occlude` has work to do, for which the scene's pass must end and leave its depth. */
  readonly occludes: boolean;
  /** Whether a pass after the whole scene reads the depth. */
  readonly keepDepth: boolean;
}

export interface PostStep {
  readonly pass: PassDescriptor;
  readonly pipeline: Pipeline;
  readonly group: BindGroup;
}

/** What holds for all of a renderer's views. */
export interface PostOptions {
  /** With false, no tier smooths its edges. */
  readonly antialias: boolean;
  readonly hdrSamples: SampleCount;
  /** The player's, which multiplies the grade's. */
  brightness: number;
}

export interface PostResources {
  readonly device: Device;
  readonly pipelines: PostPipelines;
  readonly uniforms: GpuBuffer;
  readonly bilinear: Sampler;
  /** Bound as the source of a pass that reads only depth. */
  readonly blank: Texture;
  readonly options: PostOptions;
}

/** A full-screen pass that reads the image of the pass before it. */
interface ImagePass {
  readonly label: string;
  readonly pipeline: PostPipeline;
  readonly size: Texture;
  readonly extra?: Texture;
}

function scaledSize(size: number, renderScale: number): number {
  return Math.max(1, Math.round(size * Math.min(renderScale, 1)));
}

export class PostPlan {
  readonly target: SceneTarget;
  /** Run between the opaque and the transparent scene. */
  readonly occlusionSteps: PostStep[] = [];
  /** The last of those, for a multisampled scene. It is drawn in the scene's pass, which loads the samples anyway. */
  readonly occlusionInScene: PostStep | undefined;
  readonly finishSteps: PostStep[] = [];

  readonly #shared: PostResources;
  readonly #owned: Resource[] = [];

  constructor(
    shared: PostResources,
    settings: PostSettings,
    userPasses: readonly PostPipeline[],
    output: PostOutput,
    grades: boolean,
  ) {
    const { device, pipelines } = shared;
    const { screen, screenDepth } = output;
    const formats = sceneFormats(device);
    const width = scaledSize(screen.width, settings.renderScale);
    const height = scaledSize(screen.height, settings.renderScale);
    const hdr = settings.hdr ? pipelines.hdr : null;
    const scaled = width !== screen.width || height !== screen.height;
    const antialias = shared.options.antialias ? settings.antialias : 'none';
    const filters = antialias !== 'none' || scaled || (grades && !hdr);
    this.#shared = shared;

    const occludes = settings.ambientOcclusion;
    const keepDepth = userPasses.length > 0;
    if (screenDepth && !hdr && !filters && !occludes && !keepDepth) {
      this.target = { color: screen, depth: screenDepth, hdr: false, occludes, keepDepth };
      return;
    }

    const samples = hdr ? shared.options.hdrSamples : 1;
    const color = this.#createTarget('scene', (hdr && formats.hdr) || formats.ldr, width, height, samples);
    const depth = this.#createTarget('scene depth', formats.depth, width, height, samples);
    this.target = { color, depth, hdr: hdr !== null, occludes, keepDepth };
    if (occludes) this.#planOcclusion((hdr ?? pipelines.ldr).applyOcclusion);
    if (samples > 1) this.occlusionInScene = this.occlusionSteps.pop();

    const imagePasses: ImagePass[] = [];
    if (hdr) {
      const glow = settings.bloom ? this.#planBloom(hdr) : undefined;
      imagePasses.push({
        label: 'tone map',
        pipeline: glow ? hdr.toneMapWithBloom : hdr.toneMap,
        size: color,
        extra: glow,
      });
    }
    if (antialias !== 'none') {
      const sameSize = antialias === 'quick' ? pipelines.ldr.quickAntialias : pipelines.ldr.antialias;
      const pipeline = scaled ? pipelines.ldr.antialiasAndUpscale : sameSize;
      imagePasses.push({ label: 'anti-aliasing', pipeline, size: screen });
    } else if (filters) {
      imagePasses.push({ label: scaled ? 'upscale' : 'grade', pipeline: pipelines.ldr.upscale, size: screen });
    }
    for (const pipeline of userPasses)
      imagePasses.push({ label: pipeline.pipeline.label, pipeline, size: screen, extra: depth });
    // At the same size, the upscaling filter copies.
    if (imagePasses.length === 0) imagePasses.push({ label: 'copy', pipeline: pipelines.ldr.upscale, size: screen });
    this.#chainImagePasses(imagePasses, formats.ldr, screen);
  }

  release(): void {
    for (const resource of this.#owned) this.#shared.device.release(resource);
  }

  #planOcclusion(apply: PostPipeline): void {
    const { blank, pipelines } = this.#shared;
    const { color, depth } = this.target;
    const label = 'ambient occlusion';
    const [measured, blurred] = ['measured', 'blurred'].map((name) =>
      this.#createTarget(`${name} occlusion`, OCCLUSION_FORMAT, halved(color.width), halved(color.height)),
    );

    this.occlusionSteps.push(
      this.#createStep(label, pipelines.ldr.measureOcclusion, measured, blank, depth),
      this.#createStep(label, pipelines.ldr.blurOcclusion, blurred, measured),
      this.#createStep(label, apply, color, blurred, depth),
    );
  }

  /** Returns the finished glow. */
  #planBloom({ bloomExtract, bloomDown, bloomUp }: NonNullable<PostPipelines['hdr']>): Texture {
    const scene = this.target.color;
    const step = Math.sqrt(Math.max(1, scene.height / FIRST_BLOOM_STEP / WIDEST_BLOOM_HEIGHT));

    const draw = (pipeline: PostPipeline, level: number, source: Texture, wider?: Texture): Texture => {
      const shrunk = (size: number): number => Math.ceil(size / (FIRST_BLOOM_STEP * step ** level));
      const output = this.#createTarget('bloom', scene.format, shrunk(scene.width), shrunk(scene.height));

      this.finishSteps.push(this.#createStep('bloom', pipeline, output, source, wider));
      return output;
    };

    const narrow = draw(bloomExtract, 0, scene);
    const middle = draw(bloomDown, 1, narrow);
    const wide = draw(bloomDown, 2, middle);
    return draw(bloomUp, 0, narrow, draw(bloomUp, 1, middle, wide));
  }

  /** Chains the passes from the scene to the screen, using again any target that is no longer needed. */
  #chainImagePasses(imagePasses: readonly ImagePass[], format: TextureFormat, screen: Texture): void {
    const reusable: Texture[] = [];
    let source = this.target.color;

    for (const [index, { label, pipeline, size, extra }] of imagePasses.entries()) {
      const fits = (other: Texture): boolean =>
        other !== source && other.format === format && other.width === size.width && other.height === size.height;
      const output =
        index === imagePasses.length - 1
          ? screen
          : (reusable.find(fits) ?? this.#createTarget(label, format, size.width, size.height));

      this.finishSteps.push(this.#createStep(label, pipeline, output, source, extra));
      reusable.push(source);
      source = output;
    }
  }

  #createStep(label: string, post: PostPipeline, output: Texture, source: Texture, extra?: Texture): PostStep {
    const { device, uniforms, bilinear } = this.#shared;
    const resources = extra ? [uniforms, source, bilinear, extra] : [uniforms, source, bilinear];
    const group = device.createBindGroup({ label, layout: post.layout, resources });
    this.#owned.push(group);

    const pass = { label, color: { texture: output, clear: post.blends ? undefined : BLACK } };
    return { pass, pipeline: post.pipeline, group };
  }

  #createTarget(label: string, format: TextureFormat, width: number, height: number, samples?: SampleCount): Texture {
    const texture = this.#shared.device.createTexture({ label, format, width, height, samples, renderTarget: true });
    this.#owned.push(texture);
    return texture;
  }
}

function halved(size: number): number {
  return Math.ceil(size / 2);
}
