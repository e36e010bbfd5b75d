// Remembers the previous tick, so that frames can be drawn between two.

import type { Component, Entity } from '../ecs/component.ts';
import type { Column, Schema } from '../ecs/fields.ts';
import type { WorldState } from '../ecs/world-state.ts';
import type { Quat, Vec3 } from '../math/vector.ts';
import { Transform } from '../sim/transform.ts';
import type { Between } from './view.ts';

/** A column, and its content before the last tick. */
class Trail {
  readonly now: Column;
  readonly before: Column;
  private used: Column | undefined;

  constructor(column: Column) {
    this.now = column;
    this.before = column.slice();
  }

  capture(length: number): void {
    if (this.used?.length !== length) this.used = this.now.subarray(0, length);
    this.before.set(this.used);
  }
}

export class Interpolation implements Between {
  alpha = 1;

  private readonly world: WorldState;
  private readonly positions: Trail;
  private readonly rotations: Trail;
  private readonly teleports: Trail;
  private readonly generations: Trail;
  /** Other columns are followed from the first time that a frame asks for them. */
  private readonly numbers = new Map<Column, Trail>();
  private capturedRows = 0;

  constructor(world: WorldState) {
    const { position, rotation, teleports } = world.store(Transform);

    this.world = world;
    this.positions = new Trail(position);
    this.rotations = new Trail(rotation);
    this.teleports = new Trail(teleports);
    this.generations = new Trail(world.generations);
  }

  /** Call just before each tick, and after any jump in time. */
  capture(): void {
    const rows = this.world.highestId + 1;

    this.capturedRows = rows;
    this.positions.capture(rows * 3);
    this.rotations.capture(rows * 4);
    this.teleports.capture(rows);
    this.generations.capture(rows);
    for (const trail of this.numbers.values()) trail.capture(rows);
  }

  position(out: Vec3, entity: Entity): Vec3 {
    const { before, now } = this.positions;
    const behind = this.shareBehind(entity);

    for (let axis = 0, index = entity * 3; axis < 3; axis++, index++) {
      out[axis] = now[index] + (before[index] - now[index]) * behind;
    }
    return out;
  }

  rotation(out: Quat, entity: Entity): Quat {
    const { before, now } = this.rotations;
    const behind = this.shareBehind(entity);
    const start = entity * 4;

    // A quaternion and its negative are one rotation; blending takes the nearer of the two.
    let likeness = 0;
    for (let part = 0; part < 4; part++) likeness += before[start + part] * now[start + part];
    const weight = likeness < 0 ? -behind : behind;

    let square = 0;
    for (let part = 0; part < 4; part++) {
      out[part] = now[start + part] * (1 - behind) + before[start + part] * weight;
      square += out[part] * out[part];
    }

    const scale = 1 / Math.sqrt(square);
    for (let part = 0; part < 4; part++) out[part] *= scale;
    return out;
  }

  number<S extends Schema>(component: Component<S>, field: keyof S & string, entity: Entity): number {
    const column = this.world.store(component)[field] as Column;

    let trail = this.numbers.get(column);
    if (!trail) {
      trail = new Trail(column);
      this.numbers.set(column, trail);
    }
    return column[entity] + (trail.before[entity] - column[entity]) * this.shareBehind(entity);
  }

  /** How much of the previous tick to mix in: none for an entity that was not there, or that jumped. */
  private shareBehind(entity: Entity): number {
    const { teleports, generations } = this;
    const turn = this.rotations.before;
    const start = entity * 4;

    // A row without a Transform is all zeros, which no rotation is.
    const wasThere =
      entity < this.capturedRows &&
      generations.before[entity] === generations.now[entity] &&
      (turn[start + 3] !== 0 || turn[start] !== 0 || turn[start + 1] !== 0 || turn[start + 2] !== 0);

    return wasThere && teleports.before[entity] === teleports.now[entity] ? 1 - this.alpha : 0;
  }
}
