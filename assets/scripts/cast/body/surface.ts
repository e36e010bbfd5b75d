// Finds the surface of a set of forms with surface nets, and reduces it to a triangle budget.

import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { type Point, repeat } from '../../kit/vector.ts';
import { combine, DEFAULT_SMOOTHING, type Form } from './forms.ts';

export interface Surface {
  positions: Float32Array;
  indices: Uint32Array;
}

interface Grid {
  origin: number[];
  size: number[];
  /** How far apart in `values` neighbours along each axis lie. */
  strides: number[];
  values: Float32Array;
}

const AXES = [0, 1, 2];
const MARGIN = 0.08;

function sampleGrid(forms: readonly Form[], cell: number): Grid {
  const origin = AXES.map((axis) => Math.min(...forms.map((form) => form.min[axis])) - MARGIN);
  const size = AXES.map((axis) =>
    Math.ceil((Math.max(...forms.map((form) => form.max[axis])) + MARGIN - origin[axis]) / cell),
  );
  const strides = [1, size[0], size[0] * size[1]];
  const values = new Float32Array(size[0] * size[1] * size[2]).fill(1);

  for (const form of forms) {
    const reach = (form.smoothing ?? DEFAULT_SMOOTHING) * 1.5 + cell * 3;
    const first = AXES.map((axis) => Math.max(Math.floor((form.min[axis] - reach - origin[axis]) / cell), 0));
    const end = AXES.map((axis) => Math.min(Math.ceil((form.max[axis] + reach - origin[axis]) / cell), size[axis]));

    for (let z = first[2]; z < end[2]; z++) {
      for (let y = first[1]; y < end[1]; y++) {
        for (let x = first[0]; x < end[0]; x++) {
          const at = x + y * strides[1] + z * strides[2];
          const distance = form.distance(origin[0] + x * cell, origin[1] + y * cell, origin[2] + z * cell);
          values[at] = combine(values[at], distance, form);
        }
      }
    }
  }

  return { origin, size, strides, values };
}

/** A dense closed surface, `swell` metres outside the forms. Each cell that it crosses holds one vertex. */
export function findSurface(forms: readonly Form[], cell: number, swell = 0): Surface {
  const { origin, size, strides, values } = sampleGrid(forms, cell);
  const vertexOfCell = new Map<number, number>();
  const sums: number[][] = [];
  const indices: number[] = [];

  for (let at = 0; at < values.length - strides[2]; at++) {
    for (let axis = 0; axis < 3; axis++) {
      const near = values[at] - swell;
      const far = values[at + strides[axis]] - swell;
      if (near < 0 === far < 0) continue;

      const crossing = AXES.map((each) => origin[each] + (Math.floor(at / strides[each]) % size[each]) * cell);
      crossing[axis] += (near / (near - far)) * cell;

      const [across, along] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const quad = [at, at - across, at - across - along, at - along].map((neighbour) => {
        const vertex = vertexOfCell.get(neighbour) ?? sums.push([0, 0, 0, 0]) - 1;
        vertexOfCell.set(neighbour, vertex);
        sums[vertex] = sums[vertex].map((sum, each) => sum + (crossing[each] ?? 1));

        return vertex;
      });

      const [a, b, c, d] = near < 0 ? quad : quad.reverse();
      indices.push(a, b, c, a, c, d);
    }
  }

  const positions = new Float32Array(sums.flatMap(([x, y, z, count]) => [x / count, y / count, z / count]));
  return { positions, indices: new Uint32Array(indices) };
}

/** At most `budget` triangles. They stay evenly sized, which lets knees and elbows bend. */
export function reduceSurface(surface: Surface, budget: number): Point[][] {
  const [positions, indices] = [surface.positions.slice(), surface.indices.slice()];
  const [count] = MeshoptSimplifier.simplifyWithUpdate(
    indices,
    positions,
    3,
    new Float32Array(),
    0,
    [],
    null,
    Math.floor(budget) * 3,
    1,
    ['RegularizeLight'],
  );
  const pointOf = (vertex: number): Point => [
    positions[vertex * 3],
    positions[vertex * 3 + 1],
    positions[vertex * 3 + 2],
  ];

  return repeat(count / 3, (triangle) => repeat(3, (corner) => pointOf(indices[triangle * 3 + corner])));
}
