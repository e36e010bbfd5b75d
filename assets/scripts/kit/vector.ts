// Vector arithmetic on plain tuples. Every result is a new value, which suits build scripts.

export type Point = readonly [x: number, y: number, z: number];
export type Point2 = readonly [x: number, y: number];

export const DEGREE = Math.PI / 180;

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Point): number => Math.sqrt(dot(a, a));
export const normalize = (a: Point): Point => times(a, 1 / (length(a) || 1));
export const mix = (a: Point, b: Point, share: number): Point => add(a, times(subtract(b, a), share));

export function cross(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function centerOf(points: readonly Point[]): Point {
  return times(points.reduce(add), 1 / points.length);
}

/** Two unit vectors that make a right-handed frame with the unit vector `axis`. */
export function perpendiculars(axis: Point): [Point, Point] {
  const first = normalize(cross(Math.abs(axis[1]) < 0.99 ? [0, 1, 0] : [0, 0, 1], axis));

  return [first, cross(axis, first)];
}

/** `[0, 1, ... count - 1]`, each passed through `make`. */
export function repeat<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
