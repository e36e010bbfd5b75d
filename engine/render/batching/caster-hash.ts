// Tells when what casts into a lamp's shadow map has changed.

import { DETAIL_SHIFT, HAS_POSE, PLAYBACK, PLAYS_CLIP } from '../scene/instance-list.ts';
import { RECORD } from '../scene/record.ts';
import type { Caster } from './caster-search.ts';

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** Changes with any caster's model, place or pose, and not with their order. Some materials change in every `frame`. */
export function hashCasters(casters: readonly Caster[], frame: number): number {
  let sum = 0;

  for (const { instances, index, geometry } of casters) {
    const { floats, playback } = instances;
    const flags = instances.flags[index];
    const pose = flags & HAS_POSE ? instances.poses[index] : undefined;
    const record = index * RECORD.words;
    let hash = mixed(mixed(instances.models[index], flags >> DETAIL_SHIFT), geometry.shadowVaries ? frame : 0);

    hash = mixedList(hash, floats, record + RECORD.position, 3);
    hash = mixedList(hash, floats, record + RECORD.rotation, 7);
    if (flags & PLAYS_CLIP) hash = mixedList(hash, playback, index * PLAYBACK.words, playedWords(playback, index));
    if (pose) hash = mixedList(mixedList(hash, pose.palette), pose.weights);
    sum = (sum + hash) | 0;
  }
  return sum;
}

/** A second clip with no weight may be left over from another instance. */
function playedWords(playback: Float32Array, index: number): number {
  return playback[index * PLAYBACK.words + PLAYBACK.secondWeight] > 0 ? PLAYBACK.words : PLAYBACK.clipWords;
}

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + word;
  return Math.imul(product ^ (product >>> 13), 0x9e3779b1);
}

function mixedList(start: number, list: Float32Array, first = 0, count = list.length): number {
  let hash = start;

  for (let at = first; at < first + count; at++) {
    float[0] = list[at];
    hash = mixed(hash, floatBits[0]);
  }
  return hash;
}
