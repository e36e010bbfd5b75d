// Where the player looks after a retry.

import { type ReadonlyWorld, Vec3 } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { currentObjective, Objective } from '../../sim/objectives/objective.ts';
import { Player } from '../../sim/player/player.ts';
import { guideTo } from '../hud/guide.ts';

/** As the level begins, or from a later checkpoint towards the current objective. In radians. */
export function retryYaw(world: ReadonlyWorld): number {
  const objective = currentObjective(world);
  const isAtStart = !objective || world.store(Objective).order[objective] === 0;
  if (isAtStart) return (levelOf(world).start.turn * Math.PI) / 180;

  const player = world.first(Player);
  const checkpoint = world.store(Player).checkpoint.get(player);
  const [x, , z] = Vec3.difference(checkpoint, guideTo(world, objective, player, checkpoint).point);
  return Math.atan2(x, z);
}
