// The point and spot lights of one frame, kept in the layout that the GPU reads.

import { Vec3 } from '../../math/vector.ts';
import { grown } from '../grown.ts';

/** Offsets into a light's record, in floats. A cone's strength is `dot(direction, ray) * coneScale + coneOffset`. */
export const LIGHT = {
  position: 0,
  range: 3,
  color: 4,
  coneScale: 7,
  direction: 8,
  coneOffset: 11,
  floats: 12,
} as const;

/** Offsets into what a light asks for beyond its light, which the renderer grants within its tier's budget. */
export const WISH = { shadow: 0, beam: 1, floats: 2 } as const;

const FIRST_CAPACITY = 64;
const SHARPEST_CONE_EDGE = 1e-3;
/** Keeps a sum of lights far below the largest 32-bit float. */
const BRIGHTEST = 1e6;

/** Add as many as you like: the renderer keeps those in view that matter most, up to its tier's limit. */
export class LightList {
  count = 0;
  /** @internal */ floats = new Float32Array(FIRST_CAPACITY * LIGHT.floats);
  /** @internal */ wishes = new Float32Array(FIRST_CAPACITY * WISH.floats);

  /** @internal Whether any light asks for a shadow. */
  get wantsShadows(): boolean {
    for (let light = 0; light < this.count; light++)
      if (this.wishes[light * WISH.floats + WISH.shadow] > 0) return true;
    return false;
  }

  /** The index of the light that was added last, for the setters. Good until the scene is cleared. */
  get last(): number {
    return this.count - 1;
  }

  /** `color` is linear RGB. An `intensity` of 1 lights white to `color` at one metre. Nothing is lit past `range`. */
  addPoint(position: ArrayLike<number>, color: ArrayLike<number>, intensity: number, range: number): void {
    const index = this.count++;
    const start = index * LIGHT.floats;

    this.floats = grown(this.floats, this.count * LIGHT.floats);
    this.wishes = grown(this.wishes, this.count * WISH.floats);
    this.wishes.fill(0, index * WISH.floats, this.count * WISH.floats);

    for (let axis = 0; axis < 3; axis++) {
      this.floats[start + LIGHT.position + axis] = position[axis];
      this.floats[start + LIGHT.color + axis] = Math.min(Math.max(color[axis] * intensity, 0), BRIGHTEST) || 0;
      this.floats[start + LIGHT.direction + axis] = 0;
    }
    this.floats[start + LIGHT.range] = range;
    this.floats[start + LIGHT.coneScale] = 0;
    this.floats[start + LIGHT.coneOffset] = 1;
  }

  /** The cone is full inside `innerAngle` and dark outside `outerAngle`, both in radians from `direction`. */
  addSpot(
    position: ArrayLike<number>,
    direction: ArrayLike<number>,
    color: ArrayLike<number>,
    intensity: number,
    range: number,
    innerAngle: number,
    outerAngle: number,
  ): void {
    this.addPoint(position, color, intensity, range);

    const start = this.last * LIGHT.floats;
    const length = Vec3.length(direction) || 1;
    const coneScale = 1 / Math.max(Math.cos(innerAngle) - Math.cos(outerAngle), SHARPEST_CONE_EDGE);

    for (let axis = 0; axis < 3; axis++) this.floats[start + LIGHT.direction + axis] = direction[axis] / length;
    this.floats[start + LIGHT.coneScale] = coneScale;
    this.floats[start + LIGHT.coneOffset] = -Math.cos(outerAngle) * coneScale;
  }

  /** Makes a light cast shadows. Its claim on the tier's shadow maps is `importance` times an ordinary light's. */
  setShadow(index: number, importance = 1): void {
    this.#wish(index, WISH.shadow, importance);
  }

  /** Shows the light in the air, as dust does. A `strength` of 1 suits a dusty room. */
  setBeam(index: number, strength = 1): void {
    this.#wish(index, WISH.beam, strength);
  }

  #wish(index: number, wish: number, amount: number): void {
    if (!(Number.isInteger(index) && index >= 0 && index < this.count)) {
      throw new Error(`There is no light ${index} in this frame. Use lights.last, after addPoint or addSpot.`);
    }
    this.wishes[index * WISH.floats + wish] = Math.min(Math.max(amount, 0), BRIGHTEST) || 0;
  }
}
