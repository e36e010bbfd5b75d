// Which entities exist and which components they have: all that Retake asks of bitecs.

import * as bitecs from 'bitecs';
import type { Entity } from './component.ts';
import { IdSorter } from './id-sorter.ts';

/** Every id handed out so far, the living ones first. The order of the rest decides which is reused next. */
export interface IdSnapshot {
  readonly order: Uint32Array;
  readonly aliveCount: number;
}

/** A node in the tree of registered queries; the path to it is its list of tokens. */
export class QueryNode {
  readonly children = new Map<object, QueryNode>();
  readonly tokens: object[];
  registered: bitecs.Query | undefined;
  /** Absent once membership has changed. A new array replaces it, so loops over the old one are undisturbed. */
  sorted: Uint32Array | undefined;

  constructor(tokens: object[]) {
    this.tokens = tokens;
  }

  and(token: object): QueryNode {
    let child = this.children.get(token);
    if (!child) {
      child = new QueryNode([...this.tokens, token]);
      this.children.set(token, child);
    }
    return child;
  }
}

export class Membership {
  queries = new QueryNode([]);
  private readonly sorter = new IdSorter();
  private index = bitecs.createEntityIndex();
  private world: bitecs.World = bitecs.createWorld(this.index);

  get aliveCount(): number {
    return this.index.aliveCount;
  }

  get highestId(): number {
    return this.index.maxId;
  }

  spawn(): Entity {
    return bitecs.addEntity(this.world);
  }

  despawn(entity: Entity): void {
    bitecs.removeEntity(this.world, entity);
  }

  exists(entity: Entity): boolean {
    return bitecs.entityExists(this.world, entity);
  }

  add(entity: Entity, token: object): void {
    bitecs.addComponent(this.world, entity, token);
  }

  remove(entity: Entity, token: object): void {
    bitecs.removeComponent(this.world, entity, token);
  }

  has(entity: Entity, token: object): boolean {
    return bitecs.hasComponent(this.world, entity, token);
  }

  /** In ascending id: bitecs's own order depends on history, which a snapshot does not keep. */
  matching(node: QueryNode): Uint32Array {
    if (node.sorted) return node.sorted;

    node.registered ??= this.register(node);
    bitecs.commitRemovals(this.world);
    node.sorted = this.sorter.sorted(node.registered.dense, this.highestId);
    return node.sorted;
  }

  save(): IdSnapshot {
    return { order: new Uint32Array(this.index.dense), aliveCount: this.index.aliveCount };
  }

  /** Leaves the saved entities alive, with no components. bitecs's own serialiser would change their ids. */
  restore({ order, aliveCount }: IdSnapshot): void {
    this.index = bitecs.createEntityIndex();
    this.index.dense = Array.from(order);
    this.index.maxId = order.length;
    for (let place = 0; place < order.length; place++) this.index.sparse[order[place]] = place;

    this.world = bitecs.createWorld(this.index);
    this.queries = new QueryNode([]);
    for (let count = 0; count < aliveCount; count++) this.spawn();
  }

  private register(node: QueryNode): bitecs.Query {
    const query = bitecs.registerQuery(this.world, node.tokens);
    const invalidate = (): void => {
      node.sorted = undefined;
    };

    query.addObservable.subscribe(invalidate);
    query.removeObservable.subscribe(invalidate);
    return query;
  }
}
