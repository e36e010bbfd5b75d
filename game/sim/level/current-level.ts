// The level that a world was built from. It is set once, before the first tick, so it needs no place in snapshots.

import { defineResource } from 'retake-engine';
import type { Level } from './schema.ts';

export interface LoadedLevel {
  /** Its `prefabs` include the built-in ones. */
  level: Level;
  /** What model files are relative to. */
  url?: string;
  /** Whatever falls below this has left the level. */
  abyssHeight: number;
}

export const CurrentLevel = defineResource<LoadedLevel>('game.Level', { create: () => ({}) as LoadedLevel });
