// The bitecs world, which keeps which entities exist and which components they have. bitecs has no call that brings
// back the same ids, or that changes many entities at once, so this file alone reaches into its arrays.

import * as bitecs from 'bitecs';
import type { Entity } from './component.ts';

/** Every id handed out so far, the living ones first. The order of the rest decides which is reused next. */
export interface IdSnapshot {
  readonly order: Uint32Array;
  readonly aliveCount: number;
}

/** Where bitecs keeps one component: as `flag` in each entity's element of `masks`. */
export interface ComponentBit {
  /** What bitecs knows the component by. It reads special property names, so it is given nothing to read. */
  readonly token: object;
  readonly masks: Int32Array;
  readonly flag: number;
}

/**
 * Stands in for the `Set` of components that bitecs keeps for each entity beside its masks. Only its relations read
 * those, and a restore would have to make them one by one.
 */
class UnkeptComponentSets extends Map<Entity, Set<object>> {
  private readonly shared = new Set<object>();

  override get(): Set<object> {
    return this.shared;
  }

  override set(): this {
    return this;
  }
}

/** bitecs only indexes these arrays, so typed ones serve, and can be copied in blocks. */
function asPlainArray(array: Int32Array | Uint32Array): number[] {
  return array as unknown as number[];
}

export class BitecsWorld {
  highestId = 0;

  /** Every possible id: the living ones, then those given up, then those never used, in ascending order. */
  private readonly order: Uint32Array;
  /** Where each id stands in `order`. It holds only for the living, which is all that bitecs needs. */
  private readonly places: Uint32Array;
  private readonly index = bitecs.createEntityIndex();
  private readonly world = bitecs.createWorld<object>(this.index) as bitecs.InternalWorld;
  private readonly masks: Int32Array[] = [];

  constructor(capacity: number) {
    this.order = new Uint32Array(capacity);
    this.places = new Uint32Array(capacity + 1);
    this.listUnusedIds(0, capacity);

    this.index.dense = asPlainArray(this.order);
    this.index.sparse = asPlainArray(this.places);
    this.world[bitecs.$internal].entityComponents = new UnkeptComponentSets();
    this.adoptMasks();
  }

  get aliveCount(): number {
    return this.index.aliveCount;
  }

  /** A view of the living entities, in no useful order. */
  get living(): Uint32Array {
    return this.order.subarray(0, this.aliveCount);
  }

  register(): ComponentBit {
    const token = {};
    const { generationId, bitflag } = bitecs.registerComponent(this.world, token);

    this.adoptMasks();
    return { token, masks: this.masks[generationId], flag: bitflag };
  }

  /** There must be room. */
  spawn(): Entity {
    const entity = bitecs.addEntity(this.world);

    this.highestId = Math.max(this.highestId, entity);
    return entity;
  }

  despawn(entity: Entity): void {
    bitecs.removeEntity(this.world, entity);
  }

  exists(entity: Entity): boolean {
    return bitecs.entityExists(this.world, entity);
  }

  add(entity: Entity, { token }: ComponentBit): void {
    bitecs.addComponent(this.world, entity, token);
  }

  remove(entity: Entity, { token }: ComponentBit): void {
    bitecs.removeComponent(this.world, entity, token);
  }

  saveIds(): IdSnapshot {
    return { order: this.order.slice(0, this.highestId), aliveCount: this.aliveCount };
  }

  /** Makes the saved entities the living ones. It leaves the masks to the caller. */
  restoreIds({ order, aliveCount }: IdSnapshot): void {
    const { places } = this;

    this.order.set(order);
    this.listUnusedIds(order.length, this.highestId);
    for (let place = 0; place < aliveCount; place++) places[order[place]] = place;

    this.index.aliveCount = aliveCount;
    this.highestId = order.length;
  }

  private listUnusedIds(from: number, to: number): void {
    for (let place = from; place < to; place++) this.order[place] = place + 1;
  }

  /** bitecs starts another array of masks, still empty, whenever one has no flag left. */
  private adoptMasks(): void {
    const { entityMasks } = this.world[bitecs.$internal];

    for (let index = this.masks.length; index < entityMasks.length; index++) {
      this.masks.push(new Int32Array(this.places.length));
      entityMasks[index] = asPlainArray(this.masks[index]);
    }
  }
}
