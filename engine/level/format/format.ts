// What a game declares about its levels.

import type { LevelFormat, LevelFormatOptions, LevelLimits } from '../level.ts';
import { JOINTS, LIGHTS } from './built-in.ts';

export const LEVEL_VERSION = 2;

const LIMITS: LevelLimits = {
  characters: 2_000_000,
  objects: 3000,
  colliders: 6000,
  colliderTriangles: 1_000_000,
  movable: 500,
  listLength: 256,
  reach: 256,
};

const LEVEL_FIELDS = ['$schema', 'version', 'name', 'gltf', 'player', 'prefabs', 'objects', 'lights', 'joints'];

/** Declares what a game's levels can hold. */
export function defineLevelFormat(options: LevelFormatOptions = {}): LevelFormat {
  const taken = Object.keys(options.lists ?? {}).find((list) => LEVEL_FIELDS.includes(list));
  if (taken) throw new Error(`Every level has a field "${taken}". Give the game's list another name.`);

  return {
    ...options,
    prefabs: options.prefabs ?? [],
    lists: { ...options.lists, lights: Object.values(LIGHTS), joints: JOINTS },
    limits: { ...LIMITS, ...options.limits },
  };
}
