// Tells each posed instance where its matrices and morph weights are in the pose store.

import { bakedFrame } from '../../model/animation/baked-clips.ts';
import { MATRIX_FLOATS, type ModelData } from '../../model/model-data.ts';
import { bakeCrowdClips, type CrowdClips } from '../models/crowd-clips.ts';
import { type Sphere, sphereAroundPose } from '../models/pose-bounds.ts';
import type { PoseStore } from '../models/pose-store.ts';
import type { ResidentModel } from '../models/resident-models.ts';
import type { Geometry } from '../models/upload-geometry.ts';
import { HAS_POSE, type InstanceList, PLAYBACK, PLAYS_CLIP } from '../scene/instance-list.ts';
import { RECORD } from '../scene/record.ts';

/** The sphere around a posed instance, in model space. */
export function posedSphere(instances: InstanceList, index: number, model: ResidentModel, geometry: Geometry): Sphere {
  const flags = instances.flags[index];
  const pose = instances.poses[index];

  if (flags & PLAYS_CLIP) return bakedOf(model).sphere;
  if (!(flags & HAS_POSE) || !pose) return model.sphere;

  if (pose.palette.length !== model.restPalette.length) {
    throw new Error(`An instance of "${model.entry.data.name}" has the pose of another model. Give it one of its own.`);
  }
  return sphereAroundPose(geometry.matrixBoxes, pose.palette);
}

/** For an instance at rest or playing a clip. */
export function linkSharedPose(instances: InstanceList, index: number, model: ResidentModel, store: PoseStore): void {
  const { floats, playback } = instances;
  const { data } = model.entry;
  const record = index * RECORD.words;

  floats[record + RECORD.morphWeights] = data.restWeights.length > 0 ? store.keep(data.restWeights) : 0;
  floats[record + RECORD.secondPoseWeight] = 0;

  if (!(instances.flags[index] & PLAYS_CLIP)) {
    floats[record + RECORD.pose] = store.keep(model.restPalette);
    return;
  }

  const baked = bakedOf(model);
  const firstSlot = store.keep(baked.clips.palettes);
  const start = index * PLAYBACK.words;
  const frame = frameAt(baked, data, playback, start);
  const fade = Math.min(playback[start + PLAYBACK.secondWeight], 1);

  // The shader mixes two poses: neighbouring frames of one clip, or in a cross-fade the nearest frame of each.
  const first = fade > 0 ? Math.round(frame) : Math.floor(frame);
  const second = fade > 0 ? Math.round(frameAt(baked, data, playback, start + PLAYBACK.clipWords)) : first + 1;

  floats[record + RECORD.pose] = firstSlot + first * data.matrixCount;
  floats[record + RECORD.secondPose] = firstSlot + second * data.matrixCount;
  floats[record + RECORD.secondPoseWeight] = fade > 0 ? fade : frame - first;
}

/** For an instance with a pose of its own. */
export function linkOwnPose(instances: InstanceList, index: number, store: PoseStore): void {
  const pose = instances.poses[index];
  if (!pose) return;

  const record = index * RECORD.words;
  instances.floats[record + RECORD.pose] = store.push(pose.palette);
  instances.floats[record + RECORD.morphWeights] = store.push(pose.weights);
  instances.floats[record + RECORD.secondPoseWeight] = 0;
}

/** The matrices that an instance is posed with. For clips, those of the nearest frame of the one that weighs more. */
export function paletteOf(instances: InstanceList, index: number, model: ResidentModel): Float32Array {
  const { flags, playback, poses } = instances;
  if (!(flags[index] & PLAYS_CLIP)) return (flags[index] & HAS_POSE && poses[index]?.palette) || model.restPalette;

  const { data } = model.entry;
  const baked = bakedOf(model);
  const start = index * PLAYBACK.words;
  const clip = playback[start + PLAYBACK.secondWeight] > 0.5 ? start + PLAYBACK.clipWords : start;

  return baked.clips.palettes.subarray(
    Math.round(frameAt(baked, data, playback, clip)) * data.matrixCount * MATRIX_FLOATS,
  );
}

function bakedOf(model: ResidentModel): CrowdClips {
  model.baked ??= bakeCrowdClips(model.entry.data);
  return model.baked;
}

function frameAt(baked: CrowdClips, data: ModelData, playback: Float32Array, start: number): number {
  const clip = playback[start + PLAYBACK.clip];
  if (!data.clips[clip]) throw unknownClip(data, clip);

  return bakedFrame(baked.clips, clip, playback[start + PLAYBACK.seconds], playback[start + PLAYBACK.loop] > 0);
}

function unknownClip(data: ModelData, clip: number): Error {
  const choices = data.clips.map(({ name }, number) => `${number} (${name})`).join(', ') || 'none';
  return new Error(`"${data.name}" has no clip number ${clip}. Its clips are: ${choices}.`);
}
