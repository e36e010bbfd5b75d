// Which entity is the player's, for the tools that follow it.

import type { Entity } from '../../ecs/component.ts';
import type { Match } from '../simulation.ts';
import { entityOfSeat } from './seat.ts';

/** The game's `hero`, or else the first player's entity, or else the first walking character, or else 0. */
export function heroOf({ definition, world, seats }: Match): Entity {
  if (definition.hero) return definition.hero(world);
  if (definition.seats) return entityOfSeat(world, seats[0]);

  const character = world.components.find(({ name }) => name === 'engine.Character');
  return character ? world.first(character) : 0;
}
