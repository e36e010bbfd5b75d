// The entities of a world, named so that they can be searched.

import type { DebugView } from '../../client/tools/debug-view.ts';
import type { Entity } from '../../ecs/component.ts';
import { enumName } from '../../ecs/enums.ts';
import { labelText } from '../../ecs/labels.ts';
import type { WorldState } from '../../ecs/world-state.ts';
import { Joint, JointKind } from '../../physics/joints/joint.ts';
import { Appearance } from '../../sim/components/transform.ts';

export interface ListedEntity {
  readonly entity: Entity;
  readonly name: string;
  /** The rarest first. */
  readonly components: readonly string[];
}

function nameOf(world: WorldState, debug: DebugView, entity: Entity, rarest: string): string {
  const given = labelText(world.store(Appearance).model[entity]) || debug.nameOf?.(world, entity);
  if (given !== undefined) return given;

  if (world.has(entity, Joint)) return `${enumName(JointKind, world.store(Joint).kind[entity])} joint`;
  return rarest.slice(rarest.lastIndexOf('.') + 1);
}

/** In ascending id. An entity is called after its model, as the game says, or after its joint or rarest component. */
export function listEntities(world: WorldState, debug: DebugView): ListedEntity[] {
  const byRarity = world.components.sort((first, second) => world.query(first).length - world.query(second).length);
  const held: string[][] = [];

  for (const component of byRarity) {
    for (const entity of world.query(component)) {
      held[entity] ??= [];
      held[entity].push(component.name);
    }
  }

  return held.flatMap((components, entity) => ({
    entity,
    name: nameOf(world, debug, entity, components[0]),
    components,
  }));
}
