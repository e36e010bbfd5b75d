// Starts the page's match on an edited level, with what the user had in the match before.

import { carryOver, transformChange, tuningOf, type ViewAngles } from '../../../client/hot/carry-over.ts';
import type { EngineHost } from '../../../client/tools/engine-host.ts';
import { levelOf } from '../../../level/current-level.ts';
import type { LevelObject } from '../../../level/object.ts';
import { RADIANS_PER_DEGREE } from '../../../level/reading/make-object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Change } from '../../../sim/changes/change.ts';
import { Transform } from '../../../sim/components/transform.ts';
import { quantiseYaw } from '../../../sim/input/command.ts';
import type { LevelFile } from '../../../sim/rules/definition.ts';
import type { Match, MatchOptions } from '../../../sim/simulation.ts';
import { movePlayers, placesOf, playersOf } from './players.ts';

const NO_HERO = 'To play from the cursor, the editor must know the entity of the player. Give defineSim a "hero".';

/** `turn` is in degrees. */
export interface Cursor {
  readonly at: ReadonlyVec3;
  readonly turn: number;
}

export type PlayFrom = 'on' | 'start' | Cursor;

/** What is carried from the user's match to the next. */
export interface Carried {
  readonly options: MatchOptions;
  readonly tuning: readonly Change[];
  readonly start: LevelObject;
  /** By seat. Undefined if the match had ended. */
  readonly places: ReadonlyMap<number, Vec3> | undefined;
  readonly view: ViewAngles;
}

export function carriedFrom({ client, controller: { match } }: EngineHost): Carried {
  return {
    options: client.options,
    tuning: tuningOf(match),
    start: levelOf(match.world).start,
    places: match.outcome === 'playing' ? placesOf(match) : undefined,
    view: { ...match.command },
  };
}

/** The players are moved, and not the level's start: a restart is as ever, and the navigation mesh stays the same. */
function moveToCursor(match: Match, { at, turn }: Cursor): Change[] {
  const { start } = levelOf(match.world);
  const { rotation } = match.world.store(Transform);
  const extraTurn = Quat.euler((turn - start.turn) * RADIANS_PER_DEGREE);

  const turns = [...playersOf(match).values()].map((entity) =>
    transformChange(entity, 'rotation', Quat.product(extraTurn, rotation.get(entity))),
  );
  return [...movePlayers(match, (_seat, now) => Vec3.sum(at, Vec3.difference(now, start.at))), ...turns];
}

/** Rejects if the level does not build, and the match then stays as it was. */
export async function playLevel(
  host: EngineHost,
  level: LevelFile | undefined,
  carried: Carried,
  from: PlayFrom,
): Promise<void> {
  const { client, controller } = host;

  if (typeof from === 'object' && !controller.match.definition.hero && playersOf(controller.match).size === 0) {
    throw new Error(NO_HERO);
  }
  await client.start({ ...carried.options, level });

  const { match } = controller;
  const { start } = levelOf(match.world);
  const changes = [...carried.tuning];
  let view: ViewAngles = match.command;

  // Somebody who has just moved the start wants to see it.
  const isSameStart = String([start.at, start.turn]) === String([carried.start.at, carried.start.turn]);

  if (typeof from === 'object') {
    changes.push(...moveToCursor(match, from));
    view = { ...view, yaw: quantiseYaw(from.turn * RADIANS_PER_DEGREE) };
  } else if (from === 'on' && isSameStart && carried.places) {
    changes.push(...movePlayers(match, (seat) => carried.places?.get(seat)));
    view = carried.view;
  }

  carryOver(host, changes, view);
}
