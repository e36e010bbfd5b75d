// The shapes that an object takes up without being seen: its colliders and its `Value.size` boxes.

import type { LevelObject, PrefabCollider } from '../../../level/object.ts';
import { rotationOf } from '../../../level/reading/make-object.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Bounds } from '../../../model/model-data.ts';
import { BOX_CORNERS, stretch } from '../../../physics/scale-collider.ts';

export type Segment = readonly [from: ReadonlyVec3, to: ReadonlyVec3];

export interface Volume {
  readonly shape: PrefabCollider['shape'];
  readonly center: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
  readonly size: ReadonlyVec3;
}

export const AXES: readonly ReadonlyVec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
export const RING_SEGMENTS = 40;
export const FULL_TURN = 2 * Math.PI;
/** As many as the shapes' models have sides. */
const CIRCLE_SEGMENTS = 24;

/** The steps of a curve, whose `share` runs from 0 to 1. */
export function curve(steps: number, pointAt: (share: number) => ReadonlyVec3): Segment[] {
  return Array.from({ length: steps }, (_, step) => [pointAt(step / steps), pointAt((step + 1) / steps)]);
}

export interface Frame {
  readonly at: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
}

/** About a frame's Y, counter-clockwise from its -Z. */
export function around({ at, rotation }: Frame, angle: number, radius: number, height = 0): Vec3 {
  return Vec3.sum(at, Vec3.rotated([-radius * Math.sin(angle), height, -radius * Math.cos(angle)], rotation));
}

export function ring(frame: Frame, radius: number, height = 0): Segment[] {
  return curve(RING_SEGMENTS, (share) => around(frame, FULL_TURN * share, radius, height));
}

function unitCircle(place: (cosine: number, sine: number) => ReadonlyVec3): Segment[] {
  return curve(CIRCLE_SEGMENTS, (share) => place(Math.cos(FULL_TURN * share), Math.sin(FULL_TURN * share)));
}

/** The pairs of these corners that differ along one axis. */
function edgesAmong(corners: readonly ReadonlyVec3[]): Segment[] {
  return corners.flatMap((from, index) =>
    corners.slice(index + 1).flatMap((to): Segment[] => (Vec3.distance(from, to) === 2 ? [[from, to]] : [])),
  );
}

/** From -1 to 1 along each axis. */
const UNIT_EDGES: Readonly<Record<Volume['shape'], readonly Segment[]>> = {
  box: edgesAmong(BOX_CORNERS),
  ramp: [
    ...edgesAmong(BOX_CORNERS.filter(([, y, z]) => y < 0 || z < 0)),
    ...[-1, 1].flatMap((x) => curve(1, (share) => [x, 2 * share - 1, 1 - 2 * share])),
  ],
  cylinder: [-1, 1].flatMap((side) => [
    ...unitCircle((x, z) => [x, side, z]),
    ...curve(1, (share) => [side, 2 * share - 1, 0]),
  ]),
  sphere: [...unitCircle((x, y) => [x, y, 0]), ...unitCircle((x, z) => [x, 0, z]), ...unitCircle((y, z) => [0, y, z])],
};

export function edgesOf({ shape, center, rotation, size }: Volume): Segment[] {
  const half = Vec3.scaled(size, 0.5);
  const place = (point: ReadonlyVec3): Vec3 => Vec3.sum(center, Vec3.rotated(stretch(point, half), rotation));

  return UNIT_EDGES[shape].map(([from, to]) => [place(from), place(to)]);
}

function sizeOf(collider: PrefabCollider): ReadonlyVec3 {
  if ('size' in collider) return collider.size;

  const width = 2 * collider.radius;
  return [width, collider.shape === 'cylinder' ? collider.height : width, width];
}

/** A point of an object's own space, in the world. */
export function pointOn({ at, rotation, scale }: LevelObject, local: ReadonlyVec3): Vec3 {
  return Vec3.sum(at, Vec3.rotated(stretch(local, scale), rotation));
}

export function colliderVolumes(object: LevelObject): Volume[] {
  return (object.prefab.colliders ?? []).map((collider) => {
    const turn = rotationOf(collider);
    const scale = AXES.map((axis) => Vec3.length(stretch(Vec3.rotated(axis, turn), object.scale))) as Vec3;

    return {
      shape: collider.shape,
      center: pointOn(object, collider.at ?? [0, 0, 0]),
      rotation: Quat.product(object.rotation, turn),
      size: stretch(sizeOf(collider), scale),
    };
  });
}

export function sizeVolumes({ prefab, values, at, rotation }: LevelObject): Volume[] {
  return Object.entries(prefab.values ?? {}).flatMap(([name, { shape }]) =>
    shape.kind === 'size' && values[name]
      ? [{ shape: 'box', center: at, rotation, size: values[name] as ReadonlyVec3 }]
      : [],
  );
}

/** The box of an object's model, turned with it. */
export function modelVolume(object: LevelObject, { min, max }: Bounds): Volume {
  return {
    shape: 'box',
    center: pointOn(object, Vec3.mixed(min, max, 0.5)),
    rotation: object.rotation,
    size: stretch(Vec3.difference(max, min), object.scale).map(Math.abs) as Vec3,
  };
}
