// Groups triangles by the plane that they lie in, to tell walls and floors from clutter.

import { Vec3 } from '../../math/vector.ts';
import type { Triangles } from './gather-triangles.ts';

/** Square metres of one object in one plane. */
const LARGE_AREA = 2.5;
const NORMAL_STEPS = 1000;
const STEPS_PER_METRE = 200;
/** Metres by which a wall's plane lies inside it, so that the floor at its foot is in front. More shows on pillars. */
const INSET = 0.006;

export interface Plane {
  readonly normal: Vec3;
  /** `dot(normal, point)` for a point on it. */
  readonly offset: number;
}

export interface FlatSurface extends Plane {
  readonly isTwoSided: boolean;
  area: number;
}

export function isLarge({ area }: FlatSurface): boolean {
  return area > LARGE_AREA;
}

/** How far the point is in front of the plane. */
export function heightOver({ normal, offset }: Plane, point: ArrayLike<number>): number {
  return Vec3.dot(normal, point) - offset;
}

export function insetPlane({ normal, offset, isTwoSided }: FlatSurface): Plane {
  return { normal, offset: isTwoSided ? offset : offset - INSET };
}

export function flipped({ normal, offset }: Plane): Plane {
  return { normal: Vec3.scaled(normal, -1), offset: -offset };
}

/** By triangle. Those of one object in one plane have the same. */
export function flatSurfaces(triangles: Triangles): FlatSurface[] {
  const ofObject = new Map<string, FlatSurface>();

  return Array.from({ length: triangles.count }, (_, triangle) => {
    if (triangles.objects[triangle] !== triangles.objects[triangle - 1]) ofObject.clear();

    const normal = Vec3.read(Vec3.create(), triangles.normals, triangle);
    const offset = Vec3.dot(normal, Vec3.read(Vec3.create(), triangles.corners, triangle * 3));
    const key = [...Vec3.scaled(normal, NORMAL_STEPS), offset * STEPS_PER_METRE].map(Math.round).join();
    const surface = ofObject.get(key) ?? { normal, offset, isTwoSided: triangles.isTwoSided[triangle] > 0, area: 0 };

    surface.area += triangles.areas[triangle];
    ofObject.set(key, surface);
    return surface;
  });
}
