// Which seat's commands drive an entity.

import { defineComponent, type Entity } from '../../ecs/component.ts';
import { u8 } from '../../ecs/fields.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';

/** Gives an entity to a seat. The engine adds it to the entity that a game's `seats.join` returns. */
export const Seat = defineComponent('engine.Seat', { seat: u8() });

/** The seat that an entity belongs to. One that has no `Seat` counts as the first seat's, as in a one-player game. */
export function seatOf(world: ReadonlyWorld, entity: Entity): number {
  return world.has(entity, Seat) ? world.store(Seat).seat[entity] : 0;
}

/** The first entity that has been given to a seat, or 0. */
export function entityOfSeat(world: ReadonlyWorld, seat: number): Entity {
  const seats = world.store(Seat).seat;

  for (const entity of world.query(Seat)) if (seats[entity] === seat) return entity;
  return 0;
}
