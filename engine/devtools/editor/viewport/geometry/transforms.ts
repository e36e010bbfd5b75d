// Moves, turns and stretches a level's objects, and finds the edits that say so in the file.

import type { LevelObject } from '../../../../level/object.ts';
import { RADIANS_PER_DEGREE, rotationOf } from '../../../../level/reading/make-object.ts';
import { clamp } from '../../../../math/scalar.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { stretch } from '../../../../physics/scale-collider.ts';
import type { FieldEdit } from '../../document/level-document.ts';
import { fieldsOfKind } from '../../document/references.ts';
import { AXES } from '../../scene/volumes.ts';
import { byAxis, UP } from './box.ts';
import { wrapped } from './tracking.ts';

export type MapPoint = (point: ReadonlyVec3) => ReadonlyVec3;

export const ANGLES = ['turn', 'pitch', 'roll'] as const;
type Angles = Record<(typeof ANGLES)[number], number>;

/** The least that a level takes for a scale or a size. */
const SMALLEST = 0.01;
/** A smaller difference comes from arithmetic. */
const NOISE = 1e-6;

/** The values of one kind that an object has now. */
export function vectorsOf(object: LevelObject, kind: 'point' | 'size'): [string, ReadonlyVec3][] {
  const names = fieldsOfKind(object, kind).filter((name) => object.values[name]);
  return names.map((name) => [name, object.values[name] as ReadonlyVec3]);
}

export function withValue(object: LevelObject, name: string, value: unknown): LevelObject {
  return { ...object, values: { ...object.values, [name]: value } };
}

function withVectors(object: LevelObject, kind: 'point' | 'size', map: MapPoint): LevelObject {
  return vectorsOf(object, kind).reduce((result, [name, vector]) => withValue(result, name, map(vector)), object);
}

/** Every place that an object names. */
export function placesOf(object: LevelObject): ReadonlyVec3[] {
  return [object.at, ...(object.move ? [object.move.to] : []), ...vectorsOf(object, 'point').map(([, at]) => at)];
}

/** A platform keeps its direction and distance. */
export function withAt(object: LevelObject, at: ReadonlyVec3): LevelObject {
  const { move } = object;
  return { ...object, at, move: move && { ...move, to: Vec3.sum(move.to, Vec3.difference(at, object.at)) } };
}

export function withPlaces(object: LevelObject, map: MapPoint): LevelObject {
  const { at, move } = object;
  return { ...withVectors(object, 'point', map), at: map(at), move: move && { ...move, to: map(move.to) } };
}

export function rotationAbout(axis: ReadonlyVec3, degrees: number): Quat {
  const half = (degrees * RADIANS_PER_DEGREE) / 2;
  return [...Vec3.scaled(axis, Math.sin(half)), Math.cos(half)];
}

/** The axes about which only the turn, only the pitch and only the roll change. */
export function axesOfAngles({ turn, rotation }: LevelObject): ReadonlyVec3[] {
  return [UP, Vec3.rotated(AXES[0], rotationOf({ turn })), Vec3.rotated(AXES[2], rotation)];
}

function anglesOf(rotation: ReadonlyQuat): Angles {
  const [right, up, back] = AXES.map((axis) => Vec3.rotated(axis, rotation));
  const level = Vec3.lengthXZ(back);
  const degrees = (y: number, x: number): number => Math.atan2(y, x) / RADIANS_PER_DEGREE;
  const pitch = degrees(-back[1], level);

  // Facing straight up or down, turn and roll are one.
  if (level < 1e-6) return { turn: degrees(-right[2], right[0]), pitch, roll: 0 };
  return { turn: degrees(back[0], back[2]), pitch, roll: degrees(right[1], up[1]) };
}

export function canTilt({ prefab }: LevelObject): boolean {
  return !prefab.marker || prefab.tilts === true;
}

/** Turns an object where it stands. One that cannot tilt turns only about the upright axis. */
export function turned(object: LevelObject, axis: ReadonlyVec3, degrees: number): LevelObject {
  const shares = axesOfAngles(object).map((own) => Vec3.dot(own, axis));
  const index = shares.findIndex((share) => Math.abs(share) > 1 - 1e-9);
  if (degrees === 0 || (index !== 0 && !canTilt(object))) return object;

  const angles =
    index < 0
      ? anglesOf(Quat.product(rotationAbout(axis, degrees), object.rotation))
      : { [ANGLES[index]]: wrapped(object[ANGLES[index]] + degrees * Math.sign(shares[index])) };
  return { ...object, ...angles, rotation: rotationOf({ ...object, ...angles }) };
}

/** Multiplies lengths along the axes of `frame`. */
export function stretching(frame: ReadonlyQuat, factors: ReadonlyVec3): MapPoint {
  return (vector) => Vec3.rotated(stretch(Vec3.rotated(vector, Quat.inverse(frame)), factors), frame);
}

/** Stretches an object where it stands. It cannot shear, so each of its own axes takes what `map` does to it. */
export function stretched(object: LevelObject, map: MapPoint): LevelObject {
  const factors = byAxis((axis) => Vec3.length(map(Vec3.rotated(AXES[axis], object.rotation))));
  const grown: MapPoint = (size) => stretch(size, factors);
  return { ...withVectors(object, 'size', grown), scale: object.prefab.marker ? object.scale : grown(object.scale) };
}

/** The nearest object that a level of this reach takes. */
export function withinReach(object: LevelObject, reach: number): LevelObject {
  const size: MapPoint = (lengths) => byAxis((axis) => clamp(lengths[axis], SMALLEST, 2 * reach));
  const placed = withPlaces(object, (point) => byAxis((axis) => clamp(point[axis], -reach, reach)));
  return { ...withVectors(placed, 'size', size), scale: size(object.scale) };
}

function differ(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) return one.some((part, index) => differ(part, other[index]));
  return typeof one === 'number' && typeof other === 'number' ? Math.abs(one - other) > NOISE : one !== other;
}

/** Only for what changed. */
export function editsBetween(before: LevelObject, after: LevelObject): FieldEdit[] {
  const own = ['at', ...ANGLES, 'scale'] as const;
  const fields: [field: string[], was: unknown, now: unknown][] = [
    ...own.map((name): [string[], unknown, unknown] => [[name], before[name], after[name]]),
    [['move', 'to'], before.move?.to, after.move?.to],
  ];
  for (const [name, now] of Object.entries(after.values)) fields.push([[name], before.values[name], now]);

  return fields.filter(([, was, now]) => differ(was, now)).map(([field, , value]) => ({ id: before.id, field, value }));
}
