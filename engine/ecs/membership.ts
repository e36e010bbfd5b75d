// Which entities exist and which components they have: all that Retake asks of bitecs.

import * as bitecs from 'bitecs';
import type { Entity } from './component.ts';
import { IdSorter } from './id-sorter.ts';

/** Every id handed out so far, the living ones first. The order of the rest decides which is reused next. */
export interface IdSnapshot {
  readonly order: Uint32Array;
  readonly aliveCount: number;
}

/** A node in the tree of queries; the path to it is its list of terms. */
export class QueryNode {
  readonly terms: bitecs.QueryTerm[];
  isObserved = false;
  /** Absent once membership has changed. A new array replaces it, so loops over the old one are undisturbed. */
  sorted: Uint32Array | undefined;

  private readonly having = new Map<object, QueryNode>();
  private readonly lacking = new Map<object, QueryNode>();

  constructor(terms: bitecs.QueryTerm[]) {
    this.terms = terms;
  }

  and(token: object): QueryNode {
    return this.having.get(token) ?? this.addChild(this.having, token, token);
  }

  andNot(token: object): QueryNode {
    return this.lacking.get(token) ?? this.addChild(this.lacking, token, bitecs.Not(token));
  }

  private addChild(children: Map<object, QueryNode>, token: object, term: bitecs.QueryTerm): QueryNode {
    const child = new QueryNode([...this.terms, term]);
    children.set(token, child);
    return child;
  }
}

export class Membership {
  readonly queries = new QueryNode([]);
  private readonly sorter = new IdSorter();
  private readonly index = bitecs.createEntityIndex();
  private readonly world: bitecs.World = bitecs.createWorld(this.index);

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

    if (!node.isObserved) this.observe(node);
    node.sorted = this.sorter.sorted(bitecs.query(this.world, node.terms), this.highestId);
    return node.sorted;
  }

  save(): IdSnapshot {
    return { order: new Uint32Array(this.index.dense), aliveCount: this.index.aliveCount };
  }

  /**
   * Makes the saved entities the living ones. Those alive already keep their components, so a restore costs little
   * more than what has changed. bitecs's own serialiser would change their ids.
   */
  restore({ order, aliveCount }: IdSnapshot): void {
    const wanted = new Set(order.subarray(0, aliveCount));
    for (const entity of this.index.dense.slice(0, this.aliveCount)) if (!wanted.delete(entity)) this.despawn(entity);

    // bitecs hands out the ids that follow the living ones.
    this.index.dense.length = this.aliveCount;
    for (const entity of wanted) {
      this.index.dense.push(entity);
      this.spawn();
    }

    this.index.dense = Array.from(order);
    this.index.maxId = order.length;
    for (let place = 0; place < order.length; place++) this.index.sparse[order[place]] = place;
  }

  /** Gives a component to these living entities, which are in ascending id, and to no others. */
  setMembers(token: object, wanted: Uint32Array): void {
    const held = this.matching(this.queries.and(token));

    for (let heldAt = 0, wantedAt = 0; heldAt < held.length || wantedAt < wanted.length; ) {
      if (wantedAt === wanted.length || held[heldAt] < wanted[wantedAt]) this.remove(held[heldAt++], token);
      else if (held[heldAt] === wanted[wantedAt++]) heldAt++;
      else this.add(wanted[wantedAt - 1], token);
    }
  }

  private observe(node: QueryNode): void {
    const invalidate = (): void => {
      node.sorted = undefined;
    };

    bitecs.observe(this.world, bitecs.onAdd(...node.terms), invalidate);
    bitecs.observe(this.world, bitecs.onRemove(...node.terms), invalidate);
    node.isObserved = true;
  }
}
