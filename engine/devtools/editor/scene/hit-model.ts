// Finds where a ray meets the triangles of a placed model.

import type { LevelObject } from '../../../level/object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Bounds, ModelData } from '../../../model/model-data.ts';
import type { BoxTree } from '../../../physics/box-tree.ts';
import { stretch } from '../../../physics/scale-collider.ts';
import type { Ray } from '../../inspect/picking.ts';
import { type ModelSurface, surfacesOf, triangleTree } from './model-surfaces.ts';

export interface ModelHit {
  readonly distance: number;
  /** Of length 1, towards the ray's origin. */
  readonly normal: Vec3;
}

interface Target {
  readonly surface: ModelSurface;
  readonly tree: BoxTree;
}

const TRIANGLES_PER_LEAF = 32;
/** Closes the crack that rounding leaves between two triangles, as a share of their size. */
const OVERLAP = 1e-6;
/** In metres. It gives a flat model's box a thickness. */
const SLACK = 0.001;

const targets = new WeakMap<ModelData, Target[]>();

/** A glow or a shaft of light is not something to click, unless the model is nothing else. */
function targetsOf(model: ModelData): Target[] {
  if (!targets.has(model)) {
    const all = surfacesOf(model);
    const solid = all.filter(({ material }) => !(material.alphaMode === 'blend' && material.unlit));

    targets.set(
      model,
      (solid.length > 0 ? solid : all).map((surface) => ({ surface, tree: triangleTree(surface, TRIANGLES_PER_LEAF) })),
    );
  }
  return targets.get(model) as Target[];
}

/** How far along the ray a box begins: 0 from inside, and Infinity for a miss. */
export function distanceToBox({ origin, direction }: Ray, { min, max }: Bounds): number {
  let enters = 0;
  let leaves = Infinity;

  for (let axis = 0; axis < 3; axis++) {
    const low = (min[axis] - SLACK - origin[axis]) / direction[axis];
    const high = (max[axis] + SLACK - origin[axis]) / direction[axis];

    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  return enters <= leaves ? enters : Infinity;
}

/** Möller and Trumbore's test. A side that is not drawn is not hit, so a camera inside a wall picks what it sees. */
function hitTriangle({ origin, direction }: Ray, surface: ModelSurface, triangle: number): ModelHit | undefined {
  const { positions, primitive, material, mirrored } = surface;
  const corner = (index: number): Vec3 => Vec3.read(Vec3.create(), positions, primitive.indices[triangle * 3 + index]);

  const first = corner(0);
  const side = Vec3.difference(corner(1), first);
  const otherSide = Vec3.difference(corner(2), first);
  const normal = Vec3.crossProduct(side, otherSide);
  const facing = -Vec3.dot(direction, normal);
  if (facing === 0 || (facing < 0 !== mirrored && !material.doubleSided)) return undefined;

  const offset = Vec3.difference(origin, first);
  const across = Vec3.crossProduct(offset, direction);
  const u = Vec3.dot(otherSide, across) / facing;
  const v = -Vec3.dot(side, across) / facing;
  const distance = Vec3.dot(offset, normal) / facing;

  const isInside = u >= -OVERLAP && v >= -OVERLAP && u + v <= 1 + OVERLAP;
  return isInside && distance > 0 ? { distance, normal: Vec3.scaled(normal, Math.sign(facing)) } : undefined;
}

/** The nearest hit that is less than `reach` away. */
export function hitModel(ray: Ray, model: ModelData, object: LevelObject, reach: number): ModelHit | undefined {
  const shrink = object.scale.map((factor) => 1 / factor) as Vec3;
  const toModel = (way: ReadonlyVec3): Vec3 => stretch(Vec3.rotated(way, Quat.inverse(object.rotation)), shrink);

  // The direction is not made a unit again, so distances along it stay the world's.
  const local = { origin: toModel(Vec3.difference(ray.origin, object.at)), direction: toModel(ray.direction) };
  let nearest: ModelHit | undefined;

  for (const { surface, tree } of targetsOf(model)) {
    const leaves = tree.along({ center: local.origin, half: [0, 0, 0] }, local.direction, nearest?.distance ?? reach);

    for (const { leaf, distance } of leaves.sort((a, b) => a.distance - b.distance)) {
      if (nearest && distance > nearest.distance) break;

      for (const triangle of tree.leaves[leaf]) {
        const hit = hitTriangle(local, surface, triangle);
        if (hit && hit.distance < (nearest?.distance ?? reach)) nearest = hit;
      }
    }
  }
  return (
    nearest && { ...nearest, normal: Vec3.normalized(Vec3.rotated(stretch(nearest.normal, shrink), object.rotation)) }
  );
}
