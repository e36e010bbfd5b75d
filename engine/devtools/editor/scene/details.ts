// The lines that show an object's values: what it is tied to, how far it reaches, and how a joint or a light works.

import { childrenOf } from '../../../level/list-objects.ts';
import type { LevelObject } from '../../../level/object.ts';
import { RADIANS_PER_DEGREE } from '../../../level/reading/make-object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import { rotationOnto } from '../../../physics/joints/frames.ts';
import { COLOR } from './colors.ts';
import type { Figure } from './figure.ts';
import { builtInName } from './glyphs.ts';
import { dashes, type ScenePen } from './scene-pen.ts';
import {
  AXES,
  around,
  colliderVolumes,
  curve,
  edgesOf,
  type Frame,
  FULL_TURN,
  RING_SEGMENTS,
  ring,
  type Segment,
} from './volumes.ts';

/** In metres. */
const SIZE = { point: 0.25, axis: 1, dial: 0.8, stop: 0.15, freeTravel: 1.5, coil: 0.1, sunRay: 5, sunBeam: 0.4 };
const COIL = { turns: 10, segments: 100 };
const QUARTERS = [0, 0.25, 0.5, 0.75];

/** The frame whose Y is the way that a light shines. */
function beamOf({ at, rotation }: LevelObject): Frame {
  return { at, rotation: Quat.product(rotation, Quat.euler(0, -Math.PI / 2)) };
}

function spotCone(object: LevelObject): Segment[] {
  const { range, angle } = object.values as { range: number; angle: number };
  const radius = range * Math.sin(angle * RADIANS_PER_DEGREE);
  const length = range * Math.cos(angle * RADIANS_PER_DEGREE);
  const beam = beamOf(object);

  const sides = QUARTERS.map((share): Segment => [object.at, around(beam, FULL_TURN * share, radius, length)]);
  return [...ring(beam, radius, length), ...sides];
}

function sunRays(object: LevelObject): Segment[] {
  const ray = (share: number, length: number): Vec3 => around(beamOf(object), FULL_TURN * share, SIZE.sunBeam, length);
  return QUARTERS.map((share) => [ray(share, SIZE.sunBeam), ray(share, SIZE.sunRay)]);
}

/** With only one limit, the other is where the body stands. */
function limitsOf({ values }: LevelObject): number[] | undefined {
  const { min, max } = values as { min?: number; max?: number };
  return min === undefined && max === undefined ? undefined : [min ?? 0, max ?? 0];
}

/** The dial's zero points at the body. */
function hingeDial(hinge: LevelObject, body = hinge.at): Segment[] {
  const limits = limitsOf(hinge)?.map((degrees) => degrees * RADIANS_PER_DEGREE);
  if (!limits) return ring(hinge, SIZE.dial);

  const [x, , z] = Vec3.rotated(Vec3.difference(body, hinge.at), Quat.inverse(hinge.rotation));
  const rim = (angle: number): Vec3 => around(hinge, Math.atan2(-x, -z) + angle, SIZE.dial);
  const [min, max] = limits;

  return [
    ...curve(RING_SEGMENTS, (share) => rim(min + (max - min) * share)),
    [hinge.at, rim(min)],
    [hinge.at, rim(max)],
  ];
}

function sliderTrack(slider: LevelObject): Segment[] {
  const limits = limitsOf(slider);
  const [from, to] = (limits ?? [-SIZE.freeTravel, SIZE.freeTravel]).map((height) => around(slider, 0, 0, height));

  return limits ? [[from, to], ...limits.flatMap((height) => ring(slider, SIZE.stop, height))] : dashes(from, to);
}

function coil(from: ReadonlyVec3, to: ReadonlyVec3): Segment[] {
  const way = Vec3.difference(to, from);
  const rotation = Quat.product(rotationOnto(Vec3.normalized(way)), Quat.euler(0, 0, -Math.PI / 2));

  return curve(COIL.segments, (share) =>
    around({ at: from, rotation }, FULL_TURN * COIL.turns * share, SIZE.coil, Vec3.length(way) * share),
  );
}

function cross(at: ReadonlyVec3): Segment[] {
  return AXES.map((axis) => [Vec3.moved(at, axis, -SIZE.point), Vec3.moved(at, axis, SIZE.point)]);
}

const middleOf = ({ frames }: Figure): ReadonlyVec3 => frames[0].center;

/** The figures that its `Value.name`s and `Value.objects` stand for. */
export function tiedTo({ object }: Figure, figures: readonly Figure[]): Figure[] {
  const fields = Object.entries(object.prefab.values ?? {});
  const names = fields.flatMap(([field, { shape }]) => (shape.kind === 'name' && object.values[field]) || []);
  const ids = childrenOf(object).map(({ id }) => id);
  if (names.length + ids.length === 0) return [];

  return figures.filter(({ object: other }) => names.includes(other.name) || ids.includes(other.id));
}

export function tieLine(from: Figure, to: Figure): Segment[] {
  return dashes(from.object.at, middleOf(to));
}

/** Its `Value.point`s, each with a line to it. A rope and a spring are that line. */
export function pointLines({ prefab, values, at }: LevelObject): Segment[] {
  const kind = builtInName(prefab);

  return Object.entries(prefab.values ?? {}).flatMap(([field, { shape }]): Segment[] => {
    const point = shape.kind === 'point' && (values[field] as ReadonlyVec3 | undefined);
    if (!point) return [];

    const way: Segment[] = kind === 'spring' ? coil(at, point) : kind === 'rope' ? [[at, point]] : dashes(at, point);
    return [...way, ...cross(point)];
  });
}

function radiiOf({ prefab, values }: LevelObject): number[] {
  return Object.entries(prefab.values ?? {}).flatMap(
    ([field, { shape }]) => (shape.kind === 'number' && shape.isRadius && (values[field] as number | undefined)) || [],
  );
}

function rangeLines(object: LevelObject): Segment[] {
  const kind = builtInName(object.prefab);
  if (kind === 'spot') return spotCone(object);
  if (kind === 'sun') return sunRays(object);

  return radiiOf(object).flatMap((radius) => ring({ at: object.at, rotation: Quat.create() }, radius));
}

/** What is shown only of an object that is selected or under the pointer. */
export function drawDetails(pen: ScenePen, figure: Figure, tied: readonly Figure[]): void {
  const { object, model, color } = figure;
  const kind = builtInName(object.prefab);
  const body = tied.find((other) => other.object.name === object.values.body);

  pen.bold(rangeLines(object), color);
  pen.bold(pointLines(object), color);
  if (model) pen.onTop(figure.edges, color);
  if (model && (object.body.sensor || object.prefab.marker)) pen.onTop(colliderVolumes(object).flatMap(edgesOf), color);

  if (kind === 'hinge') pen.bold([[around(object, 0, 0, -SIZE.axis), around(object, 0, 0, SIZE.axis)]], COLOR.axis);
  if (kind === 'hinge') pen.bold(hingeDial(object, body && middleOf(body)), COLOR.limit);
  if (kind === 'slider') pen.bold(sliderTrack(object), COLOR.limit);
}
