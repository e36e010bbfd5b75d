// Samples a clip into a pose, with step, linear and cubic keys. Allocates nothing.

import type { ClipData, ModelData, Pose, TrackData } from '../model-data.ts';

/** Above this cosine two rotations are so close that a straight line between them is the arc. */
const NEARLY_PARALLEL = 0.9995;
/** Carries the time to each track within one call. As an argument, V8 would allocate a box for it every time. */
const SECONDS = new Float64Array(1);

/**
 * Overwrites what `clip` animates and leaves the rest of `pose` alone. Times outside the keys hold the nearest one.
 * Nodes that are zero in `mask` are skipped.
 */
export function sampleClip(model: ModelData, clip: ClipData, seconds: number, pose: Pose, mask?: Uint8Array): void {
  const { tracks } = clip;
  SECONDS[0] = seconds;

  for (let index = 0; index < tracks.length; index++) {
    const track = tracks[index];
    const { node, path } = track;
    if (mask !== undefined && mask[node] === 0) continue;

    if (path === 'rotation') sampleTrack(track, pose.rotations, node * 4);
    else if (path === 'translation') sampleTrack(track, pose.translations, node * 3);
    else if (path === 'scale') sampleTrack(track, pose.scales, node * 3);
    else sampleTrack(track, pose.weights, model.nodes[node].firstWeight);
  }
}

// The interpolations share one function so that no fraction is passed, and boxed, between them.
function sampleTrack(track: TrackData, out: Float32Array, at: number): void {
  const seconds = SECONDS[0];
  const { times, values, interpolation } = track;
  const stride = (values.length / times.length) | 0;
  const size = interpolation === 'cubic' ? (stride / 3) | 0 : stride;

  const key = keyAtOrBefore(times, seconds);
  const from = key * stride + (interpolation === 'cubic' ? size : 0);
  const to = from + stride;

  if (interpolation === 'step' || key === times.length - 1 || seconds <= times[key]) {
    for (let part = 0; part < size; part++) out[at + part] = values[from + part];
  } else {
    const span = times[key + 1] - times[key];
    const fraction = (seconds - times[key]) / span;
    const rest = 1 - fraction;
    let fromShare = rest;
    let toShare = fraction;

    if (interpolation === 'cubic') {
      toShare = fraction * fraction * (3 - 2 * fraction);
      fromShare = 1 - toShare;
    } else if (track.path === 'rotation') {
      let cosine = 0;
      for (let part = 0; part < 4; part++) cosine += values[from + part] * values[to + part];

      if (Math.abs(cosine) < NEARLY_PARALLEL) {
        const angle = Math.acos(Math.abs(cosine));
        fromShare = Math.sin(rest * angle);
        toShare = Math.sin(fraction * angle);
      }
      if (cosine < 0) toShare = -toShare;
    }

    for (let part = 0; part < size; part++) {
      let value = values[from + part] * fromShare + values[to + part] * toShare;
      if (interpolation === 'cubic') {
        value += span * fraction * rest * (rest * values[from + size + part] - fraction * values[to - size + part]);
      }
      out[at + part] = value;
    }
  }

  if (track.path === 'rotation') normalizeRotation(out, at);
}

function keyAtOrBefore(times: Float32Array, seconds: number): number {
  let low = 0;
  let high = times.length - 1;

  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= seconds) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A quaternion of no length becomes the identity. */
export function normalizeRotation(rotations: Float32Array, at: number): void {
  let squared = 0;
  for (let part = at; part < at + 4; part++) squared += rotations[part] * rotations[part];

  if (squared === 0) {
    rotations[at + 3] = 1;
    return;
  }

  const scale = 1 / Math.sqrt(squared);
  for (let part = at; part < at + 4; part++) rotations[part] *= scale;
}
