// Chooses the things that get a contact shadow, and fits one under each. `shaders/scene/contact-shadow.wgsl` draws them.

import { Vec3 } from '../../math/vector.ts';
import type { Caster, CasterSearch } from '../batching/caster-search.ts';
import { placeOutline } from '../batching/outline.ts';
import { SMALLEST_SCENERY_RADIUS } from '../batching/scenery.ts';
import { RECORD } from '../scene/record.ts';
import { type CameraView, touchesPlanes } from './camera-view.ts';
import { Ranking } from './ranking.ts';

export const MAX_CONTACTS = 32;
export const CONTACT_FLOATS = 12;

/** Metres below a thing at which its shadow has faded out, as in the shader. The storey below is further. */
const DROP = 1.2;
/** A thing's parts count wholly up to the first of these heights over its lowest point, and not at all from the second. */
const LOW_PARTS = 0.3;
const HIGH_PARTS = 0.8;
/** A thing that is lower than this, such as a rug, hides less of the sky. */
const FULL_HEIGHT = 0.3;
/** The soft edge's width, and how far above its lowest point a thing still shades the ground, as shares of its height. */
const SOFTNESS_SHARE = 0.6;
const WIDEST_SOFTNESS = 0.45;
const RISE_SHARE = 0.35;
const HIGHEST_RISE = 0.25;
/** Things rank by their size on screen, but none as larger or nearer than this, in metres. */
const LARGEST_RANKED = 1;
const NEAREST_RANKED = 4;

/** A level rectangle with round corners, at the height of a thing's lowest point. */
export interface Contact {
  readonly center: Vec3;
  /** The x and z of its first side's direction. */
  readonly axis: readonly [number, number];
  readonly halfSize: readonly [number, number];
  readonly rounding: number;
  /** The thing's own. */
  readonly height: number;
  readonly strength: number;
}

export class ContactShadows implements CasterSearch {
  readonly #ranking = new Ranking<Caster>();
  readonly #view: CameraView;

  constructor(view: CameraView) {
    this.#view = view;
  }

  beginFrame(): void {
    this.#ranking.clear(MAX_CONTACTS);
  }

  wants(x: number, y: number, z: number, radius: number): boolean {
    return this.#score(x, y, z, radius) > this.#ranking.bar && touchesPlanes(this.#view.planes, x, y, z, radius + DROP);
  }

  take(caster: Caster): void {
    const { x, y, z, radius, geometry } = caster;

    if (radius < SMALLEST_SCENERY_RADIUS && geometry.levels[0].casters.length > 0) {
      this.#ranking.offer(caster, this.#score(x, y, z, radius));
    }
  }

  /** Once the casters are found. */
  fit(strength: number): Contact[] {
    return this.#ranking.members.map((caster) => fitContact(caster, strength * this.#ranking.share(caster)));
  }

  #score(x: number, y: number, z: number, radius: number): number {
    const { position } = this.#view;
    const distance = Math.sqrt((x - position[0]) ** 2 + (y - position[1]) ** 2 + (z - position[2]) ** 2);

    return Math.min(radius, LARGEST_RANKED) / (Math.max(distance - radius, 0) + NEAREST_RANKED);
  }
}

/** Around the low parts alone, so that a lamp post's shadow is as wide as its foot and a fallen body's as long as it is. */
function fitContact(caster: Caster, strength: number): Contact {
  const points = placeOutline(caster);
  const { instances, index } = caster;
  const opacity = (instances.words[index * RECORD.words + RECORD.tint] >>> 24) / 255;
  const [axisX, axisZ] = levelAxis(instances.floats.subarray(index * RECORD.words + RECORD.rotation));
  let [bottom, top] = [Infinity, -Infinity];

  for (let at = 1; at < points.length; at += 3) {
    bottom = Math.min(bottom, points[at]);
    top = Math.max(top, points[at]);
  }

  // Each point becomes its place along the two sides, with its weight between them.
  let [middleAlong, middleAcross, weights] = [0, 0, 0];
  for (let at = 0; at < points.length; at += 3) {
    const along = points[at] * axisX + points[at + 2] * axisZ;
    const across = points[at + 2] * axisX - points[at] * axisZ;
    const weight = clampShare((HIGH_PARTS + bottom - points[at + 1]) / (HIGH_PARTS - LOW_PARTS));

    points[at] = along;
    points[at + 1] = weight;
    points[at + 2] = across;
    middleAlong += along * weight;
    middleAcross += across * weight;
    weights += weight;
  }
  middleAlong /= weights;
  middleAcross /= weights;

  /** The middle and half the width of the points in a direction. Higher ones are drawn in towards the middle. */
  function extent(alongShare: number, acrossShare: number): [middle: number, half: number] {
    let [least, most] = [0, 0];

    for (let at = 0; at < points.length; at += 3) {
      const offset = (points[at] - middleAlong) * alongShare + (points[at + 2] - middleAcross) * acrossShare;
      least = Math.min(least, offset * points[at + 1]);
      most = Math.max(most, offset * points[at + 1]);
    }
    return [middleAlong * alongShare + middleAcross * acrossShare + (least + most) / 2, (most - least) / 2];
  }

  const [along, halfLength] = extent(1, 0);
  const [across, halfWidth] = extent(0, 1);
  // Corners of radius r take (2 - √2) r from a rectangle's extent along its diagonals.
  const lacking = halfLength + halfWidth - (extent(1, 1)[1] + extent(1, -1)[1]) / 2;

  return {
    center: [caster.x + along * axisX - across * axisZ, caster.y + bottom, caster.z + along * axisZ + across * axisX],
    axis: [axisX, axisZ],
    halfSize: [halfLength, halfWidth],
    rounding: Math.min(Math.max(lacking, 0) / (2 - Math.SQRT2), halfLength, halfWidth),
    height: top - bottom,
    strength: strength * opacity * clampShare((top - bottom) / FULL_HEIGHT),
  };
}

/** The way that a thing's X axis points on the ground, or its Z axis if it has been tipped over sideways. */
function levelAxis(rotation: ArrayLike<number>): [x: number, z: number] {
  const sideways = Vec3.rotated([1, 0, 0], rotation);
  const [x, , z] = Math.abs(sideways[1]) < Math.SQRT1_2 ? sideways : Vec3.rotated([0, 0, 1], rotation);
  const length = Math.hypot(x, z);

  return [x / length, z / length];
}

/** Writes the `Contact` of the shader, and returns a sphere around all that it darkens. */
export function writeContact(out: Float32Array, start: number, contact: Contact): [center: Vec3, radius: number] {
  const { center, axis, halfSize, rounding, height, strength } = contact;
  const softness = Math.min(height * SOFTNESS_SHARE, WIDEST_SOFTNESS);
  const rise = Math.min(height * RISE_SHARE, HIGHEST_RISE);

  out.set(
    [...center, strength, ...axis, halfSize[0] - rounding, halfSize[1] - rounding, rounding, softness, rise],
    start,
  );
  // A thing with no height, or no place, darkens nothing.
  const radius = strength > 0 ? Math.hypot(Math.hypot(...halfSize) + softness, DROP / 2 + rise) : Number.NaN;
  return [Vec3.raised(center, -DROP / 2), radius];
}

function clampShare(share: number): number {
  return Math.min(Math.max(share, 0), 1);
}
