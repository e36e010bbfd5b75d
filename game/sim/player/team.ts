// Questions about the players together.

import { type Entity, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { isAlive } from '../damage.ts';
import { Player } from './player.ts';

export function standingPlayers(world: ReadonlyWorld): Entity[] {
  const standing: Entity[] = [];

  for (const player of world.query(Player)) if (isAlive(world, player)) standing.push(player);
  return standing;
}

/** The one of these who is nearest to a point in a straight line, or 0. */
export function nearestOf(world: ReadonlyWorld, players: Iterable<Entity>, point: ReadonlyVec3): Entity {
  const { position } = world.store(Transform);
  let nearest = 0;
  let least = Infinity;

  for (const player of players) {
    const distance = Vec3.distance(position.get(player), point);
    if (distance >= least) continue;

    nearest = player;
    least = distance;
  }
  return nearest;
}
