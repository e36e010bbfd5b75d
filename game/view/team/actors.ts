// Which player an event belongs to.

import type { Entity, ReadonlyWorld } from 'retake-engine';
import { Player } from '../../sim/player/player.ts';

/** `named` is an event's `player` or `by`. A mod for one player may name nobody, and then means the only one. */
export function actorOf(world: ReadonlyWorld, named: Entity): Entity {
  return named || (hasTeam(world) ? 0 : world.first(Player));
}

/** Those of `events` that are `player`'s own doing. */
export function doneBy<Event extends { readonly player: Entity }>(
  world: ReadonlyWorld,
  player: Entity,
  events: readonly Event[],
): Event[] {
  return events.filter((event) => actorOf(world, event.player) === player);
}

export function hasTeam(world: ReadonlyWorld): boolean {
  return world.query(Player).length > 1;
}
