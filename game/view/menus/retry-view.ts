// Where the player looks after a retry.

import { type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { currentObjective, Objective } from '../../sim/objectives/objective.ts';
import { Player } from '../../sim/player/player.ts';

/** As the level begins, or from a later checkpoint towards the current objective. In radians. */
export function retryYaw(world: ReadonlyWorld): number {
  const objective = currentObjective(world);
  const isAtStart = !objective || world.store(Objective).order[objective] === 0;
  if (isAtStart) return (levelOf(world).start.turn * Math.PI) / 180;

  const checkpoint = world.store(Player).checkpoint.get(world.first(Player));
  const [x, , z] = Vec3.difference(checkpoint, world.store(Transform).position.get(objective));
  return Math.atan2(x, z);
}
