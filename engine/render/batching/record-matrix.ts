// The model-to-world matrix of an instance record.

import { mat4 } from 'gl-matrix';
import { RECORD } from '../scene/instance-list.ts';

export function recordMatrix(records: Float32Array, record: number): mat4 {
  const position = record * RECORD.words + RECORD.position;
  const rotation = record * RECORD.words + RECORD.rotation;
  const scale = record * RECORD.words + RECORD.scale;

  return mat4.fromRotationTranslationScale(
    [],
    [records[rotation], records[rotation + 1], records[rotation + 2], records[rotation + 3]],
    [records[position], records[position + 1], records[position + 2]],
    [records[scale], records[scale + 1], records[scale + 2]],
  );
}
