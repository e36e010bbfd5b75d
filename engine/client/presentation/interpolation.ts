// Remembers the previous tick, so that frames can be drawn between two.

import type { Component, Entity } from '../../ecs/component.ts';
import type { Column, Schema } from '../../ecs/fields.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { type InstanceList, RECORD, toByteOrder } from '../../render/scene/instance-list.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { Between } from './view.ts';

/** A column, and its content before the last tick. */
class ColumnHistory {
  readonly now: Column;
  readonly before: Column;

  constructor(column: Column) {
    this.now = column;
    this.before = column.slice();
  }

  capture(length: number): void {
    this.before.set(this.now.subarray(0, length));
  }
}

export class Interpolation implements Between {
  alpha = 1;

  private readonly world: WorldState;
  private readonly positions: ColumnHistory;
  private readonly rotations: ColumnHistory;
  private readonly teleports: ColumnHistory;
  private readonly generations: ColumnHistory;
  /** Other columns are followed from the first time that a frame asks for them. */
  private readonly numbers = new Map<Column, ColumnHistory>();
  private capturedRows = 0;

  constructor(world: WorldState) {
    const { position, rotation, teleports } = world.store(Transform);

    this.world = world;
    this.positions = new ColumnHistory(position);
    this.rotations = new ColumnHistory(rotation);
    this.teleports = new ColumnHistory(teleports);
    this.generations = new ColumnHistory(world.generations);
  }

  /** Call just before each tick, and after any jump in time. */
  capture(): void {
    const rows = this.world.highestId + 1;

    this.capturedRows = rows;
    this.positions.capture(rows * 3);
    this.rotations.capture(rows * 4);
    this.teleports.capture(rows);
    this.generations.capture(rows);
    for (const history of this.numbers.values()) history.capture(rows);
  }

  position(out: Vec3 | Entity, entity = 0): Vec3 {
    if (typeof out === 'number') return this.position(Vec3.create(), out);

    const { before, now } = this.positions;
    const behind = this.movedSmoothly(entity) ? 1 - this.alpha : 0;

    for (let axis = 0, index = entity * 3; axis < 3; axis++, index++) {
      out[axis] = now[index] + (before[index] - now[index]) * behind;
    }
    return out;
  }

  rotation(out: Quat | Entity, entity = 0): Quat {
    if (typeof out === 'number') return this.rotation(Quat.create(), out);

    const { before, now } = this.rotations;
    const behind = this.movedSmoothly(entity) ? 1 - this.alpha : 0;
    const start = entity * 4;

    // A quaternion and its negative are one rotation; blending takes the nearer of the two.
    let cosine = 0;
    for (let part = 0; part < 4; part++) cosine += before[start + part] * now[start + part];
    const weight = cosine < 0 ? -behind : behind;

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

    let history = this.numbers.get(column);
    if (!history) {
      history = new ColumnHistory(column);
      this.numbers.set(column, history);
    }
    const behind = this.movedSmoothly(entity) ? 1 - this.alpha : 0;
    return column[entity] + (history.before[entity] - column[entity]) * behind;
  }

  /** `position`, `rotation` and `movedSmoothly` written out in one loop: twice as fast in the `entities` benchmark. */
  writeRecords(instances: InstanceList, first: number, entities: ArrayLike<number>, tints: ArrayLike<number>): void {
    const { floats: records, words } = instances;
    const { before: positionBefore, now: position } = this.positions;
    const { before: rotationBefore, now: rotation } = this.rotations;
    const { before: teleportsBefore, now: teleports } = this.teleports;
    const { before: generationsBefore, now: generations } = this.generations;
    const { scale } = this.world.store(Transform);
    const { capturedRows, alpha } = this;

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      const record = (first + index) * RECORD.words;
      const start = entity * 4;
      const at = entity * 3;

      const fromX = rotationBefore[start];
      const fromY = rotationBefore[start + 1];
      const fromZ = rotationBefore[start + 2];
      const fromW = rotationBefore[start + 3];
      const movedSmoothly =
        entity < capturedRows &&
        generationsBefore[entity] === generations[entity] &&
        teleportsBefore[entity] === teleports[entity] &&
        (fromW !== 0 || fromX !== 0 || fromY !== 0 || fromZ !== 0);
      const behind = movedSmoothly ? 1 - alpha : 0;

      const x = position[at];
      const y = position[at + 1];
      const z = position[at + 2];
      records[record] = x + (positionBefore[at] - x) * behind;
      records[record + 1] = y + (positionBefore[at + 1] - y) * behind;
      records[record + 2] = z + (positionBefore[at + 2] - z) * behind;

      const toX = rotation[start];
      const toY = rotation[start + 1];
      const toZ = rotation[start + 2];
      const toW = rotation[start + 3];
      const weight = fromX * toX + fromY * toY + fromZ * toZ + fromW * toW < 0 ? -behind : behind;
      const mixX = toX * (1 - behind) + fromX * weight;
      const mixY = toY * (1 - behind) + fromY * weight;
      const mixZ = toZ * (1 - behind) + fromZ * weight;
      const mixW = toW * (1 - behind) + fromW * weight;
      const toUnit = 1 / Math.sqrt(mixX * mixX + mixY * mixY + mixZ * mixZ + mixW * mixW);
      records[record + RECORD.rotation] = mixX * toUnit;
      records[record + RECORD.rotation + 1] = mixY * toUnit;
      records[record + RECORD.rotation + 2] = mixZ * toUnit;
      records[record + RECORD.rotation + 3] = mixW * toUnit;

      records[record + RECORD.scale] = scale[at];
      records[record + RECORD.scale + 1] = scale[at + 1];
      records[record + RECORD.scale + 2] = scale[at + 2];

      words[record + RECORD.tint] = (0xff << 24) | toByteOrder(tints[entity]);
      words[record + RECORD.flash] = 0;
    }
  }

  /** False for an entity that was not there in the previous tick, or that jumped. */
  private movedSmoothly(entity: Entity): boolean {
    const { teleports, generations } = this;
    const rotation = this.rotations.before;
    const start = entity * 4;

    // A row without a Transform is all zeros, which no rotation is.
    const wasThere =
      entity < this.capturedRows &&
      generations.before[entity] === generations.now[entity] &&
      (rotation[start + 3] !== 0 || rotation[start] !== 0 || rotation[start + 1] !== 0 || rotation[start + 2] !== 0);

    return wasThere && teleports.before[entity] === teleports.now[entity];
  }
}
