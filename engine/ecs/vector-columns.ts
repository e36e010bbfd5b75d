// The columns of `vec3` and `quat` fields: typed arrays that can also be read and written by entity.

type Parts3 = [x: number, y: number, z: number];
type Parts4 = [x: number, y: number, z: number, w: number];

/** Typed as for every other column, over any kind of buffer. */
const Floats: new (length: number) => Float32Array = Float32Array;

abstract class VectorColumn extends Floats {
  /** A slice need not start at an entity, so it is a plain array. */
  static get [Symbol.species](): Float32ArrayConstructor {
    return Float32Array;
  }

  constructor(...source: [length: number]) {
    super(...source);

    // Node 20 inlines no method that a typed array inherits. Without its own, `ecs/iteration` takes twice as long.
    Object.defineProperties(this, Object.getOwnPropertyDescriptors(new.target.prototype));
  }
}

/** A `vec3` column in a read-only world. */
export interface ReadonlyVec3Column extends ArrayLike<number> {
  x(entity: number): number;
  y(entity: number): number;
  z(entity: number): number;
  /** A copy of the entity's vector. */
  get(entity: number): Parts3;
}

/** A `quat` column in a read-only world. */
export interface ReadonlyQuatColumn extends ArrayLike<number> {
  x(entity: number): number;
  y(entity: number): number;
  z(entity: number): number;
  w(entity: number): number;
  /** A copy of the entity's rotation. */
  get(entity: number): Parts4;
}

/** The column of a `vec3` field. What is written is rounded to 32 bits. */
export class Vec3Column extends VectorColumn implements ReadonlyVec3Column {
  x(entity: number): number {
    return this[entity * 3];
  }

  y(entity: number): number {
    return this[entity * 3 + 1];
  }

  z(entity: number): number {
    return this[entity * 3 + 2];
  }

  /** A copy of the entity's vector. */
  get(entity: number): Parts3 {
    return [this[entity * 3], this[entity * 3 + 1], this[entity * 3 + 2]];
  }

  /** Replaces the entity's vector. */
  override set(entity: number, vector: Readonly<Parts3> | Float32Array): void;
  /** The block copy of every typed array. */
  override set(array: ArrayLike<number>, offset?: number): void;
  override set(entity: number | ArrayLike<number>, value?: ArrayLike<number> | number): void {
    if (typeof entity !== 'number') return void super.set(entity, value as number);

    const vector = value as ArrayLike<number>;
    this[entity * 3] = vector[0];
    this[entity * 3 + 1] = vector[1];
    this[entity * 3 + 2] = vector[2];
  }

  setX(entity: number, x: number): void {
    this[entity * 3] = x;
  }

  setY(entity: number, y: number): void {
    this[entity * 3 + 1] = y;
  }

  setZ(entity: number, z: number): void {
    this[entity * 3 + 2] = z;
  }

  /** Sets the horizontal parts to those of `vector` times `scale`, and keeps Y. */
  setXZ(entity: number, vector: Readonly<Parts3> | Float32Array, scale = 1): void {
    this[entity * 3] = vector[0] * scale;
    this[entity * 3 + 2] = vector[2] * scale;
  }

  /** Adds `vector` times `scale`. */
  add(entity: number, vector: Readonly<Parts3> | Float32Array, scale = 1): void {
    this[entity * 3] += vector[0] * scale;
    this[entity * 3 + 1] += vector[1] * scale;
    this[entity * 3 + 2] += vector[2] * scale;
  }

  addX(entity: number, amount: number): void {
    this[entity * 3] += amount;
  }

  addY(entity: number, amount: number): void {
    this[entity * 3 + 1] += amount;
  }

  addZ(entity: number, amount: number): void {
    this[entity * 3 + 2] += amount;
  }

  /** Adds the horizontal parts of `vector` times `scale`. */
  addXZ(entity: number, vector: Readonly<Parts3> | Float32Array, scale = 1): void {
    this[entity * 3] += vector[0] * scale;
    this[entity * 3 + 2] += vector[2] * scale;
  }
}

/** The column of a `quat` field. What is written is rounded to 32 bits. */
export class QuatColumn extends VectorColumn implements ReadonlyQuatColumn {
  x(entity: number): number {
    return this[entity * 4];
  }

  y(entity: number): number {
    return this[entity * 4 + 1];
  }

  z(entity: number): number {
    return this[entity * 4 + 2];
  }

  w(entity: number): number {
    return this[entity * 4 + 3];
  }

  /** A copy of the entity's rotation. */
  get(entity: number): Parts4 {
    return [this[entity * 4], this[entity * 4 + 1], this[entity * 4 + 2], this[entity * 4 + 3]];
  }

  /** Replaces the entity's rotation. */
  override set(entity: number, rotation: Readonly<Parts4> | Float32Array): void;
  /** The block copy of every typed array. */
  override set(array: ArrayLike<number>, offset?: number): void;
  override set(entity: number | ArrayLike<number>, value?: ArrayLike<number> | number): void {
    if (typeof entity !== 'number') return void super.set(entity, value as number);

    const rotation = value as ArrayLike<number>;
    this[entity * 4] = rotation[0];
    this[entity * 4 + 1] = rotation[1];
    this[entity * 4 + 2] = rotation[2];
    this[entity * 4 + 3] = rotation[3];
  }
}
