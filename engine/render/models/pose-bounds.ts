// Bounding spheres, for a model at rest and in any pose.

import { type Bounds, MATRIX_FLOATS } from '../../model/model-data.ts';
import type { VertexRun } from './pack-vertices.ts';

/** Centre, then radius. */
export type Sphere = Float32Array;

export const BOX_FLOATS = 6;

export function sphereAround({ min, max }: Bounds): Sphere {
  const radius = Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]) / 2;
  return new Float32Array([...min.map((low, axis) => (low + max[axis]) / 2), radius]);
}

/** For each palette matrix, the lowest and highest corner of the vertices it moves, with morphs from 0 to 1. */
export function matrixBoxes(runs: readonly VertexRun[], matrixCount: number): Float32Array {
  const boxes = Float32Array.from({ length: matrixCount * BOX_FLOATS }, (_, at) => (at % 6 < 3 ? Infinity : -Infinity));

  for (const { primitive, firstMatrix, skinned } of runs) {
    const { positions, joints, weights, morphTargets } = primitive;
    const influences = skinned && joints && weights ? 4 : 1;

    for (let element = 0; element < positions.length; element++) {
      const vertex = Math.floor(element / 3);
      let low = positions[element];
      let high = low;

      for (const target of morphTargets) {
        low += Math.min(target.positions[element], 0);
        high += Math.max(target.positions[element], 0);
      }

      for (let at = vertex * 4; at < vertex * 4 + influences; at++) {
        if (influences > 1 && weights?.[at] === 0) continue;

        const start = (firstMatrix + (influences > 1 && joints ? joints[at] : 0)) * BOX_FLOATS + (element % 3);
        boxes[start] = Math.min(boxes[start], low);
        boxes[start + 3] = Math.max(boxes[start + 3], high);
      }
    }
  }
  return boxes;
}

/** The sphere that holds every box of `matrixBoxes` once `palette` has moved it. */
export function sphereAroundPose(boxes: Float32Array, palette: Float32Array): Sphere {
  const sphere = new Float32Array(4);
  let radiusSquared = 0;

  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;

    for (let box = 0, row = axis * 4; box < boxes.length; box += BOX_FLOATS, row += MATRIX_FLOATS) {
      if (boxes[box] > boxes[box + 3]) continue;

      let boxLow = palette[row + 3];
      let boxHigh = boxLow;
      for (let column = 0; column < 3; column++) {
        const fromLow = palette[row + column] * boxes[box + column];
        const fromHigh = palette[row + column] * boxes[box + 3 + column];
        boxLow += Math.min(fromLow, fromHigh);
        boxHigh += Math.max(fromLow, fromHigh);
      }
      low = Math.min(low, boxLow);
      high = Math.max(high, boxHigh);
    }

    sphere[axis] = (low + high) / 2;
    radiusSquared += ((high - low) * (high - low)) / 4;
  }

  sphere[3] = Math.sqrt(radiusSquared);
  return sphere;
}
