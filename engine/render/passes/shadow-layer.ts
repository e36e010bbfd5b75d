// Chooses the part of a cascade's layer of the shadow map that a frame must draw again.
// Outside a rectangle around the other casters, the layer keeps the scenery's shadows from frame to frame.

import { mat4 } from 'gl-matrix';
import type { PassArea } from '../../gpu/device.ts';
import { FRUSTUM_PLANES, PLANE_FLOATS } from '../view/camera-view.ts';
import { BOX_PLANES, type Cascades } from '../view/cascades.ts';
import { NO_RECTANGLE, rectangleAround, type SunRectangle } from '../view/caster-bounds.ts';

/** Metres around the casters' spheres, for a pose that reaches a little past its own. */
const CASTER_MARGIN = 0.25;
/** The rectangle grows as casters move, and shrinks once it is this many times as large as they need. */
const MOST_EXCESS = 1.25;
const EVERYWHERE: SunRectangle = { left: -Infinity, right: Infinity, bottom: -Infinity, top: Infinity };

export class ShadowLayer {
  /** Around the scenery that must be drawn in the part that `update` chose. */
  readonly planes = new Float32Array((BOX_PLANES + FRUSTUM_PLANES) * PLANE_FLOATS);

  readonly #cascade: number;
  readonly #matrix = new Float32Array(16);
  /** Drawn again in every frame, so it needs only the scenery that casts into the frame's view. */
  #redrawn = NO_RECTANGLE;
  #wasStale = false;

  constructor(cascade: number) {
    this.#cascade = cascade;
  }

  /** The map is `size` texels wide. `isStale` says that nothing in it can be kept. */
  update(cascades: Cascades, size: number, isStale: boolean): PassArea | 'all' | 'none' {
    const matrix = cascades.matrices[this.#cascade];
    const radius = cascades.radii[this.#cascade];
    const casters = cascades.casters.around(this.#cascade);
    // Under a moving sun, or moving scenery, nothing lasts to the next frame.
    const staysStale = isStale && this.#wasStale;

    this.#wasStale = isStale;
    if (isStale || !mat4.exactEquals(matrix, this.#matrix)) {
      this.#matrix.set(matrix);
      this.#redrawn = staysStale ? EVERYWHERE : casters;
      this.#fitPlanes({ x: 0, y: 0, width: size, height: size }, size);
      if (staysStale) this.#addViewPlanes(cascades);
      return 'all';
    }

    const grown = rectangleAround(casters, this.#redrawn);
    const area = this.#texelsOf(grown, radius, size);
    const needed = this.#texelsOf(casters, radius, size);
    const shrinks = area.width * area.height > needed.width * needed.height * MOST_EXCESS;

    this.#redrawn = shrinks ? casters : grown;
    if (area.width === 0 || area.height === 0) return 'none';

    // What the rectangle gives up must last however the camera turns, so it gets all of its scenery.
    this.#fitPlanes(area, size);
    if (!shrinks) this.#addViewPlanes(cascades);
    return area;
  }

  #texelsOf({ left, right, bottom, top }: SunRectangle, radius: number, size: number): PassArea {
    const texels = (clip: number): number => Math.min(Math.max((1 + clip) / 2, 0), 1) * size;
    const column = (metres: number): number => texels(metres / radius + this.#matrix[12]);
    const row = (metres: number): number => texels(-metres / radius - this.#matrix[13]);
    const x = Math.floor(column(left - CASTER_MARGIN));
    const y = Math.floor(row(top + CASTER_MARGIN));

    return {
      x,
      y,
      width: Math.max(Math.ceil(column(right + CASTER_MARGIN)) - x, 0),
      height: Math.max(Math.ceil(row(bottom - CASTER_MARGIN)) - y, 0),
    };
  }

  #fitPlanes({ x, y, width, height }: PassArea, size: number): void {
    this.planes.fill(0);
    this.#setPlane(0, 0, 1, (2 * x) / size - 1);
    this.#setPlane(1, 0, -1, (2 * (x + width)) / size - 1);
    this.#setPlane(2, 1, -1, 1 - (2 * y) / size);
    this.#setPlane(3, 1, 1, 1 - (2 * (y + height)) / size);
    this.#setPlane(4, 2, -1, 1);
  }

  #addViewPlanes(cascades: Cascades): void {
    const start = BOX_PLANES * PLANE_FLOATS;
    this.planes.set(cascades.planes[this.#cascade].subarray(start), start);
  }

  /** Inside the plane, an axis of clip space is on that `side` of `limit`. */
  #setPlane(plane: number, axis: number, side: 1 | -1, limit: number): void {
    const matrix = this.#matrix;
    const scale = side / Math.hypot(matrix[axis], matrix[4 + axis], matrix[8 + axis]);

    for (let part = 0; part < 3; part++) this.planes[plane * PLANE_FLOATS + part] = matrix[part * 4 + axis] * scale;
    this.planes[plane * PLANE_FLOATS + 3] = (matrix[12 + axis] - limit) * scale;
  }
}
