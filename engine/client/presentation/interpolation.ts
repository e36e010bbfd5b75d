// Remembers the previous tick, so that frames can be drawn between two.

import type { Component, Entity } from '../../ecs/component.ts';
import type { Column, Schema } from '../../ecs/fields.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import type { EntityColumns } from '../../render/entities/entity-columns.ts';
import { EntityList } from '../../render/entities/entity-list.ts';
import { mixRotations } from '../../render/entities/entity-records.ts';
import { Appearance, Transform } from '../../sim/components/transform.ts';
import type { Corrections, TwoTicks } from './corrections.ts';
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
  private readonly truth: TwoTicks;
  /** Made at the first rollback. */
  private corrections: Corrections | undefined;
  private isRollingBack = false;
  private capturedRows = 0;
  private list: EntityList | undefined;
  private ticksSinceRefresh = Number.POSITIVE_INFINITY;

  constructor(world: WorldState) {
    const { position, rotation, teleports } = world.store(Transform);

    this.world = world;
    this.positions = new ColumnHistory(position);
    this.rotations = new ColumnHistory(rotation);
    this.teleports = new ColumnHistory(teleports);
    this.generations = new ColumnHistory(world.generations);
    this.truth = {
      now: { position, rotation },
      before: { position: this.positions.before as Float32Array, rotation: this.rotations.before as Float32Array },
    };
  }

  /** Call just before each tick, and after any jump in time. */
  capture(): void {
    const rows = this.world.highestId + 1;

    this.capturedRows = rows;
    this.ticksSinceRefresh++;
    this.positions.capture(rows * 3);
    this.rotations.capture(rows * 4);
    this.teleports.capture(rows);
    this.generations.capture(rows);
    for (const history of this.numbers.values()) history.capture(rows);
    if (!this.isRollingBack) this.corrections?.fade();
  }

  /** It is given the class, which a game that is not online does not download. */
  beforeRollback(Fading: typeof Corrections): void {
    if (!this.corrections) {
      this.corrections = new Fading(this.world, this.truth, (entity) => this.movedSmoothly(entity));
      this.list = undefined;
    }
    this.corrections.beforeRollback();
    this.isRollingBack = true;
  }

  afterRollback(): void {
    if (this.isRollingBack) this.corrections?.afterRollback();
    this.isRollingBack = false;
    this.invalidate();
  }

  /** Call after a jump in time. */
  dropCorrections(): void {
    if (this.corrections) this.list = undefined;
    this.corrections = undefined;
    this.isRollingBack = false;
  }

  beginFrame(alpha: number): void {
    this.alpha = alpha;
    this.corrections?.apply();
  }

  position(out: Vec3 | Entity, entity = 0): Vec3 {
    if (typeof out === 'number') return this.position(Vec3.create(), out);

    const before = this.shown.before.position;
    const now = this.shown.now.position;
    const behind = this.movedSmoothly(entity) ? 1 - this.alpha : 0;

    for (let axis = 0, index = entity * 3; axis < 3; axis++, index++) {
      out[axis] = now[index] + (before[index] - now[index]) * behind;
    }
    return out;
  }

  rotation(out: Quat | Entity, entity = 0): Quat {
    if (typeof out === 'number') return this.rotation(Quat.create(), out);

    const { before, now } = this.shown;
    const behind = this.movedSmoothly(entity) ? 1 - this.alpha : 0;

    mixRotations(out, 0, now.rotation, before.rotation, entity * 4, behind);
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

  /** Call when the world has changed by anything but a tick. */
  invalidate(): void {
    this.ticksSinceRefresh = Number.POSITIVE_INFINITY;
  }

  entities(): EntityList {
    const { world, alpha, ticksSinceRefresh } = this;
    this.list ??= new EntityList(this.columns());

    // A game that stands still shows its newest tick. Such frames are few, so they take nothing on trust.
    if (ticksSinceRefresh > 0 || alpha === 1) this.list.refresh(world.highestId + 1, ticksSinceRefresh === 1);

    this.ticksSinceRefresh = 0;
    this.list.alpha = alpha;
    return this.list;
  }

  private get shown(): TwoTicks {
    return this.corrections?.shown ?? this.truth;
  }

  private columns(): EntityColumns {
    const { now, before } = this.shown;
    const { scale, teleports } = this.world.store(Transform);
    const { model, tint } = this.world.store(Appearance);

    return {
      ...now,
      scale,
      positionBefore: before.position,
      rotationBefore: before.rotation,
      model,
      tint,
      generations: this.world.generations,
      teleports,
      movedSmoothly: (entity) => this.movedSmoothly(entity),
    };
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
