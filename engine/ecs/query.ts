// Queries, and the lists that they keep. bitecs's own queries order their results by history, and would have to be
// told of a restore entity by entity, so these are caches of its masks.

import type { ComponentBit } from './bitecs-world.ts';
import type { Entity } from './component.ts';
import { IdSet, NO_IDS } from './id-set.ts';

export function hasBit(entity: Entity, { masks, flag }: ComponentBit): boolean {
  return (masks[entity] & flag) !== 0;
}

/** The entities that fit some terms. */
export class Matches {
  ids: IdSet;
  readonly having: readonly Members[];
  readonly lacking: readonly Members[];

  private latest = NO_IDS;
  private isStale = false;

  constructor(capacity: number, having: readonly Members[], lacking: readonly Members[]) {
    this.ids = new IdSet(capacity);
    this.having = having;
    this.lacking = lacking;
  }

  /** In ascending id. After a change it is a new array, so loops and snapshots that hold the old one are undisturbed. */
  get list(): Uint32Array {
    if (this.isStale) this.latest = this.borrowList() ?? this.ids.toList();
    this.isStale = false;
    return this.latest;
  }

  /** Whether this is the list, without making one. */
  isListedBy(list: Uint32Array): boolean {
    return !this.isStale && list === this.latest;
  }

  /** Follows a change to a living entity. */
  check(entity: Entity): void {
    if (this.fits(entity) !== this.ids.has(entity)) this.toggle(entity);
  }

  drop(entity: Entity): void {
    if (this.ids.has(entity)) this.toggle(entity);
  }

  /** Follows a change to `ids` as a whole. The last list stays if it is still right, and else `list` serves, if given. */
  relist(list?: Uint32Array): void {
    this.isStale = list !== this.latest && !this.ids.equals(this.latest);
    if (!this.isStale || !list) return;

    this.latest = list;
    this.isStale = false;
  }

  /** Often all that have one of its components fit a query, and that component's list serves for both. */
  private borrowList(): Uint32Array | undefined {
    for (const { all } of this.having) {
      if (all !== this && all.ids.size === this.ids.size && all.list !== this.latest) return all.list;
    }
    return undefined;
  }

  private fits(entity: Entity): boolean {
    const { having, lacking } = this;

    for (let index = 0; index < having.length; index++) if (!hasBit(entity, having[index].bit)) return false;
    for (let index = 0; index < lacking.length; index++) if (hasBit(entity, lacking[index].bit)) return false;
    return true;
  }

  private toggle(entity: Entity): void {
    this.ids.toggle(entity);
    this.isStale = true;
  }
}

/** The entities that have one component. */
export class Members {
  readonly bit: ComponentBit;
  /** The query for this component alone. */
  readonly all: Matches;
  /** Every query in use that names it, `all` first. */
  readonly watchers: Matches[];

  constructor(capacity: number, bit: ComponentBit) {
    this.bit = bit;
    this.all = new Matches(capacity, [this], []);
    this.watchers = [this.all];
  }
}

/** A node in the tree of queries; the path to it is its list of terms. */
export class QueryNode {
  readonly having: readonly Members[];
  readonly lacking: readonly Members[];
  /** Absent until the query is first read, so that a node on the way to another costs nothing. */
  matches: Matches | undefined;

  private readonly required = new Map<Members, QueryNode>();
  private readonly excluded = new Map<Members, QueryNode>();

  constructor(having: readonly Members[] = [], lacking: readonly Members[] = []) {
    this.having = having;
    this.lacking = lacking;
  }

  and(term: Members): QueryNode {
    return this.required.get(term) ?? addChild(this.required, term, [...this.having, term], this.lacking);
  }

  andNot(term: Members): QueryNode {
    return this.excluded.get(term) ?? addChild(this.excluded, term, this.having, [...this.lacking, term]);
  }
}

function addChild(
  children: Map<Members, QueryNode>,
  term: Members,
  having: readonly Members[],
  lacking: readonly Members[],
): QueryNode {
  const child = new QueryNode(having, lacking);

  children.set(term, child);
  return child;
}
