// Builds the renderer's pipelines and counts them off, for the loading bar.

import type { Pipeline, PipelineDescriptor } from '../../gpu/device.ts';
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
  private readonly onProgress: ((share: number) => void) | undefined;
  private started = 0;
  private finished = 0;

  /** Progress only rises if all the work is started before any is awaited. */
  constructor(owner: ResourceOwner, onProgress?: (share: number) => void) {
    this.owner = owner;
    this.onProgress = onProgress;
  }

  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.started++;
    const result = await work;
    this.onProgress?.(++this.finished / this.started);
    return result;
  }

  async build(descriptor: PipelineDescriptor): Promise<Pipeline> {
    return this.owner.own(await this.track(this.owner.device.createPipeline(descriptor)));
  }

  async buildForScene({ writesDepth, ...descriptor }: SceneDescriptor): Promise<ScenePipeline> {
    const formats = sceneFormats(this.owner.device);
    const depth = { format: formats.depth, write: writesDepth, compare: 'less-equal' } as const;

    const [ldr, hdr] = await Promise.all([
      this.build({ ...descriptor, depth, colorFormat: formats.ldr }),
      formats.hdr && this.build({ ...descriptor, depth, colorFormat: formats.hdr }),
    ]);
    return { ldr, hdr: hdr ?? ldr };
  }
}
