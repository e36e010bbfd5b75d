// Where a falling character can go when it lies against several faces at once.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';

/** Sweeps give normals that are a little out, so a way may lead this far into a face and still be open. */
const GRAZING = 0.05;

/** The unit vector down the line in which two faces meet, or zero if that is too flat to slide down. */
export function downCrease(first: ReadonlyVec3, second: ReadonlyVec3, flatEnough: number): Vec3 {
  const along = Vec3.normalized(Vec3.crossProduct(first, second));
  return Vec3.lengthXZ(along) < flatEnough ? Vec3.scaled(along, -Math.sign(along[1])) : Vec3.create();
}

/** Whether faces with these normals hold a character up: none of them, and no crease, offers a steep way down. */
export function holdUp(normals: readonly ReadonlyVec3[], flatEnough: number): boolean {
  const downFaces = normals.map((normal) => downCrease(normal, [-normal[2], 0, normal[0]], flatEnough));
  const downCreases = normals.flatMap((first) => normals.map((second) => downCrease(first, second, flatEnough)));
  const isOpen = (way: Vec3): boolean => way[1] < 0 && normals.every((normal) => Vec3.dot(way, normal) > -GRAZING);

  return normals.length > 0 && ![...downFaces, ...downCreases].some(isOpen);
}
