// The level that a world was built from. It is set once, before the first tick, so it needs no place in snapshots.

import { defineResource, type LevelFile } from 'retake-engine';
import type { Level } from './schema.ts';

/** Where a level's own model files are looked for. */
export type ModelBase = LevelFile['files'] | LevelFile['url'];

export function baseOf({ files, url }: LevelFile): ModelBase {
  return files ?? url;
}

export interface LoadedLevel {
  /** Its `prefabs` include the built-in ones. */
  level: Level;
  file: LevelFile;
  /** The names of the prefabs that `file` declares. */
  ownPrefabs: readonly string[];
  base: ModelBase;
  /** Whatever falls below this has left the level. */
  abyssHeight: number;
}

export const CurrentLevel = defineResource<LoadedLevel>('game.Level', { create: () => ({}) as LoadedLevel });
