// Turns a glTF animation into a clip.

import type { Animation, Node } from '@gltf-transform/core';
import { ModelProblem } from '../limits.ts';
import type { ClipData, TrackData } from '../model-data.ts';
import type { AccessorReader } from './accessor-reader.ts';

const INTERPOLATIONS: Record<string, TrackData['interpolation']> = { STEP: 'step', CUBICSPLINE: 'cubic' };
const VALUE_SIZES: Record<string, number> = { translation: 3, rotation: 4, scale: 3 };

export function convertClip(
  source: Animation,
  nodeIndices: Map<Node, number>,
  morphCountOf: (node: Node) => number,
  reader: AccessorReader,
): ClipData {
  const label = `clip "${source.getName()}"`;
  const tracks: TrackData[] = [];
  let duration = 0;

  for (const channel of source.listChannels()) {
    const input = channel.getSampler()?.getInput();
    const output = channel.getSampler()?.getOutput();
    if (!input || !output) throw new ModelProblem(`a channel of ${label} has no keys. Export the model again.`);

    const times = reader.finiteFloats(input, `a time track of ${label}`);
    duration = Math.max(duration, times[times.length - 1]);

    // Channels that aim at an extension's property, or at morph weights that the node lacks, move nothing.
    const target = channel.getTargetNode();
    const path = channel.getTargetPath();
    const size = target && path === 'weights' ? morphCountOf(target) : VALUE_SIZES[path ?? ''];
    if (!target || !path || !size) continue;

    const interpolation = INTERPOLATIONS[channel.getSampler()?.getInterpolation() ?? ''] ?? 'linear';
    const length = times.length * size * (interpolation === 'cubic' ? 3 : 1);
    const values = reader.finiteFloats(output, `a ${path} track of ${label}`, length).subarray(0, length);

    tracks.push({ node: nodeIndices.get(target) as number, path, interpolation, times, values });
  }
  return { name: source.getName(), duration, tracks };
}
