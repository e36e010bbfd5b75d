// A model's clips as the shared table that `setClip` plays from.

import { type BakedClips, bakeClips } from '../../model/animation/baked-clips.ts';
import type { ModelData } from '../../model/model-data.ts';
import { type Sphere, sphereAround } from './pose-bounds.ts';

/** Matrices times seconds of clips. This much takes about 20 ms to sample. */
const MOST_BAKED_AT_LOAD = 1000;

export interface CrowdClips {
  clips: BakedClips;
  /** Holds the model in every frame. */
  sphere: Sphere;
}

export function bakeCrowdClips(data: ModelData): CrowdClips {
  const clips = bakeClips(data);
  return { clips, sphere: sphereAround(clips.bounds) };
}

/** A small table is made at load, so that a new kind of enemy causes no hitch. A large one may never be wanted. */
export function bakesAtLoad({ clips, matrixCount }: ModelData): boolean {
  return clips.length > 0 && matrixCount * clips.reduce((sum, clip) => sum + clip.duration, 0) <= MOST_BAKED_AT_LOAD;
}
