// Turns a prefab's colliders, as the level file gives them, into physics colliders.

import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from 'retake-engine';
import type { Collider, Shape } from 'retake-engine/physics';
import type { LevelCollider, Prefab } from './schema.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;
const LEAST_THICKNESS = 0.02;

/** In halves of the size. */
const BOX_CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z): Vec3 => [x, y, z])));
const RAMP_CORNERS = BOX_CORNERS.filter(([, y, z]) => y < 0 || z < 0);

export interface Triangles {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

export function rotationOf({ turn, pitch, roll }: { turn: number; pitch: number; roll: number }): Quat {
  return Quat.euler(turn * RADIANS_PER_DEGREE, pitch * RADIANS_PER_DEGREE, roll * RADIANS_PER_DEGREE);
}

function stretch([x, y, z]: ReadonlyVec3, scale: ReadonlyVec3): Vec3 {
  return [x * scale[0], y * scale[1], z * scale[2]];
}

function scaledShape(collider: LevelCollider, scale: ReadonlyVec3): Shape & Pick<Collider, 'rotation'> {
  const rotation = rotationOf(collider);
  const stretchAlong = (axis: ReadonlyVec3): number => Vec3.length(stretch(Vec3.rotated(axis, rotation), scale));
  const own: Vec3 = [stretchAlong([1, 0, 0]), stretchAlong([0, 1, 0]), stretchAlong([0, 0, 1])];

  if (collider.shape === 'sphere') return { kind: 'sphere', radius: collider.radius * Math.max(...scale) };
  if (collider.shape === 'cylinder') {
    const radius = collider.radius * Math.max(own[0], own[2]);
    return { kind: 'cylinder', radius, height: collider.height * own[1], rotation };
  }

  // A turned box that is stretched unevenly is a box no longer.
  const isTurned = collider.turn !== 0 || collider.pitch !== 0 || collider.roll !== 0;
  const isSheared = isTurned && (scale[0] !== scale[1] || scale[1] !== scale[2]);
  if (collider.shape === 'box' && !isSheared) return { kind: 'box', size: stretch(collider.size, own), rotation };

  const points = (collider.shape === 'box' ? BOX_CORNERS : RAMP_CORNERS).flatMap((corner) => {
    const local = Vec3.scaled(stretch(corner, collider.size), 0.5);
    return stretch(Vec3.rotated(local, rotation), scale);
  });
  return { kind: 'convex', points: new Float32Array(points) };
}

function generated(kind: Prefab['generateCollider'], model: Triangles, scale: ReadonlyVec3): Collider {
  const positions = model.positions.map((value, index) => value * scale[index % 3]);
  if (kind === 'mesh') return { kind: 'mesh', positions, indices: model.indices };
  if (kind === 'hull') return { kind: 'convex', points: positions };

  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const [index, value] of positions.entries()) {
    low[index % 3] = Math.min(low[index % 3], value);
    high[index % 3] = Math.max(high[index % 3], value);
  }

  const size = high.map((value, axis) => Math.max(LEAST_THICKNESS, value - low[axis])) as Vec3;
  return { kind: 'box', size, position: Vec3.mixed(low, high, 0.5) };
}

/** A prefab's colliders about its own origin. `model` is needed only to generate one. */
export function collidersOf(prefab: Prefab, scale: ReadonlyVec3, model?: Triangles): Collider[] {
  const listed = prefab.colliders.map(
    (each): Collider => ({ ...scaledShape(each, scale), position: stretch(each.at, scale) }),
  );
  return model ? [...listed, generated(prefab.generateCollider, model, scale)] : listed;
}

/** The same collider, about the origin of the world. */
export function placeCollider(collider: Collider, at: ReadonlyVec3, rotation: ReadonlyQuat): Collider {
  return {
    ...collider,
    position: Vec3.sum(at, Vec3.rotated(collider.position ?? Vec3.create(), rotation)),
    rotation: Quat.product(rotation, collider.rotation ?? Quat.create()),
  };
}

/** The radius of a disc about the origin that roughly covers these colliders, seen from above. */
export function footprintOf(colliders: readonly Collider[]): number {
  const halfWidth = (collider: Collider): number => {
    if (collider.kind === 'box') return (collider.size[0] + collider.size[2]) / 4;
    if ('radius' in collider) return collider.radius;

    const points = collider.kind === 'convex' ? collider.points : collider.positions;
    return points.reduce((most, value, index) => (index % 3 === 1 ? most : Math.max(most, Math.abs(value))), 0);
  };

  const offset = ({ position: [x, , z] = [0, 0, 0] }: Collider): number => Math.max(Math.abs(x), Math.abs(z));
  return colliders.reduce((most, collider) => Math.max(most, offset(collider) + halfWidth(collider)), 0);
}
