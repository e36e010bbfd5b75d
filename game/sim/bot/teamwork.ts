// The bot's part in a team: whom it stays with, and whom it helps up.

import { type Entity, type ReadonlyWorld, seatOf, Transform } from 'retake-engine';
import { Downed } from '../player/downed.ts';
import { Player, Teammate } from '../player/player.ts';
import { nearestOf, standingPlayers } from '../player/team.ts';

export interface Role {
  /** A person is seated, so the mission and retries are left to people. */
  readonly defers: boolean;
  /** The teammate that it stays with, or 0 if it leads. */
  readonly leader: Entity;
  /** The downed teammate that it is to revive, or 0. */
  readonly patient: Entity;
}

/** Each of the downed gets the nearest bot that is still free. One who is being helped keeps the helper. */
function findPatient(world: ReadonlyWorld, player: Entity, bots: readonly Entity[]): Entity {
  const { position } = world.store(Transform);
  const { helper } = world.store(Downed);
  const helperOf = (downed: Entity): Entity => world.resolve(helper[downed]);
  const waiting = Array.from(world.query(Downed));
  let free = bots.filter((bot) => !waiting.some((downed) => helperOf(downed) === bot));

  for (const downed of waiting) {
    const chosen = helperOf(downed) || nearestOf(world, free, position.get(downed));
    if (chosen === player) return downed;
    free = free.filter((bot) => bot !== chosen);
  }
  return 0;
}

/** Bots follow the nearest person who stands. With none, they follow the bot in the lowest seat. */
export function roleOf(world: ReadonlyWorld, player: Entity): Role {
  const isBot = (other: Entity): boolean => other === player || world.store(Teammate).isBot[other] === 1;
  const standing = standingPlayers(world).sort((first, second) => seatOf(world, first) - seatOf(world, second));
  const bots = standing.filter(isBot);
  const people = standing.filter((other) => !isBot(other));
  const leader = nearestOf(world, people, world.store(Transform).position.get(player)) || bots[0];

  return {
    defers: !Array.from(world.query(Player)).every(isBot),
    leader: leader === player ? 0 : (leader ?? 0),
    patient: world.first(Downed) ? findPatient(world, player, bots) : 0,
  };
}
