// Bakes ambient occlusion into a mesh's corners by casting rays at the mesh itself.

import { type Mesh, mapCorners } from './mesh.ts';
import { add, centerOf, cross, dot, mix, type Point, perpendiculars, repeat, subtract, times } from './vector.ts';

export interface OcclusionOptions {
  /** Only surfaces this near, in metres, block light. */
  reach?: number;
  /** How much darker a wholly enclosed corner is, from 0 to 1. */
  strength?: number;
  /** Counts the plane y = 0 as a floor. */
  floor?: boolean;
}

interface Triangle {
  origin: Point;
  first: Point;
  second: Point;
  min: Point;
  max: Point;
}

const RAYS = 20;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Rays start just off the surface, so that they miss it. */
const LIFT = 0.004;
/** Corners are often buried in a neighbouring part, so rays start this share of the way to the face's centre. */
const INSET = 0.12;
/** Few distinct shades compress well. */
const SHADE_STEPS = 16;

function trianglesOf(mesh: Mesh): Triangle[] {
  return mesh.flatMap(({ corners }) =>
    repeat(corners.length - 2, (index) => {
      const [a, b, c] = [corners[0].position, corners[index + 1].position, corners[index + 2].position];
      const extreme = (pick: typeof Math.min): Point => [
        pick(a[0], b[0], c[0]),
        pick(a[1], b[1], c[1]),
        pick(a[2], b[2], c[2]),
      ];

      return {
        origin: a,
        first: subtract(b, a),
        second: subtract(c, a),
        min: extreme(Math.min),
        max: extreme(Math.max),
      };
    }),
  );
}

/** What Möller and Trumbore's ray test needs to know of a triangle, for every ray that leaves one point. */
interface RayTriangle {
  facing: Point;
  towardsFirst: Point;
  towardsSecond: Point;
  depth: number;
}

/** The triangles within `reach` of `start` that rise above its surface. */
function rayTrianglesFrom(triangles: Triangle[], start: Point, normal: Point, reach: number): RayTriangle[] {
  const [x, y, z] = start;
  const targets: RayTriangle[] = [];

  for (const { origin, first, second, min, max } of triangles) {
    if (y <= min[1] - reach || y >= max[1] + reach || x <= min[0] - reach || x >= max[0] + reach) continue;
    if (z <= min[2] - reach || z >= max[2] + reach) continue;

    const rise = dot(origin, normal) - dot(start, normal) + Math.max(0, dot(first, normal), dot(second, normal));
    if (rise <= 0) continue;

    const offset = subtract(start, origin);
    const towardsSecond = cross(offset, first);
    const depth = dot(second, towardsSecond);
    targets.push({ facing: cross(second, first), towardsFirst: cross(second, offset), towardsSecond, depth });
  }
  return targets;
}

/** A miss is infinitely far. */
function distanceTo(target: RayTriangle, direction: Point): number {
  const determinant = dot(direction, target.facing);
  const u = dot(direction, target.towardsFirst) / determinant;
  if (!(u >= 0 && u <= 1)) return Number.POSITIVE_INFINITY;

  const v = dot(direction, target.towardsSecond) / determinant;
  const distance = target.depth / determinant;

  return v >= 0 && u + v <= 1 && distance > 0 ? distance : Number.POSITIVE_INFINITY;
}

export function bakeOcclusion(mesh: Mesh, { reach = 0.6, strength = 0.7, floor = true }: OcclusionOptions = {}): Mesh {
  const triangles = trianglesOf(mesh);
  // A cosine-weighted spiral over the hemisphere about +Z.
  const spiral = repeat(RAYS, (ray): Point => {
    const radius = Math.sqrt((ray + 0.5) / RAYS);

    return [Math.cos(ray * GOLDEN_ANGLE) * radius, Math.sin(ray * GOLDEN_ANGLE) * radius, Math.sqrt(1 - radius ** 2)];
  });

  return mapCorners(mesh, ({ position, normal, shade }, { corners, paint }) => {
    if (paint.glow > 0) return {};

    const start = add(mix(position, centerOf(corners.map((corner) => corner.position)), INSET), times(normal, LIFT));
    const near = rayTrianglesFrom(triangles, start, normal, reach);
    const [across, along] = perpendiculars(normal);

    let blocked = 0;
    for (const [x, y, z] of spiral) {
      const direction = add(add(times(across, x), times(along, y)), times(normal, z));
      let nearest = floor && direction[1] < 0 ? Math.min(reach, Math.max(start[1], 0) / -direction[1]) : reach;
      for (const target of near) nearest = Math.min(nearest, distanceTo(target, direction));
      blocked += (1 - (nearest / reach) ** 2) / RAYS;
    }

    return { shade: shade * (1 - (strength * Math.round(blocked * SHADE_STEPS)) / SHADE_STEPS) };
  });
}
