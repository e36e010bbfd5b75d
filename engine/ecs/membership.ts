// Changes which entities exist and which components they have, and keeps every query in step.

import { BitecsWorld, type IdSnapshot } from './bitecs-world.ts';
import type { Entity } from './component.ts';
import { IdSet } from './id-set.ts';
import { hasBit, Matches, Members, QueryNode } from './query.ts';

export class Membership {
  readonly queries = new QueryNode();

  private readonly capacity: number;
  private readonly bitecs: BitecsWorld;
  private readonly components: Members[] = [];
  /** The queries in use that have only `not` terms, and so take in an entity with no components. */
  private readonly openQueries: Matches[] = [];
  /** Its content means nothing between calls. */
  private spare: IdSet;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.bitecs = new BitecsWorld(capacity);
    this.spare = new IdSet(capacity);
  }

  get aliveCount(): number {
    return this.bitecs.aliveCount;
  }

  get highestId(): number {
    return this.bitecs.highestId;
  }

  /** Makes room for another component. */
  register(): Members {
    const members = new Members(this.capacity, this.bitecs.register());

    this.components.push(members);
    this.queries.and(members).matches = members.all;
    return members;
  }

  spawn(): Entity {
    const entity = this.bitecs.spawn();

    checkAll(this.openQueries, entity);
    return entity;
  }

  despawn(entity: Entity): void {
    const { components } = this;

    for (let index = 0; index < components.length; index++) {
      if (hasBit(entity, components[index].bit)) dropFromAll(components[index].watchers, entity);
    }
    dropFromAll(this.openQueries, entity);
    this.bitecs.despawn(entity);
  }

  exists(entity: Entity): boolean {
    return this.bitecs.exists(entity);
  }

  add(entity: Entity, members: Members): void {
    this.bitecs.add(entity, members.bit);
    checkAll(members.watchers, entity);
  }

  remove(entity: Entity, members: Members): void {
    this.bitecs.remove(entity, members.bit);
    checkAll(members.watchers, entity);
  }

  has(entity: Entity, members: Members): boolean {
    return hasBit(entity, members.bit);
  }

  /** In ascending id. It is the same array for as long as no entity joins or leaves. */
  matching(node: QueryNode): Uint32Array {
    node.matches ??= this.watch(node);
    return node.matches.list;
  }

  save(): IdSnapshot {
    return this.bitecs.saveIds();
  }

  /** Brings back the ids, and each component's members, which are in ascending id. */
  restore(ids: IdSnapshot, savedMembers: ReadonlyMap<Members, Uint32Array>): void {
    const outdated = new Set(this.openQueries);
    this.bitecs.restoreIds(ids);

    for (const [members, list] of savedMembers) {
      if (!this.setMembers(members, list)) continue;
      for (const query of members.watchers) if (query !== members.all) outdated.add(query);
    }
    for (const query of outdated) this.rebuild(query);
  }

  /** Gives a component to these entities and to no others. Returns whether that changed anything. */
  private setMembers({ all, bit }: Members, list: Uint32Array): boolean {
    if (all.isListedBy(list)) return false;

    const wanted = this.spare;
    wanted.setIds(list);
    const hasChanged = wanted.flipDifferences(all.ids, bit.masks, bit.flag);

    this.spare = all.ids;
    all.ids = wanted;
    all.relist(list);
    return hasChanged;
  }

  private watch({ having, lacking }: QueryNode): Matches {
    const query = new Matches(this.capacity, having, lacking);

    for (const { watchers } of [...having, ...lacking]) watchers.push(query);
    if (having.length === 0) this.openQueries.push(query);
    this.rebuild(query);
    return query;
  }

  private rebuild(query: Matches): void {
    const within = query.having.map(({ all }) => all.ids);
    const without = query.lacking.map(({ all }) => all.ids);

    if (within.length === 0) {
      this.spare.setIds(this.bitecs.living);
      within.push(this.spare);
    }
    query.ids.setCommon(within, without);
    query.relist();
  }
}

function checkAll(queries: readonly Matches[], entity: Entity): void {
  for (let index = 0; index < queries.length; index++) queries[index].check(entity);
}

function dropFromAll(queries: readonly Matches[], entity: Entity): void {
  for (let index = 0; index < queries.length; index++) queries[index].drop(entity);
}
