// Decides which passes see each of a list of spheres. Instances, entities and blocks of entities all go through it.

import { grown } from '../grown.ts';
import type { Level } from '../models/upload-geometry.ts';
import type { TierSettings } from '../tiers.ts';
import type { CameraView } from '../view/camera-view.ts';
import { type Cascades, MAX_CASCADES } from '../view/cascades.ts';

/**
 * A batch is sorted into bands by the nearest cascade that an instance casts into:
 *
 *     unseen, cascade 2 | 1 | 0 | seen, cascade 0 | 1 | 2 | seen, no shadow
 *
 * Every pass then draws one unbroken run, so an instance is listed once however many passes draw it.
 */
export const BANDS = 2 * MAX_CASCADES + 1;
export const FIRST_SEEN_BAND = MAX_CASCADES;
export const CULLED = -1;

/** Metres added around an instance, for the width of the shadow filter. */
const SHADOW_MARGIN = 0.5;
export const SPHERE_FLOATS = 5;

export interface CullingView {
  readonly view: CameraView;
  readonly cascades: Cascades;
  readonly tier: TierSettings;
}

export function withoutShadow(band: number): number {
  return band >= FIRST_SEEN_BAND ? BANDS - 1 : CULLED;
}

export function shadowOnly(band: number): number {
  return band >= FIRST_SEEN_BAND ? 2 * FIRST_SEEN_BAND - 1 - band : band;
}

/** The level of detail for something of this size, which is its radius times `SphereCuller.detail`. */
export function levelAt(levels: readonly Pick<Level, 'maxScreenShare'>[], size: number, distance: number): number {
  let level = levels.length - 1;
  while (level > 0 && size >= levels[level].maxScreenShare * distance) level--;
  return level;
}

export class SphereCuller {
  count = 0;
  /** After `cull`, for each sphere: its band or `CULLED`, and the distance that sets its size on screen. */
  bands = new Int8Array(0);
  distances = new Float32Array(0);
  detail = 1;

  #spheres = new Float32Array(0);

  /** Empties the list, and makes room for this many spheres. */
  begin(most: number): void {
    this.count = 0;
    this.bands = grown(this.bands, most);
    this.distances = grown(this.distances, most);
    this.#spheres = grown(this.#spheres, most * SPHERE_FLOATS);
  }

  /**
   * The sphere may lie up to `slack` from this point, and is judged where it would be drawn the most.
   * With a negative `slack` it is judged where it would be drawn the least.
   */
  add(x: number, y: number, z: number, radius: number, slack: number): void {
    const spheres = this.#spheres;
    const at = this.count++ * SPHERE_FLOATS;

    spheres[at] = x;
    spheres[at + 1] = y;
    spheres[at + 2] = z;
    spheres[at + 3] = radius;
    spheres[at + 4] = slack;
  }

  /** The x, y, z and radius of each sphere, and its slack. */
  get floats(): Float32Array {
    return this.#spheres;
  }

  radiusOf(sphere: number): number {
    return this.#spheres[sphere * SPHERE_FLOATS + 3];
  }

  /** Tells the cascades that a sphere is drawn in `band`, so that they draw their maps again around it. */
  addCaster(sphere: number, band: number, { casters }: Cascades): void {
    const spheres = this.#spheres;
    const at = sphere * SPHERE_FLOATS;
    const cascade = band >= FIRST_SEEN_BAND ? band - FIRST_SEEN_BAND : FIRST_SEEN_BAND - 1 - band;

    casters.add(cascade, spheres[at], spheres[at + 1], spheres[at + 2], spheres[at + 3] + spheres[at + 4]);
  }

  /** Its loop calls nothing and reads only locals: the `entities` and `crowd` benchmarks time it. */
  cull({ view, cascades, tier }: CullingView): void {
    const { bands, distances, count } = this;
    const { position: eye, right, up, forward, near, far, tanHalfWidth, tanHalfHeight } = view;
    const { orthoHalfWidth, orthoHalfHeight } = view;
    const { radii, blockingPlanes, count: cascadeCount, right: mapRight, up: mapUp, toSun } = cascades;
    const spheres = this.#spheres;
    const secantHalfWidth = Math.sqrt(1 + tanHalfWidth * tanHalfWidth);
    const secantHalfHeight = Math.sqrt(1 + tanHalfHeight * tanHalfHeight);
    const spread = orthoHalfHeight || tanHalfHeight;
    const smallestSize = tier.smallestScreenShare * spread;

    this.detail = tier.detail / spread;

    for (let index = 0, at = 0; index < count; index++, at += SPHERE_FLOATS) {
      const x = spheres[at] - eye[0];
      const y = spheres[at + 1] - eye[1];
      const z = spheres[at + 2] - eye[2];
      const radius = spheres[at + 3];
      const slack = spheres[at + 4];
      const distance = Math.sqrt(x * x + y * y + z * z) - slack;
      const shrinking = orthoHalfHeight > 0 ? 1 : distance;

      distances[index] = shrinking;
      bands[index] = CULLED;
      // Written so that a sphere with a NaN in its place or size is culled.
      if (!(radius > smallestSize * shrinking && distance < Infinity)) continue;

      const reach = radius + slack + SHADOW_MARGIN;
      const across = x * right[0] + y * right[1] + z * right[2];
      const above = x * up[0] + y * up[1] + z * up[2];
      const depth = x * forward[0] + y * forward[1] + z * forward[2];
      const halfWidth = orthoHalfWidth + depth * tanHalfWidth + reach * secantHalfWidth;
      const halfHeight = orthoHalfHeight + depth * tanHalfHeight + reach * secantHalfHeight;

      // A bit for each of the view's planes, in their order, that the sphere is outside.
      let outside = 0;
      if (Math.abs(across) > halfWidth) outside = (across < -halfWidth ? 1 : 0) | (across > halfWidth ? 2 : 0);
      if (Math.abs(above) > halfHeight) outside |= (above < -halfHeight ? 4 : 0) | (above > halfHeight ? 8 : 0);
      if (depth < near - reach) outside |= 16;
      if (depth > far + reach) outside |= 32;
      if (outside & blockingPlanes) continue;

      let cascade = MAX_CASCADES;
      if (cascadeCount > 0 && distance < radii[0]) {
        cascade = 0;
      } else {
        const sideways = Math.abs(x * mapRight[0] + y * mapRight[1] + z * mapRight[2]);
        const upwards = Math.abs(x * mapUp[0] + y * mapUp[1] + z * mapUp[2]);
        const beyond = -(x * toSun[0] + y * toSun[1] + z * toSun[2]);

        for (let nearer = cascadeCount - 1; nearer >= 0; nearer--) {
          const limit = radii[nearer] + radius + slack;
          if (sideways > limit || upwards > limit || beyond > limit) break;
          cascade = nearer;
        }
      }

      bands[index] = outside === 0 ? FIRST_SEEN_BAND + cascade : FIRST_SEEN_BAND - 1 - cascade;
    }
  }
}
