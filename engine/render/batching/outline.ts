// A few points on the outside of an instance, as it is placed and posed in this frame.

import { mat4 } from 'gl-matrix';
import { MATRIX_FLOATS } from '../../model/model-data.ts';
import { grown } from '../grown.ts';
import { BOX_FLOATS } from '../models/pose-bounds.ts';
import type { ResidentModel } from '../models/resident-models.ts';
import { RECORD } from '../scene/record.ts';
import type { Caster } from './caster-search.ts';
import { paletteOf } from './instance-poses.ts';

/** Towards the faces, edges and corners of a cube. */
const DIRECTIONS = Array.from({ length: 27 }, (_, at) =>
  [1, 3, 9].map((step) => (Math.floor(at / step) % 3) - 1),
).filter((direction) => direction.some(Boolean));

const rigidOutlines = new WeakMap<ResidentModel, Float32Array>();
const placement = new Float32Array(16);
let scratch = new Float32Array(0);

/** The x, y and z of each, from the middle of the caster's sphere. The list is the caller's until the next call. */
export function placeOutline(caster: Caster): Float32Array {
  const { instances, index, model, geometry } = caster;
  const record = instances.floats.subarray(index * RECORD.words);
  const from = [record[0] - caster.x, record[1] - caster.y, record[2] - caster.z];
  const isPosed = geometry.poseVertices !== null;
  const local = isPosed ? posedOutline(geometry.matrixBoxes, paletteOf(instances, index, model)) : rigidOutline(model);

  mat4.fromRotationTranslationScale(placement, record.subarray(RECORD.rotation), from, record.subarray(RECORD.scale));
  scratch = grown(scratch, local.length);

  for (let at = 0; at < local.length; at += 3) {
    const x = local[at];
    const y = local[at + 1];
    const z = local[at + 2];

    for (let axis = 0; axis < 3; axis++) {
      scratch[at + axis] = placement[axis] * x + placement[4 + axis] * y + placement[8 + axis] * z + from[axis];
    }
  }
  return scratch.subarray(0, local.length);
}

/** The corners of each joint's box. */
function posedOutline(boxes: Float32Array, palette: Float32Array): Float32Array {
  let end = 0;
  scratch = grown(scratch, (boxes.length / BOX_FLOATS) * 8 * 3);

  for (let box = 0, matrix = 0; box < boxes.length; box += BOX_FLOATS, matrix += MATRIX_FLOATS) {
    if (boxes[box] > boxes[box + 3]) continue;

    for (let corner = 0; corner < 8; corner++, end += 3) {
      const x = boxes[box + (corner & 1) * 3];
      const y = boxes[box + 1 + ((corner >> 1) & 1) * 3];
      const z = boxes[box + 2 + (corner >> 2) * 3];
      transform(scratch, end, palette, matrix, x, y, z);
    }
  }
  return scratch.subarray(0, end);
}

/** The furthest vertex in each of `DIRECTIONS`, found once for a model. */
function rigidOutline(model: ResidentModel): Float32Array {
  const known = rigidOutlines.get(model);
  if (known) return known;

  const { levels, meshes } = model.entry.data;
  const outline = new Float32Array(DIRECTIONS.length * 3);
  const furthest = DIRECTIONS.map(() => -Infinity);
  const point = new Float32Array(3);

  for (const { mesh, firstMatrix } of levels[0].parts) {
    for (const { positions } of meshes[mesh].primitives) {
      for (let at = 0; at < positions.length; at += 3) {
        transform(
          point,
          0,
          model.restPalette,
          firstMatrix * MATRIX_FLOATS,
          positions[at],
          positions[at + 1],
          positions[at + 2],
        );

        for (let place = 0; place < DIRECTIONS.length; place++) {
          const direction = DIRECTIONS[place];
          const reach = direction[0] * point[0] + direction[1] * point[1] + direction[2] * point[2];
          if (reach <= furthest[place]) continue;

          furthest[place] = reach;
          outline.set(point, place * 3);
        }
      }
    }
  }
  rigidOutlines.set(model, outline);
  return outline;
}

/** Writes a point as the palette's matrix that starts at `matrix` moves it. */
function transform(
  out: Float32Array,
  start: number,
  palette: Float32Array,
  matrix: number,
  x: number,
  y: number,
  z: number,
): void {
  for (let axis = 0, row = matrix; axis < 3; axis++, row += 4) {
    out[start + axis] = palette[row] * x + palette[row + 1] * y + palette[row + 2] * z + palette[row + 3];
  }
}
