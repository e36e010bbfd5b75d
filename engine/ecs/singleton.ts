// The fields of a component that exists once, as the properties of one object.

import type { Entity, Singleton } from './component.ts';
import { type Column, readField, type Schema, type Values } from './fields.ts';
import { withSpellingCheck } from './spelling.ts';
import type { World } from './world.ts';

/** It holds no values itself, so it stays right across ticks and restores. Reading never changes the world. */
export function singletonFields<S extends Schema>(world: World, singleton: Singleton<S>): Values<S> {
  const fields = {};

  function holder(): Entity {
    if (!world.first(singleton)) world.add(world.spawn(), singleton);
    return world.first(singleton);
  }

  for (const [name, field] of Object.entries(singleton.schema)) {
    Object.defineProperty(fields, name, {
      enumerable: true,
      get(): unknown {
        const entity = world.first(singleton);
        return entity
          ? readField(field, world.store(singleton)[name] as Column, entity)
          : structuredClone(field.initial);
      },
      set(value: unknown): void {
        world.set(holder(), singleton, { [name]: value } as Partial<Values<S>>);
      },
    });
  }
  return Object.seal(withSpellingCheck(singleton.name, fields)) as Values<S>;
}
