// Chooses the side from which a model is pictured, and fits it into the picture.

import { Quat, Vec3 } from '../../../math/vector.ts';
import type { ModelSurface } from './model-surfaces.ts';

const MARGIN = 0.05;
/** From above, and from the side, in radians. */
const PITCH = { upright: 0.42, flat: 1 };
const YAW = 0.6;

/** Looks at whichever of the front and the back has more detail: a sign has only one face, and a house one door. */
function viewOf(surfaces: readonly ModelSurface[]): Quat {
  const areas = { up: 0, front: 0, back: 0, all: 0 };

  for (const { positions, primitive, mirrored } of surfaces) {
    const corner = (index: number): Vec3 => Vec3.read(Vec3.create(), positions, primitive.indices[index]);

    for (let first = 0; first < primitive.indices.length; first += 3) {
      const [a, b, c] = [corner(first), corner(first + (mirrored ? 2 : 1)), corner(first + (mirrored ? 1 : 2))];
      const normal = Vec3.crossProduct(Vec3.difference(b, a), Vec3.difference(c, a));

      areas[normal[2] > 0 ? 'back' : 'front'] += Math.sqrt(Math.abs(normal[2]));
      areas.up += Math.max(normal[1], 0);
      areas.all += Vec3.length(normal);
    }
  }

  const yaw = areas.front > 1.05 * areas.back ? Math.PI + YAW : YAW;
  return Quat.inverse(Quat.euler(yaw, -(areas.up > 0.7 * areas.all ? PITCH.flat : PITCH.upright)));
}

/** Each surface's vertices in pixels from the top left, with Z towards the viewer. What is solid fills the picture. */
export function project(surfaces: readonly ModelSurface[], size: number): Float32Array[] {
  const view = viewOf(surfaces);
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  const point = Vec3.create();

  const hasSolid = surfaces.some(({ material }) => material.alphaMode !== 'blend');

  const turned = surfaces.map(({ positions, primitive, material }) => {
    const out = new Float32Array(positions.length);

    for (const vertex of primitive.indices) {
      Vec3.write(out, vertex, Vec3.transformQuat(point, Vec3.read(point, positions, vertex), view));
      if (hasSolid && material.alphaMode === 'blend') continue;

      for (let axis = 0; axis < 2; axis++) {
        low[axis] = Math.min(low[axis], point[axis]);
        high[axis] = Math.max(high[axis], point[axis]);
      }
    }
    return out;
  });

  const zoom = (size * (1 - 2 * MARGIN)) / Math.max(high[0] - low[0], high[1] - low[1]);
  for (const points of turned) {
    for (let at = 0; at < points.length; at += 3) {
      points[at] = size / 2 + (points[at] - (low[0] + high[0]) / 2) * zoom;
      points[at + 1] = size / 2 - (points[at + 1] - (low[1] + high[1]) / 2) * zoom;
      points[at + 2] *= zoom;
    }
  }
  return turned;
}
