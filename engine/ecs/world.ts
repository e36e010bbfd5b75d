// What systems can do with a world.

import type { Component, Entity, QueryTerm, Singleton, Tuning, TuningSchema } from './component.ts';
import type { Columns, ReadonlyColumns, ReadonlyStore, Schema, Values } from './fields.ts';
import type { ResourceCodec } from './resource-codec.ts';

/** Entities in ascending id. */
export type EntityList = ArrayLike<Entity> & Iterable<Entity>;

/** A world as presentation sees it. */
export interface ReadonlyWorld {
  /** Ticks run so far. */
  readonly tick: number;
  readonly seed: number;
  /** The most entities that can exist at once. Ids run from 1 to this. */
  readonly capacity: number;

  /** Whether `count` more entities, or one, can be spawned now. A despawn makes room only once it takes effect. */
  hasRoom(count?: number): boolean;
  /** A component's columns, indexed by entity. Ask again in each run of a system. */
  store<S extends Schema>(component: Component<S>): ReadonlyStore<S>;
  store<S extends Schema>(component: Component<S>): ReadonlyColumns<S>;
  /** The fields of a singleton, or their defaults while no entity has it. */
  single<S extends Schema>(singleton: Singleton<S>): Readonly<Values<S>>;
  /** The entities that have all these components, and none of those under `not`. */
  query(first: QueryTerm, ...others: QueryTerm[]): EntityList;
  query(first: Component, second?: Component, third?: Component, fourth?: Component): EntityList;
  /** The lowest entity with this component, or 0. */
  first(component: Component): Entity;
  has(entity: Entity, component: Component): boolean;
  /** A plain copy of an entity's component. In a loop, `store` is much faster. */
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S>;
  /** A reference that is safe to keep across ticks, unlike an id, which is reused. */
  ref(entity: Entity): number;
  /** The entity behind a reference, or 0 if it is gone. */
  resolve(reference: number): Entity;
  tuning<S extends TuningSchema>(tuning: Tuning<S>): Readonly<Values<S>>;
  /** This world's instance of a resource, created at first use. */
  resource<Value, Saved>(resource: Resource<Value, Saved>): Value;
}

/** A world as tick systems see it. */
export interface World extends ReadonlyWorld {
  store<S extends Schema>(component: Component<S>): Columns<S>;
  /** The fields of a singleton, to read and assign. The first assignment spawns an entity for it, if none has it. */
  single<S extends Schema>(singleton: Singleton<S>): Values<S>;
  /** Throws if the world is full. A system that can do without the entity asks `hasRoom` first. */
  spawn(): Entity;
  /** Inside a system, takes effect when the system ends. */
  despawn(entity: Entity): void;
  /** Gives the entity the component, with defaults for every field not in `values`. */
  add<S extends Schema>(entity: Entity, component: Component<S>, values?: Partial<Values<S>>): void;
  /** Changes some fields of a component that the entity has. */
  set<S extends Schema>(entity: Entity, component: Component<S>, values: Partial<Values<S>>): void;
  /** Inside a system, takes effect when the system ends. */
  remove(entity: Entity, component: Component): void;
  /** Calls `listener` just before an entity loses the component. Meant for resources that mirror one. */
  onRemove(component: Component, listener: (entity: Entity) => void): void;
  tune<S extends TuningSchema>(tuning: Tuning<S>, field: keyof S & string, value: number): void;
}

/**
 * Something per world that does not fit in columns. With `save` and `restore` it is state and enters snapshots.
 * Without them it must be constant or derived from components. Online, what `save` returns is sent to other players,
 * so it must be made of plain objects, arrays, typed arrays, Maps and Sets.
 */
export interface Resource<Value = unknown, Saved = never> {
  readonly name: string;
  create(world: World): Value;
  save?(value: Value): Saved;
  /** `saved` is undefined if the snapshot was taken before the resource's first use. */
  restore?(value: Value, saved: Saved | undefined): void;
  dispose?(value: Value): void;
  /** @internal What the scenario has put into it that never changes, and that a saved state need therefore not hold. */
  markBuilt?(value: Value): unknown;
  /** @internal For a resource that saves more than plain data, or whose data can do harm. It loads on demand. */
  codec?(): Promise<ResourceCodec<Saved>>;
}

/** @internal The newest declaration of each resource, for saved states, which know only names. */
export const declaredResources = new Map<string, Resource<unknown, unknown>>();

/** Declares a resource. */
export function defineResource<Value, Saved = never>(
  name: string,
  life: Omit<Resource<Value, Saved>, 'name'>,
): Resource<Value, Saved> {
  const resource = { name, ...life };

  declaredResources.set(name, resource);
  return resource;
}
