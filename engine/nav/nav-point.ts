// A place on a navigation mesh.

/** In the place of a polygon: off the mesh, or beyond a wall. */
export const NO_POLYGON = -1;

/** A position and the polygon that holds it. Queries take these and fill them in. */
export class NavPoint {
  /** @internal A full collection that finds no point undoes V8's optimisation of their users, which `soak` shows. */
  static readonly kept: NavPoint = new NavPoint();

  x = 0;
  y = 0;
  z = 0;
  polygon: number = NO_POLYGON;

  copy(other: NavPoint): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.polygon = other.polygon;
    return this;
  }

  /** Takes an entity's position from a `vec3` column, or with no entity from a plain vector. */
  read(column: ArrayLike<number>, entity = 0, polygon: number = NO_POLYGON): this {
    this.x = column[entity * 3];
    this.y = column[entity * 3 + 1];
    this.z = column[entity * 3 + 2];
    this.polygon = polygon;
    return this;
  }

  /** Puts the position into a `vec3` column, or with no entity into a plain vector. */
  write(column: Float32Array | number[], entity = 0): void {
    column[entity * 3] = this.x;
    column[entity * 3 + 1] = this.y;
    column[entity * 3 + 2] = this.z;
  }
}
