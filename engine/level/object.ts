// The types of a placed object, of its prefab and of the prefab's values, which refer to one another.

import type { Entity } from '../ecs/component.ts';
import type { World } from '../ecs/world.ts';
import type { Random } from '../math/random.ts';
import type { ReadonlyQuat, ReadonlyVec3 } from '../math/vector.ts';
import type { ModelData } from '../model/model-data.ts';
import type { ModelTriangles } from '../model/triangles.ts';
import type { BodyOptions } from '../physics/body-plan.ts';
import type { LevelFile } from '../sim/rules/definition.ts';

/** Steps into a JSON file, as in `['objects', 3]`. */
export type Path = readonly (string | number)[];

/** One placed thing. Lengths are in metres and angles in degrees. */
export interface LevelObject<Values = Readonly<Record<string, unknown>>> {
  readonly prefab: Prefab;
  /** Empty unless it was given one. */
  readonly name: string;
  readonly at: ReadonlyVec3;
  /** Counter-clockwise seen from above. At 0 it faces -Z. */
  readonly turn: number;
  readonly pitch: number;
  readonly roll: number;
  /** The three angles together. */
  readonly rotation: ReadonlyQuat;
  readonly scale: ReadonlyVec3;
  /** Its own, or else its prefab's, as `#rrggbb`. */
  readonly tint?: string;
  /** Makes it a platform that travels to this place and back. */
  readonly move?: { readonly to: ReadonlyVec3; readonly seconds: number };
  readonly values: Values;
  readonly body: BodySettings;
  /** @internal Unique in the level: its path as text, or its node of the glTF. */
  readonly id: string;
  /** @internal Where the JSON has it. An object of the glTF has none. */
  readonly path?: Path;
}

/** `at` is the centre, and angles are in degrees. A ramp is the half of its box below a slope that rises towards -Z. */
export type PrefabCollider = {
  readonly at?: ReadonlyVec3;
  readonly turn?: number;
  readonly pitch?: number;
  readonly roll?: number;
} & (
  | { readonly shape: 'box' | 'ramp'; readonly size: ReadonlyVec3 }
  | { readonly shape: 'cylinder'; readonly radius: number; readonly height: number }
  | { readonly shape: 'sphere'; readonly radius: number }
);

/** A point light on an object that does not move. */
export interface PrefabLight {
  readonly at: ReadonlyVec3;
  readonly colour: string;
  readonly intensity: number;
  readonly range: number;
  readonly shadows?: boolean;
  /** How strongly it shows in the air. */
  readonly beam?: number;
}

export type BodySettings = Omit<BodyOptions, 'colliders'>;

/** All that a prefab's `spawn` may use. */
export interface SpawnContext<Values> {
  readonly world: World;
  /** It has its `Transform`, and unless it is a marker its `Appearance` and body. */
  readonly entity: Entity;
  readonly object: LevelObject<Values>;
  readonly values: Values;
  readonly random: Random;
  /** The entity of another object, by a `Value.name`. It is 0 for fixed scenery. */
  readonly entityOf: (name: string | undefined) => Entity;
}

/** What `definePrefab` takes. */
export interface PrefabOptions<Types extends ValueTypes = ValueTypes> {
  /** One line for the editor's palette. */
  readonly about?: string;
  /** A model's name, or a file that is imported with `?model`. With none, it is not seen. */
  readonly model?: string;
  /** As `#rrggbb`. An object's own replaces it. */
  readonly tint?: string;
  readonly colliders?: readonly PrefabCollider[];
  /** Makes a collider from the model file's triangles. */
  readonly generateCollider?: 'box' | 'hull' | 'mesh';
  /** In kilograms. With a mass it is a loose prop. */
  readonly mass?: number;
  /** Further options for `addBody`, such as `sensor`. */
  readonly body?: Partial<BodySettings>;
  readonly lights?: readonly PrefabLight[];
  /** A marker is only a place, with values. Its model and colliders are for the editor to show. */
  readonly marker?: boolean;
  /** Lets a marker have a `pitch` and a `roll`. */
  readonly tilts?: boolean;
  /** The editor warns if the player cannot get to it. */
  readonly goal?: boolean;
  readonly values?: Types;
  /** Finishes the entity of each object. Without this, a marker or a fixed object gets none. */
  spawn?(context: SpawnContext<ValuesOf<Types>>): void;
}

/** The result of `definePrefab`, or a prefab that a file declares. */
export interface Prefab<Types extends ValueTypes = ValueTypes> extends PrefabOptions<Types> {
  readonly name: string;
  /** Its values for the format's `traits`. */
  readonly traits: Readonly<Record<string, unknown>>;
  /** @internal Prefabs of different origins may share a name. */
  readonly origin: 'engine' | 'game' | 'library' | 'level' | 'gltf';
  /** @internal The JSON file that declares it, which its model's path starts from. */
  readonly file?: LevelFile;
  /** @internal Where its model's file is, if `model` is only the name for it. */
  readonly address?: string;
  /** @internal The model, if it is part of the level's glTF. With no `model`, only the editor shows it. */
  readonly mesh?: ModelData;
  /** @internal The colliders that are made from meshes of the level's glTF. */
  readonly solids?: readonly Solid[];
}

/** @internal Triangles, and the kind of collider that they give. */
export interface Solid extends ModelTriangles {
  readonly kind: 'box' | 'hull' | 'mesh';
}

/** What `Value.number` takes. */
export interface NumberHints {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  readonly unit?: string;
  /** The editor draws a ring of this radius around the object. */
  readonly isRadius?: boolean;
}

export type ValueShape =
  | ({ readonly kind: 'number' } & NumberHints)
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'objects'; readonly prefabs: readonly Prefab[] }
  | { readonly kind: 'text' | 'flag' | 'color' | 'point' | 'size' | 'name' };

/** One of a prefab's values. */
export interface ValueType<Type = unknown> {
  /** What an object has unless it says otherwise. */
  readonly initial: Type;
  /** @internal */
  readonly shape: ValueShape;
  /** @internal Of an optional value: what the editor fills in when it is switched on. */
  readonly suggestion?: Type;
}

/** A prefab's values by name, each from `Value`. */
export type ValueTypes = Readonly<Record<string, ValueType>>;

/** The values that an object of a prefab has. */
export type ValuesOf<Types extends ValueTypes> = { readonly [Name in keyof Types]: Types[Name]['initial'] };
