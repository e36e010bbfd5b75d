// Where the player looks after a retry.

import { type ReadonlyWorld, Transform } from 'retake-engine';
import { CurrentLevel } from '../../sim/level/current-level.ts';
import { currentObjective, Objective } from '../../sim/objectives/objective.ts';
import { Player } from '../../sim/player/player.ts';

/** As the level begins, or from a later checkpoint towards the current objective. In radians. */
export function retryYaw(world: ReadonlyWorld): number {
  const objective = currentObjective(world);
  const isAtStart = !objective || world.get(objective, Objective).order === 0;
  if (isAtStart) return (world.resource(CurrentLevel).level.player.turn * Math.PI) / 180;

  const from = world.get(world.first(Player), Player).checkpoint;
  const to = world.get(objective, Transform).position;
  return Math.atan2(from[0] - to[0], from[2] - to[2]);
}
