// Where a frame's casters lie as the sun sees them, for each cascade. Scenery is not among them.

/** Metres along the shadow maps' right and up axes, from the world's origin. Empty when `left > right`. */
export interface SunRectangle {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export const NO_RECTANGLE: Readonly<SunRectangle> = {
  left: Infinity,
  right: -Infinity,
  bottom: Infinity,
  top: -Infinity,
};

export class CasterBounds {
  readonly #right: Float32Array;
  readonly #up: Float32Array;
  /** Around the casters whose nearest cascade is this one. */
  readonly #byNearest: SunRectangle[];

  /** The axes are read whenever a caster is added. */
  constructor(right: Float32Array, up: Float32Array, cascadeCount: number) {
    this.#right = right;
    this.#up = up;
    this.#byNearest = Array.from({ length: cascadeCount }, () => ({ ...NO_RECTANGLE }));
  }

  clear(): void {
    for (const bounds of this.#byNearest) Object.assign(bounds, NO_RECTANGLE);
  }

  /** A sphere that casts into `cascade` and every later one. Past the last cascade it casts into none. */
  add(cascade: number, x: number, y: number, z: number, radius: number): void {
    if (cascade >= this.#byNearest.length) return;

    const bounds = this.#byNearest[cascade];
    const across = x * this.#right[0] + y * this.#right[1] + z * this.#right[2];
    const above = x * this.#up[0] + y * this.#up[1] + z * this.#up[2];

    if (across - radius < bounds.left) bounds.left = across - radius;
    if (across + radius > bounds.right) bounds.right = across + radius;
    if (above - radius < bounds.bottom) bounds.bottom = above - radius;
    if (above + radius > bounds.top) bounds.top = above + radius;
  }

  /** Around everything that casts into `cascade`. */
  around(cascade: number): SunRectangle {
    return this.#byNearest.slice(0, cascade + 1).reduce(rectangleAround, NO_RECTANGLE);
  }
}

export function rectangleAround(first: SunRectangle, second: SunRectangle): SunRectangle {
  return {
    left: Math.min(first.left, second.left),
    right: Math.max(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
    top: Math.max(first.top, second.top),
  };
}
