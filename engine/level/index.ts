// The `retake-engine/level` entry: levels from JSON and glTF files. It uses no DOM.

export { type Placement, spawnPrefab } from './building/spawn-prefab.ts';
export { levelOf } from './current-level.ts';
export { definePrefab } from './define-prefab.ts';
export { defineLevelFormat } from './format/format.ts';
export { Value } from './format/values.ts';
export type { BuiltBody, Level, LevelFormat, LevelFormatOptions } from './level.ts';
export type { LevelObject, Prefab, PrefabOptions, ValuesOf, ValueTypes } from './object.ts';
export { Platform, platforms } from './platforms.ts';
export { type LevelContext, type LevelSteps, levelScenario } from './scenario.ts';
