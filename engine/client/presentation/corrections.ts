// Hides what a rollback corrects: an entity stays where it was shown, and drifts to where it really is.

import type { Entity } from '../../ecs/component.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { Appearance, Transform } from '../../sim/components/transform.ts';

/** A larger correction is shown at once. */
const SNAP_METRES = 2;
/** What is left after each tick: a sixth after 100 ms, and a thirtieth after 200 ms. */
const KEPT_PER_TICK = 0.75;
/** In metres, and in half radians. */
const UNSEEN = 0.0005;

/** Every entity's place at one tick. */
export interface Places {
  readonly position: Float32Array;
  readonly rotation: Float32Array;
}

/** The same at the newest tick and at the one before. */
export interface TwoTicks {
  readonly now: Places;
  readonly before: Places;
}

/** What leads from a true place to the shown one. */
interface Offset {
  readonly position: Vec3;
  readonly rotation: Quat;
}

export class Corrections {
  /** The true places, with what is left of each correction. `apply` brings them up to date. */
  readonly shown: TwoTicks;

  private readonly world: WorldState;
  private readonly truth: TwoTicks;
  private readonly movedSmoothly: (entity: Entity) => boolean;
  private readonly offsets = new Map<Entity, { now: Offset; before: Offset }>();
  /** The columns that tell whether an id is still the same entity, and their content at the last `apply`. */
  private readonly marks: { readonly now: Uint8Array | Uint32Array; readonly shown: Uint8Array | Uint32Array }[];
  private readonly shownMoving: Uint8Array;
  private rows = 0;

  constructor(world: WorldState, truth: TwoTicks, movedSmoothly: (entity: Entity) => boolean) {
    // A wrong guess can give an id, in the same generation, to something else. Its model then tells.
    const marks = [world.generations, world.store(Transform).teleports, world.store(Appearance).model];

    this.world = world;
    this.truth = truth;
    this.movedSmoothly = movedSmoothly;
    this.shown = { now: copyOf(truth.now), before: copyOf(truth.before) };
    this.marks = marks.map((now) => ({ now, shown: now.slice() }));
    this.shownMoving = new Uint8Array(world.generations.length);
  }

  apply(): void {
    const { shown, truth, offsets } = this;
    const rows = this.world.highestId + 1;

    for (const entity of offsets.keys()) if (!this.isAsShown(entity)) offsets.delete(entity);
    for (const mark of this.marks) mark.shown.set(mark.now.subarray(0, rows));
    this.rows = rows;

    copyPlaces(shown.now, truth.now, rows);
    copyPlaces(shown.before, truth.before, rows);
    for (const [entity, { now, before }] of offsets) {
      move(shown.now, entity, now);
      move(shown.before, entity, before);
    }
  }

  /** Call just before each new tick. */
  fade(): void {
    for (const [entity, offset] of this.offsets) {
      offset.before = offset.now;
      offset.now = shrunk(offset.now);
      if (isUnseen(offset.before)) this.offsets.delete(entity);
    }
  }

  beforeRollback(): void {
    this.apply();
    for (let entity = 1; entity < this.rows; entity++) this.shownMoving[entity] = Number(this.movedSmoothly(entity));
  }

  /** Call at the tick of `beforeRollback`. */
  afterRollback(): void {
    const { shown, truth, offsets } = this;

    offsets.clear();
    for (let entity = 1; entity < this.rows; entity++) {
      if (isSamePlace(shown.now, truth.now, entity) || !this.isAsShown(entity)) continue;

      const now = offsetBetween(truth.now, shown.now, entity);
      const hasTwoTicks = this.shownMoving[entity] && this.movedSmoothly(entity);
      if (!now || Vec3.length(now.position) > SNAP_METRES) continue;

      offsets.set(entity, { now, before: (hasTwoTicks && offsetBetween(truth.before, shown.before, entity)) || now });
    }
  }

  private isAsShown(entity: Entity): boolean {
    return this.marks.every(({ now, shown }) => now[entity] === shown[entity]);
  }
}

function copyOf({ position, rotation }: Places): Places {
  return { position: position.slice(), rotation: rotation.slice() };
}

function copyPlaces(to: Places, from: Places, rows: number): void {
  to.position.set(from.position.subarray(0, rows * 3));
  to.rotation.set(from.rotation.subarray(0, rows * 4));
}

function isSamePlace(a: Places, b: Places, entity: Entity): boolean {
  for (let at = entity * 3; at < entity * 3 + 3; at++) if (a.position[at] !== b.position[at]) return false;
  for (let at = entity * 4; at < entity * 4 + 4; at++) if (a.rotation[at] !== b.rotation[at]) return false;
  return true;
}

/** Undefined if either has no `Transform`, whose row is then all zeros. */
function offsetBetween(from: Places, to: Places, entity: Entity): Offset | undefined {
  const [start, end] = [from, to].map((places) => placeOf(places, entity));
  const rotation = Quat.product(end.rotation, Quat.inverse(start.rotation));

  return rotation.some(Boolean) ? { position: Vec3.difference(end.position, start.position), rotation } : undefined;
}

function placeOf({ position, rotation }: Places, entity: Entity): Offset {
  return { position: Vec3.read(Vec3.create(), position, entity), rotation: Quat.read(Quat.create(), rotation, entity) };
}

function move(places: Places, entity: Entity, offset: Offset): void {
  const { position, rotation } = placeOf(places, entity);

  Vec3.write(places.position, entity, Vec3.add(position, position, offset.position));
  Quat.write(places.rotation, entity, Quat.multiply(rotation, offset.rotation, rotation));
}

function shrunk({ position, rotation: [x, y, z, w] }: Offset): Offset {
  // A quaternion and its negative are one rotation; the one with a positive w is the shorter way back.
  const kept = w < 0 ? -KEPT_PER_TICK : KEPT_PER_TICK;
  const rotation: Quat = [x * kept, y * kept, z * kept, w * kept + 1 - KEPT_PER_TICK];

  return { position: Vec3.scaled(position, KEPT_PER_TICK), rotation: Quat.normalize(rotation, rotation) };
}

function isUnseen({ position, rotation }: Offset): boolean {
  return Vec3.length(position) < UNSEEN && Vec3.length(rotation) < UNSEEN;
}
