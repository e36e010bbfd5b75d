// Reads what the game's clips record besides poses.

import { Vec3 } from 'retake-engine';
import { findClip, type ModelData } from 'retake-engine/render';

export interface Gait {
  readonly clip: number;
  readonly seconds: number;
  /** Metres covered in one cycle. */
  readonly stride: number;
  /** The velocity at which its feet keep pace with the ground, in m/s. */
  readonly rightwards: number;
  readonly forwards: number;
}

/** A gait plays on the spot, and moves the empty node `Travel` as far as the body would go. */
export function readGait(model: ModelData, name: string): Gait {
  const clip = findClip(model, name);
  const { tracks, duration } = model.clips[clip];
  const travel = tracks.find(({ node, path }) => model.nodes[node].name === 'Travel' && path === 'translation');
  if (!travel) {
    throw new Error(`Clip "${name}" of "${model.name}" records no stride. Move a node named "Travel" over one cycle.`);
  }

  const end = Vec3.read(Vec3.create(), travel.values, travel.times.length - 1);
  return {
    clip,
    seconds: duration,
    stride: Vec3.length(end),
    rightwards: end[0] / duration,
    forwards: -end[2] / duration,
  };
}

export function hasClip(model: ModelData, name: string): boolean {
  return model.clips.some((clip) => clip.name === name);
}
