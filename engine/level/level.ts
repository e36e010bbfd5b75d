// The types of a level that has been read, and of the format that it was read by.

import type { Component, Entity } from '../ecs/component.ts';
import type { ReadonlyWorld, World } from '../ecs/world.ts';
import type { ReadonlyVec3 } from '../math/vector.ts';
import type { BakeOptions } from '../nav/bake.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { Collider } from '../physics/shapes.ts';
import type { LevelFile } from '../sim/rules/definition.ts';
import type { BodySettings, LevelObject, Prefab, ValuesOf, ValueTypes } from './object.ts';
import type { PlatformSchema } from './platforms.ts';

/** A level that has been read and checked. */
export interface Level {
  readonly name: string;
  readonly start: LevelObject;
  /** All but the start and those that belong to another: `objects` first, and then each list. */
  readonly objects: readonly LevelObject[];
  /** What the name in an object's `prefab` stands for. */
  readonly prefabs: ReadonlyMap<string, Prefab>;
  /** Whatever falls below this has left the level. */
  readonly abyssHeight: number;
  /** There once it is baked, if the format asks for `navigation`. */
  navMesh?: NavMesh;
  /** @internal */
  readonly format: LevelFormat;
  /** @internal */
  readonly file: LevelFile;
  /** @internal What was read, but may not be what its author meant. */
  readonly warnings: readonly LevelWarning[];
  /** @internal */
  readonly gltf?: LevelGltf;

  /** The objects of these prefabs, in the file's order. */
  objectsOf<Types extends ValueTypes>(...prefabs: Prefab<Types>[]): LevelObject<ValuesOf<Types>>[];
  /** An error that names the file and the object. `problem` says what is wrong and the fix. */
  mistake(object: LevelObject<unknown>, problem: string, field?: string): Error;
}

/** @internal */
export interface LevelWarning {
  /** It names the file and the object. */
  readonly text: string;
  readonly objectId?: string;
}

/** @internal What a level's glTF gives it. */
export interface GltfContent {
  readonly start: LevelObject;
  readonly objects: readonly LevelObject[];
  readonly warnings: readonly LevelWarning[];
  /** The height of the lowest point of a collider. */
  readonly lowest: number;
}

/** @internal A level's glTF, once it is loaded. */
export interface LevelGltf {
  /** As the level names it. */
  readonly path: string;
  /** `start` is the JSON's, if it has one. It gives the same objects until the level's own prefabs change. */
  read(prefabs: ReadonlyMap<string, Prefab>, start?: LevelObject): GltfContent;
  mistake(objectId: string, problem: string, field?: string): Error;
}

/** How large a level may be. */
export interface LevelLimits {
  readonly characters: number;
  readonly objects: number;
  readonly colliders: number;
  readonly colliderTriangles: number;
  /** Loose props and platforms. */
  readonly movable: number;
  /** Of any list but `objects`. */
  readonly listLength: number;
  /** In metres from the origin, along each axis. */
  readonly reach: number;
}

/** How a level's navigation mesh is baked. */
export interface NavigationOptions extends Omit<BakeOptions, 'from'> {
  /** Of the fixed bodies that count; all unless given. */
  readonly layers?: number;
  /** The places whose ground is kept. Unless given: the start, the game's markers and the goals. */
  from?(world: ReadonlyWorld, level: Level): readonly ReadonlyVec3[];
}

/** What a format's `onBody` is told. */
export interface BuiltBody {
  readonly world: World;
  readonly entity: Entity;
  /** Fixed objects with the same traits share a body. This is then the first of them. */
  readonly object: LevelObject;
  readonly colliders: readonly Collider[];
}

/** What `defineLevelFormat` takes. */
export interface LevelFormatOptions {
  readonly prefabs?: readonly Prefab[];
  /** Further lists of a level file, each with the prefabs that go there in place of `objects`. */
  readonly lists?: Readonly<Record<string, readonly Prefab[]>>;
  /** A JSON file of prefabs that all levels share. */
  readonly library?: LevelFile;
  /** Further fields for the prefabs that files declare. */
  readonly traits?: ValueTypes;
  /** The names that a prefab's `model` may have. Unless given, any is accepted. */
  readonly models?: readonly string[];
  /** Bakes a navigation mesh. */
  readonly navigation?: true | NavigationOptions;
  /** Bakes the light of levels that have no `probes` too: of all, or of those for which it gives true. */
  readonly bakeLight?: boolean | ((level: Level) => boolean);
  /** How far the player jumps, in metres: up, and across level ground. The editor judges by it what can be reached. */
  readonly jump?: { readonly height: number; readonly distance: number };
  readonly limits?: Partial<LevelLimits>;
  /** What a platform gets in place of `Platform`, in a game that moves them itself. */
  readonly platform?: Component<PlatformSchema>;
  /** Changes the options of an object's body, such as its layer. */
  body?(object: LevelObject): Partial<BodySettings>;
  /** Runs for each body that the level makes. */
  onBody?(built: BuiltBody): void;
  /** Throws `level.mistake(…)` if a level breaks a rule of the game's own. */
  check?(level: Level): void;
}

/** The result of `defineLevelFormat`. */
export interface LevelFormat extends LevelFormatOptions {
  readonly prefabs: readonly Prefab[];
  /** With `lights` and `joints`. */
  readonly lists: Readonly<Record<string, readonly Prefab[]>>;
  readonly limits: LevelLimits;
}
