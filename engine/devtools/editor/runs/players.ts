// The players' entities: where they are, and the changes that put them elsewhere.

import type { Client } from '../../../client/client.ts';
import { transformChange } from '../../../client/hot/carry-over.ts';
import type { Entity } from '../../../ecs/component.ts';
import { levelOf } from '../../../level/current-level.ts';
import type { ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Change } from '../../../sim/changes/change.ts';
import { heroOf } from '../../../sim/components/hero.ts';
import { entityOfSeat } from '../../../sim/components/seat.ts';
import { Transform } from '../../../sim/components/transform.ts';
import type { Match } from '../../../sim/simulation.ts';

/** A player within this many metres of the lowest object's base has fallen. */
const FALL_MARGIN = 1;

/** Whether the bot plays for the first player unasked, as behind a title screen. */
export function isBotStandingIn({ botPlays, url }: Client): boolean {
  return botPlays && !url.bot;
}

/** By seat, for the seats that have an entity with a place. The first is the hero. */
export function playersOf(match: Match): Map<number, Entity> {
  const { world, seats } = match;
  const players = seats.map((seat, index) => [seat, index === 0 ? heroOf(match) : entityOfSeat(world, seat)] as const);

  return new Map(players.filter(([, entity]) => entity && world.has(entity, Transform)));
}

export function placesOf(match: Match): Map<number, Vec3> {
  const { position } = match.world.store(Transform);
  return new Map([...playersOf(match)].map(([seat, entity]) => [seat, position.get(entity)]));
}

/** A player stays where they are if `placeOf` gives nothing. */
export function movePlayers(match: Match, placeOf: (seat: number, now: Vec3) => ReadonlyVec3 | undefined): Change[] {
  const { position } = match.world.store(Transform);

  return [...playersOf(match)].flatMap(([seat, entity]): Change[] => {
    const value = placeOf(seat, position.get(entity));
    return value ? [transformChange(entity, 'position', value)] : [];
  });
}

/** Where a match was lost. A fall is marked level with the lowest object, and is nobody else's death. */
export function deathPlacesOf(match: Match): Vec3[] {
  const { start, objects } = levelOf(match.world);
  const bottom = Math.min(start.at[1], ...objects.map(({ at }) => at[1]));
  const places = [...placesOf(match).values()];
  const fallen = places.filter(([, y]) => y < bottom + FALL_MARGIN);

  return fallen.length > 0 ? fallen.map(([x, y, z]) => [x, Math.max(y, bottom), z]) : places;
}
