// Which entity is the player's, for the tools that follow it.

import type { Entity } from '../../ecs/component.ts';
import type { Match } from '../simulation.ts';

/** The game's `hero`, or else the first walking character, or else 0. */
export function heroOf({ definition, world }: Match): Entity {
  if (definition.hero) return definition.hero(world);

  const character = world.components.find(({ name }) => name === 'engine.Character');
  return character ? world.first(character) : 0;
}
