// How far an objective has come, for its ring, its bar and its sound.

import type { Entity, ReadonlyWorld } from 'retake-engine';
import { Objective, Stage } from '../sim/objectives/objective.ts';

/** From 0 to 1. */
export function heldShare(world: ReadonlyWorld, objective: Entity): number {
  const { stage, heldSeconds, seconds } = world.store(Objective);
  return stage[objective] === Stage.done ? 1 : heldSeconds[objective] / (seconds[objective] || 1);
}
