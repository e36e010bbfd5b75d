// A mesh as a list of painted convex faces, and the operations that make new meshes from old ones.

import { mat3, mat4, quat, vec3 } from 'gl-matrix';
import type { Paint } from './palette.ts';
import { add, cross, DEGREE, dot, normalize, type Point, subtract } from './vector.ts';

export interface Corner {
  readonly position: Point;
  readonly normal: Point;
  /** Multiplies the paint: one in the open, less where light is blocked. */
  readonly shade: number;
  /** For skinned meshes: up to four joint names with their weights. */
  readonly joints?: Readonly<Record<string, number>>;
}

export interface Face {
  /** Counter-clockwise from the front. */
  readonly corners: readonly Corner[];
  readonly paint: Paint;
}

export type Mesh = readonly Face[];
export type Parts = Mesh | readonly Parts[];

/** Applied in the order scale, roll (about Z), pitch (about X), turn (about Y), move. Angles are in degrees. */
export interface Placement {
  at?: Point;
  turn?: number;
  pitch?: number;
  roll?: number;
  scale?: Point | number;
}

/** A flat face. */
export function face(points: readonly Point[], paint: Paint): Face {
  let area: Point = [0, 0, 0];
  for (let index = 2; index < points.length; index++) {
    area = add(area, cross(subtract(points[index - 1], points[0]), subtract(points[index], points[0])));
  }
  const normal = normalize(area);

  return { paint, corners: points.map((position) => ({ position, normal, shade: 1 })) };
}

/** Joins meshes, and lists of meshes to any depth. */
export function join(...parts: Parts[]): Mesh {
  return (parts as unknown[]).flat(Number.POSITIVE_INFINITY) as Face[];
}

export function mapCorners(mesh: Mesh, change: (corner: Corner, face: Face) => Partial<Corner>): Mesh {
  return mesh.map((each) => ({ ...each, corners: each.corners.map((old) => ({ ...old, ...change(old, each) })) }));
}

export function place(parts: Parts, { at = [0, 0, 0], turn = 0, pitch = 0, roll = 0, scale = 1 }: Placement): Mesh {
  const rotation = quat.identity([0, 0, 0, 0]);
  quat.rotateY(rotation, rotation, turn * DEGREE);
  quat.rotateX(rotation, rotation, pitch * DEGREE);
  quat.rotateZ(rotation, rotation, roll * DEGREE);

  const scales: Point = typeof scale === 'number' ? [scale, scale, scale] : scale;
  const matrix = mat4.fromRotationTranslationScale(new Array<number>(16), rotation, at, scales);
  const normalMatrix = new Array<number>(9);
  mat3.normalFromMat4(normalMatrix, matrix);

  const moved = mapCorners(join(parts), ({ position, normal }) => ({
    position: vec3.transformMat4([0, 0, 0], position, matrix) as unknown as Point,
    normal: normalize(vec3.transformMat3([0, 0, 0], normal, normalMatrix) as unknown as Point),
  }));
  const mirrors = scales[0] * scales[1] * scales[2] < 0;

  return mirrors ? moved.map((each) => ({ ...each, corners: each.corners.toReversed() })) : moved;
}

export const move = (parts: Parts, x: number, y: number, z: number): Mesh => place(parts, { at: [x, y, z] });

/** The mesh and its mirror image across x = 0. */
export const bothSides = (...parts: Parts[]): Mesh => join(parts, place(parts, { scale: [-1, 1, 1] }));

/** The mesh and its back faces, for cloth and signs. */
export function twoSided(mesh: Mesh): Mesh {
  return join(
    mesh,
    mesh.map((each) => face(each.corners.map((corner) => corner.position).reverse(), each.paint)),
  );
}

/** Moves every point, and makes each face flat again. */
export function warp(mesh: Mesh, change: (position: Point) => Point): Mesh {
  return mesh.map((old) => {
    const moved = face(
      old.corners.map((corner) => change(corner.position)),
      old.paint,
    );
    const corners = moved.corners.map(({ position, normal }, index) => ({ ...old.corners[index], position, normal }));

    return { ...old, corners };
  });
}

export function repaint(mesh: Mesh, choose: (face: Face, index: number) => Paint): Mesh {
  return mesh.map((each, index) => ({ ...each, paint: choose(each, index) }));
}

/** Multiplies each corner's shade. */
export function darken(mesh: Mesh, factor: (position: Point, normal: Point) => number): Mesh {
  return mapCorners(mesh, ({ position, normal, shade }) => ({ shade: shade * factor(position, normal) }));
}

/** Drops the faces that look along any of the directions, such as undersides that nobody can see. */
export function without(mesh: Mesh, ...directions: Point[]): Mesh {
  return mesh.filter((each) => directions.every((direction) => dot(each.corners[0].normal, direction) < 0.99));
}

/** Averages the normals of faces that meet at less than `creaseDegrees`. */
export function smooth(mesh: Mesh, creaseDegrees = 50): Mesh {
  const keyOf = (corner: Corner): string => corner.position.map((value) => Math.round(value * 10_000)).join();
  const normalsAt = new Map<string, Point[]>();
  for (const corner of mesh.flatMap((each) => each.corners)) {
    normalsAt.set(keyOf(corner), [...(normalsAt.get(keyOf(corner)) ?? []), corner.normal]);
  }

  const limit = Math.cos(creaseDegrees * DEGREE);

  return mapCorners(mesh, (corner) => {
    const alike = (normalsAt.get(keyOf(corner)) ?? []).filter((normal) => dot(normal, corner.normal) >= limit);

    return { normal: normalize(alike.reduce(add, [0, 0, 0])) };
  });
}

export function countTriangles(mesh: Mesh): number {
  return mesh.reduce((sum, each) => sum + each.corners.length - 2, 0);
}
