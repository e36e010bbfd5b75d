// Fits the sun's shadow maps around the camera.
// Each cascade covers a sphere centred on the camera and moves in whole texels, so shadow edges hold still however
// the camera turns, walks or zooms. The cascades nest, which lets them share one list of instances.

import { vec3 } from 'gl-matrix';
import type { Environment } from '../scene/environment.ts';
import type { TierSettings } from '../tiers.ts';
import { type CameraView, FRUSTUM_PLANES, PLANE_FLOATS } from './camera-view.ts';
import { CasterBounds } from './caster-bounds.ts';

export const MAX_CASCADES = 3;
/** The layer after the last cascade holds the scenery's shadows. */
export const MAX_LAYERS = MAX_CASCADES + 1;

/** The scenery's layer covers this many metres around an anchor, which moves when the camera strays too far from it. */
const SCENERY_RADIUS = 300;
const FARTHEST_FROM_ANCHOR = 130;
const ANCHOR_GRID = 130;

/** How far towards the sun, in metres past a cascade's sphere, a thing can stand and still cast into it. */
const CASTER_REACH = 250;
/** Four sides and the end away from the sun. */
const BOX_PLANES = 5;
const UP = [0, 1, 0];
const NORTH = [0, 0, -1];

export class Cascades {
  /** 0 when the sun casts no shadows. */
  count = 0;
  /** For each layer: half its width, and how far from the camera it is used. Both are 0 for a layer not in use. */
  readonly radii = new Float32Array(MAX_LAYERS);
  readonly ends = new Float32Array(MAX_LAYERS);
  readonly toSun = new Float32Array(3);
  readonly right = new Float32Array(3);
  readonly up = new Float32Array(3);
  /** World space to clip space. */
  readonly matrices = Array.from({ length: MAX_LAYERS }, () => new Float32Array(16));
  /** A bit for each camera plane that no shadow crosses inwards: what is outside one casts nothing into view. */
  blockingPlanes = 0;
  /** For each cascade, the planes around what may cast into it. Those not in use are zero, which holds everything. */
  readonly planes = Array.from(
    { length: MAX_CASCADES },
    () => new Float32Array((BOX_PLANES + FRUSTUM_PLANES) * PLANE_FLOATS),
  );
  /** Emptied by `update`, and filled by culling. */
  readonly casters = new CasterBounds(this.right, this.up, MAX_CASCADES);

  private readonly anchor = new Float32Array(3);

  update(view: CameraView, sun: Environment['sun'], tier: TierSettings): void {
    const { toSun, right, up } = this;

    if (vec3.squaredLength(sun.direction) > 0) vec3.normalize(toSun, sun.direction);
    else toSun.set(UP);
    vec3.normalize(right, vec3.cross(right, Math.abs(toSun[1]) > 0.999 ? NORTH : UP, toSun));
    vec3.cross(up, toSun, right);

    this.blockingPlanes = 0;
    for (let plane = 0; plane < FRUSTUM_PLANES; plane++) {
      const start = plane * PLANE_FLOATS;
      const sunward =
        view.planes[start] * toSun[0] + view.planes[start + 1] * toSun[1] + view.planes[start + 2] * toSun[2];
      if (sunward >= 0) this.blockingPlanes |= 1 << plane;
    }

    this.count = sun.shadows && sun.intensity > 0 ? tier.cascadeEnds.length : 0;
    this.radii.fill(0);
    this.ends.fill(0);
    this.casters.clear();

    for (let cascade = 0; cascade < this.count; cascade++) {
      this.radii[cascade] = this.ends[cascade] = tier.cascadeEnds[cascade];
      this.#fitMatrix(cascade, view.position, tier.shadowMapSize);
      this.#fitPlanes(cascade, view);
    }
    if (this.count > 0) this.#fitScenery(view, tier.shadowMapSize);
  }

  #fitScenery({ position }: CameraView, mapSize: number): void {
    const { anchor, count: layer } = this;

    if (vec3.distance(position, anchor) > FARTHEST_FROM_ANCHOR) {
      for (let axis = 0; axis < 3; axis++) anchor[axis] = Math.round(position[axis] / ANCHOR_GRID) * ANCHOR_GRID;
    }

    this.radii[layer] = SCENERY_RADIUS;
    this.ends[layer] = SCENERY_RADIUS - FARTHEST_FROM_ANCHOR;
    this.#fitMatrix(layer, anchor, mapSize);
  }

  #fitMatrix(layer: number, center: Float32Array, mapSize: number): void {
    const { toSun, right, up } = this;
    const matrix = this.matrices[layer];
    const radius = this.radii[layer];
    const texel = (2 * radius) / mapSize;
    const depthRange = 2 * radius + CASTER_REACH;

    for (let axis = 0; axis < 3; axis++) {
      matrix[axis * 4] = right[axis] / radius;
      matrix[axis * 4 + 1] = up[axis] / radius;
      matrix[axis * 4 + 2] = -toSun[axis] / depthRange;
    }
    matrix[12] = (-Math.round(vec3.dot(center, right) / texel) * texel) / radius;
    matrix[13] = (-Math.round(vec3.dot(center, up) / texel) * texel) / radius;
    matrix[14] = (vec3.dot(center, toSun) + radius + CASTER_REACH) / depthRange;
    matrix[15] = 1;
  }

  #fitPlanes(cascade: number, view: CameraView): void {
    const planes = this.planes[cascade];

    for (let plane = 0; plane < BOX_PLANES; plane++) {
      const normal = plane < 2 ? this.right : plane < 4 ? this.up : this.toSun;
      const side = plane % 2 === 0 ? 1 : -1;

      for (let axis = 0; axis < 3; axis++) planes[plane * PLANE_FLOATS + axis] = normal[axis] * side;
      planes[plane * PLANE_FLOATS + 3] = this.radii[cascade] - vec3.dot(view.position, normal) * side;
    }

    for (let element = 0; element < view.planes.length; element++) {
      const blocks = this.blockingPlanes & (1 << Math.floor(element / PLANE_FLOATS));
      planes[BOX_PLANES * PLANE_FLOATS + element] = blocks ? view.planes[element] : 0;
    }
  }
}
