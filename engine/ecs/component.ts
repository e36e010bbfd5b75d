// Declarations of components and tuning. Each is known by its name, not by the declaring object, so a reloaded
// module finds the state that its predecessor left.

import type { Field, Schema } from './fields.ts';

/** An entity's id, which is also its row in every column. 0 is no entity. */
export type Entity = number;

export interface Component<S extends Schema = Schema> {
  readonly name: string;
  readonly schema: S;
}

export type TuningSchema = Readonly<Record<string, Field & { readonly initial: number }>>;

export interface Tuning<S extends TuningSchema = TuningSchema> {
  readonly name: string;
  readonly numbers: S;
}

/** Declares per-entity state. With no schema it is a tag. */
export function defineComponent<S extends Schema = Record<never, Field>>(name: string, schema?: S): Component<S> {
  return { name, schema: schema ?? ({} as S) };
}

/** Declares numbers that shape the game and can be changed while it runs. */
export function defineTuning<S extends TuningSchema>(name: string, numbers: S): Tuning<S> {
  return { name, numbers };
}
