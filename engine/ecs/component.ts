// Declarations of components and tuning. Each is known by its name, not by the declaring object, so a reloaded
// module finds the state that its predecessor left.

import type { Field, Schema } from './fields.ts';

/** An entity's id, which is also its row in every column. 0 is no entity. */
export type Entity = number;

/** The result of `defineComponent`. */
export interface Component<S extends Schema = Schema> {
  readonly name: string;
  readonly schema: S;
  /** @internal Higher in each later declaration, so that code left over from before a swap cannot undo a migration. */
  readonly revision: number;
}

/** The result of `defineSingleton`. */
export interface Singleton<S extends Schema = Schema> extends Component<S> {
  readonly isSingleton: true;
}

/** What a query asks of an entity: a component, or `not` one. */
export type QueryTerm = Component | { readonly not: Component };

/** Named fields that each hold one number. */
export type TuningSchema = Readonly<Record<string, Field & { readonly initial: number }>>;

/** The result of `defineTuning`. */
export interface Tuning<S extends TuningSchema = TuningSchema> {
  readonly name: string;
  readonly numbers: S;
}

/** The newest declaration of each tuning, for tools and recordings, which know only names. It holds no values. */
export const declaredTunings = new Map<string, Tuning>();

/** The newest declaration of each component, for tools and saved states. A world knows only those that it has met. */
export const declaredComponents = new Map<string, Component>();

let revisions = 0;

/** Declares per-entity state. With no schema it is a tag. */
export function defineComponent<S extends Schema = Record<never, Field>>(name: string, schema?: S): Component<S> {
  const component = { name, schema: schema ?? ({} as S), revision: ++revisions };

  declaredComponents.set(name, component);
  return component;
}

/** Declares a component that at most one entity has, such as a score. `world.single` gives its fields. */
export function defineSingleton<S extends Schema>(name: string, schema: S): Singleton<S> {
  return Object.assign(defineComponent(name, schema), { isSingleton: true as const });
}

/** Leaves the entities with this component out of a query. */
export function not(component: Component): QueryTerm {
  return { not: component };
}

/** Declares numbers that shape the game and can be changed while it runs. */
export function defineTuning<S extends TuningSchema>(name: string, numbers: S): Tuning<S> {
  const tuning = { name, numbers };

  declaredTunings.set(name, tuning);
  return tuning;
}
