// Every clip of a model as a table of matrix palettes, so that a crowd is posed by one number for each character.

import { emptyBounds, growByBoxes, matrixBoxes } from '../bounds.ts';
import { type Bounds, MATRIX_FLOATS, type ModelData } from '../model-data.ts';
import { computeNodeMatrices, computePalette, copyPose, createPose } from '../pose.ts';
import { sampleClip } from './sample-clip.ts';

const FRAMES_PER_SECOND = 30;
/** About 16 MB. A model whose clips need more is baked at a lower rate. */
const MOST_MATRICES = 340_000;

export interface BakedClip {
  firstFrame: number;
  /** Evenly spaced, the first at time zero and the last at `duration`. */
  frameCount: number;
  duration: number;
}

export interface BakedClips {
  /** `frameCount` palettes of the model's `matrixCount` matrices. The last one is the rest pose. */
  palettes: Float32Array;
  frameCount: number;
  /** In the order of the model's clips. */
  clips: BakedClip[];
  /** Holds the model in every frame. */
  bounds: Bounds;
}

export function bakeClips(model: ModelData): BakedClips {
  const totalSeconds = model.clips.reduce((sum, clip) => sum + clip.duration, 0);
  const rate = Math.min(FRAMES_PER_SECOND, MOST_MATRICES / model.matrixCount / totalSeconds);

  let frameCount = 0;
  const clips = model.clips.map(({ duration }): BakedClip => {
    const firstFrame = frameCount;
    frameCount += Math.max(1, Math.round(duration * rate)) + 1;
    return { firstFrame, frameCount: frameCount - firstFrame, duration };
  });

  const paletteFloats = model.matrixCount * MATRIX_FLOATS;
  const palettes = new Float32Array((frameCount + 1) * paletteFloats);
  const nodeMatrices = new Float32Array(model.nodes.length * MATRIX_FLOATS);
  const rest = createPose(model);
  const pose = createPose(model);
  const boxes = matrixBoxes(model);
  const bounds = emptyBounds();

  const store = (frame: number): void => {
    computeNodeMatrices(model, pose, nodeMatrices);
    computePalette(model, nodeMatrices, palettes, frame * paletteFloats);
    growByBoxes(bounds, boxes, palettes, frame * paletteFloats);
  };

  store(frameCount);
  for (const [index, clip] of clips.entries()) {
    copyPose(pose, rest);

    for (let frame = 0; frame < clip.frameCount; frame++) {
      sampleClip(model, model.clips[index], (frame / (clip.frameCount - 1)) * clip.duration, pose);
      store(clip.firstFrame + frame);
    }
  }
  return { palettes, frameCount: frameCount + 1, clips, bounds: boxes.size > 0 ? bounds : model.bounds };
}

/** A fractional frame `f`: the pose is between palettes `floor(f)` and `floor(f) + 1`, which always exists. */
export function bakedFrame(baked: BakedClips, clip: number, seconds: number, loop: boolean): number {
  const { firstFrame, frameCount, duration } = baked.clips[clip];
  const cycles = duration > 0 ? seconds / duration : 0;
  const phase = loop ? cycles - Math.floor(cycles) : Math.min(Math.max(cycles, 0), 1);

  return firstFrame + phase * (frameCount - 1);
}
