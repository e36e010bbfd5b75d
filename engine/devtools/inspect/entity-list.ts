// The entities of a world, named so that they can be searched.

import type { DebugView } from '../../client/tools/debug-view.ts';
import type { Entity } from '../../ecs/component.ts';
import { labelText } from '../../ecs/labels.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import { Appearance } from '../../sim/components/transform.ts';

export interface ListedEntity {
  readonly entity: Entity;
  readonly name: string;
  /** The rarest first. */
  readonly components: readonly string[];
}

/** In ascending id. An entity is called after its model, or as the game says, or after its rarest component. */
export function listEntities(world: WorldState, debug: DebugView): ListedEntity[] {
  const byRarity = world.components.sort((first, second) => world.query(first).length - world.query(second).length);
  const held: string[][] = [];

  for (const component of byRarity) {
    for (const entity of world.query(component)) {
      held[entity] ??= [];
      held[entity].push(component.name);
    }
  }

  return held.flatMap((components, entity) => {
    const model = labelText(world.store(Appearance).model[entity]);
    const name = model || (debug.nameOf?.(world, entity) ?? components[0].slice(components[0].lastIndexOf('.') + 1));
    return { entity, name, components };
  });
}
