// Stretches a collider along its body's axes.

import { type ReadonlyVec3, Vec3 } from '../math/vector.ts';
import type { Collider } from './shapes.ts';

/** Something that shrinks away keeps this share of its size, since no shape can be empty. */
const LEAST_SCALE = 1e-3;
/** In halves of the size. */
export const BOX_CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z): Vec3 => [x, y, z])));

export function stretch([x, y, z]: ReadonlyVec3, scale: ReadonlyVec3): Vec3 {
  return [x * scale[0], y * scale[1], z * scale[2]];
}

/** Round shapes stay round, with the radius that the larger stretch gives. */
export function scaleCollider(collider: Collider, given: ReadonlyVec3): Collider {
  const scale = given.map((factor) => (Math.abs(factor) < LEAST_SCALE ? LEAST_SCALE : factor)) as Vec3;
  const { rotation = [0, 0, 0, 1] } = collider;
  const position = stretch(collider.position ?? [0, 0, 0], scale);

  const inBody = (point: ReadonlyVec3): Vec3 => stretch(Vec3.rotated(point, rotation), scale);
  const axes = [inBody([1, 0, 0]), inBody([0, 1, 0]), inBody([0, 0, 1])];
  const own = axes.map(Vec3.length) as Vec3;

  function allInBody(points: Float32Array): Float32Array {
    const moved = new Float32Array(points.length);
    for (let at = 0; at + 2 < points.length; at += 3)
      moved.set(inBody([points[at], points[at + 1], points[at + 2]]), at);
    return moved;
  }

  switch (collider.kind) {
    case 'sphere':
      return { kind: 'sphere', radius: collider.radius * Math.max(...own), position };
    case 'capsule':
    case 'cylinder': {
      const radius = collider.radius * Math.max(own[0], own[2]);
      return { kind: collider.kind, radius, height: collider.height * own[1], position, rotation };
    }
    case 'convex':
      return { kind: 'convex', points: allInBody(collider.points), position };
    case 'mesh':
      return { kind: 'mesh', positions: allInBody(collider.positions), indices: collider.indices, position };
    case 'box': {
      const isTurned = rotation[0] !== 0 || rotation[1] !== 0 || rotation[2] !== 0;
      const isEven = scale[0] === scale[1] && scale[1] === scale[2];
      if (!isTurned || isEven) return { kind: 'box', size: stretch(collider.size, own), position, rotation };

      // A turned box that is stretched unevenly is a box no longer.
      const corners = BOX_CORNERS.flatMap((corner) => inBody(Vec3.scaled(stretch(corner, collider.size), 0.5)));
      return { kind: 'convex', points: new Float32Array(corners), position };
    }
  }
}
