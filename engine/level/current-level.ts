// The level that a world was built from.

import { defineResource, type ReadonlyWorld } from '../ecs/world.ts';
import type { Level } from './level.ts';

/** Set once, before the first tick, so it needs no place in snapshots. */
export const CurrentLevel = defineResource<{ level?: Level }>('engine.Level', { create: () => ({}) });

/** The level that a world was built from. */
export function levelOf(world: ReadonlyWorld): Level {
  const { level } = world.resource(CurrentLevel);
  if (!level) throw new Error('This match has no level. Make its scenario with levelScenario.');
  return level;
}
