// Turns a prefab's colliders, as a level gives them, into physics colliders.

import { Quat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { ModelTriangles } from '../../model/triangles.ts';
import { boundsOfPoints } from '../../physics/bounds.ts';
import { BOX_CORNERS, scaleCollider, stretch } from '../../physics/scale-collider.ts';
import type { Collider } from '../../physics/shapes.ts';
import type { LevelObject, Prefab, PrefabCollider } from '../object.ts';
import { rotationOf } from '../reading/make-object.ts';

const LEAST_THICKNESS = 0.02;
const RAMP_CORNERS = BOX_CORNERS.filter(([, y, z]) => y < 0 || z < 0);

/** The triangles of each prefab that has a `generateCollider`, by its name. */
export type PrefabTriangles = ReadonlyMap<string, ModelTriangles>;

function listed(collider: PrefabCollider, scale: ReadonlyVec3): Collider {
  const { at: position = [0, 0, 0] } = collider;
  const rotation = rotationOf(collider);

  if (collider.shape === 'sphere') return scaleCollider({ kind: 'sphere', radius: collider.radius, position }, scale);
  if (collider.shape === 'cylinder') {
    const { radius, height } = collider;
    return scaleCollider({ kind: 'cylinder', radius, height, position, rotation }, scale);
  }
  if (collider.shape === 'box') return scaleCollider({ kind: 'box', size: collider.size, position, rotation }, scale);

  const points = RAMP_CORNERS.flatMap((corner) =>
    stretch(Vec3.rotated(Vec3.scaled(stretch(corner, collider.size), 0.5), rotation), scale),
  );
  return { kind: 'convex', points: new Float32Array(points), position: stretch(position, scale) };
}

function generated(kind: Prefab['generateCollider'], model: ModelTriangles, scale: ReadonlyVec3): Collider {
  const positions = model.positions.map((value, index) => value * scale[index % 3]);
  if (kind === 'mesh') return { kind: 'mesh', positions, indices: model.indices };
  if (kind === 'hull') return { kind: 'convex', points: positions };

  const { center, half } = boundsOfPoints(positions);
  return { kind: 'box', size: half.map((side) => Math.max(LEAST_THICKNESS, 2 * side)) as Vec3, position: center };
}

/** An object's colliders, about its own origin. */
export function collidersOf({ prefab, scale }: LevelObject, triangles: PrefabTriangles): Collider[] {
  if (prefab.solids) return prefab.solids.map((solid) => generated(solid.kind, solid, scale));

  const colliders = (prefab.colliders ?? []).map((collider) => listed(collider, scale));
  const model = prefab.generateCollider && triangles.get(prefab.name);

  return model ? [...colliders, generated(prefab.generateCollider, model, scale)] : colliders;
}

/** An object's colliders, about the origin of the world. */
export function placedCollidersOf(object: LevelObject, triangles: PrefabTriangles): Collider[] {
  return collidersOf(object, triangles).map((collider) => ({
    ...collider,
    position: Vec3.sum(object.at, Vec3.rotated(collider.position ?? Vec3.create(), object.rotation)),
    rotation: Quat.product(object.rotation, collider.rotation ?? Quat.create()),
  }));
}
