// Builds the renderer's pipelines and reports progress, for the loading bar.

import type { ColorFormat, Pipeline, PipelineDescriptor, SampleCount } from '../../gpu/device.ts';
import { sceneFormats } from '../post/scene-formats.ts';
import type { ResourceOwner } from '../resource-owner.ts';

/** One pipeline for each of the scene's targets. On a device with no float targets they are the same one. */
export interface ScenePipeline {
  readonly ldr: Pipeline;
  readonly hdr: Pipeline;
}

export type SceneDescriptor = Omit<PipelineDescriptor, 'colorFormat' | 'depth'> & { writesDepth: boolean };

export function forTarget(pipeline: ScenePipeline, hdr: boolean): Pipeline {
  return hdr ? pipeline.hdr : pipeline.ldr;
}

export class PipelineBuilder {
  readonly owner: ResourceOwner;
  readonly hdrSamples: SampleCount;
  readonly #onProgress: ((share: number) => void) | undefined;
  #started = 0;
  #finished = 0;

  /** Progress only rises if all the work is started before any is awaited. */
  constructor(owner: ResourceOwner, hdrSamples: SampleCount, onProgress?: (share: number) => void) {
    this.owner = owner;
    this.hdrSamples = hdrSamples;
    this.#onProgress = onProgress;
  }

  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.#started++;
    const result = await work;
    this.#onProgress?.(++this.#finished / this.#started);
    return result;
  }

  async build(descriptor: PipelineDescriptor): Promise<Pipeline> {
    return this.owner.own(await this.track(this.owner.device.createPipeline(descriptor)));
  }

  async buildForScene(descriptor: SceneDescriptor): Promise<ScenePipeline> {
    const formats = sceneFormats(this.owner.device);

    const [ldr, hdr] = await Promise.all([
      this.buildForTarget(descriptor, formats.ldr),
      formats.hdr && this.buildForTarget({ ...descriptor, samples: this.hdrSamples }, formats.hdr),
    ]);
    return { ldr, hdr: hdr ?? ldr };
  }

  buildForTarget({ writesDepth, ...descriptor }: SceneDescriptor, colorFormat: ColorFormat): Promise<Pipeline> {
    // A run of far pieces may take in near ones that are drawn already. `less` keeps them from being shaded again.
    const compare = writesDepth ? 'less' : 'less-equal';
    const depth = { format: sceneFormats(this.owner.device).depth, write: writesDepth, compare } as const;

    return this.build({ ...descriptor, depth, colorFormat });
  }
}
