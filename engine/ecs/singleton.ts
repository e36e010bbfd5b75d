// The fields of a component that exists once, as the properties of one object.

import type { Entity, Singleton } from './component.ts';
import { type Column, readField, type Schema, type Values, withoutEnumName, writeField } from './fields.ts';
import { withSpellingCheck } from './spelling.ts';
import type { World } from './world.ts';

/** It holds no values itself, so it stays right across ticks and restores. Reading never changes the world. */
export function singletonFields<S extends Schema>(
  world: World,
  singleton: Singleton<S>,
  findHolder: () => Entity,
): Values<S> {
  const fields = {};

  function spawnHolder(): Entity {
    const entity = world.spawn();
    world.add(entity, singleton);
    return entity;
  }

  for (const [name, field] of Object.entries(singleton.schema)) {
    const column = (): Column => world.store(singleton)[name] as Column;

    Object.defineProperty(fields, name, {
      enumerable: true,
      get(): unknown {
        const entity = findHolder();
        return entity ? readField(field, column(), entity) : structuredClone(field.initial);
      },
      set(given: unknown): void {
        const value = withoutEnumName(singleton.name, name, field, given);
        if (value !== undefined) writeField(field, column(), findHolder() || spawnHolder(), value);
      },
    });
  }
  return Object.seal(withSpellingCheck(singleton.name, fields)) as Values<S>;
}
