// The position, rotation and scale of an instance record.

import type { Quat, Vec3 } from '../../math/vector.ts';
import { RECORD } from '../scene/instance-list.ts';

export function recordTransform(
  records: Float32Array,
  record: number,
): { position: Vec3; rotation: Quat; scale: Vec3 } {
  const position = record * RECORD.words + RECORD.position;
  const rotation = record * RECORD.words + RECORD.rotation;
  const scale = record * RECORD.words + RECORD.scale;

  return {
    position: [records[position], records[position + 1], records[position + 2]],
    rotation: [records[rotation], records[rotation + 1], records[rotation + 2], records[rotation + 3]],
    scale: [records[scale], records[scale + 1], records[scale + 2]],
  };
}
