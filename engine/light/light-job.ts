// All that a bake of light depends on, as plain data that can go to a worker.

import type { ReadonlyQuat, ReadonlyVec3 } from '../math/vector.ts';
import type { Bounds, ModelData, TextureUse } from '../model/model-data.ts';
import { Hasher } from '../sim/checks/hash.ts';
import type { Lamp } from './lamp.ts';

/** Raise it with any change to what a bake gives or how that is stored, so that no browser keeps an old one. */
const BAKE_VERSION = 7;

export interface BakedObject {
  /** Its place in `models`. */
  readonly model: number;
  readonly position: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
  readonly scale: ReadonlyVec3;
  readonly tint: ReadonlyVec3;
  /** Of its glow. Empty for one that is always on. */
  readonly circuit: string;
  /** A backdrop blocks and bounces light like the rest, but the probes need not reach it. */
  readonly isBackdrop: boolean;
}

export interface LightJob {
  readonly models: readonly ModelData[];
  readonly objects: readonly BakedObject[];
  readonly lamps: readonly Lamp[];
  /** On the floor. */
  readonly start: ReadonlyVec3;
  readonly spacing?: number;
  readonly bounds?: Bounds;
  /** Points at the sun. */
  readonly sun?: ReadonlyVec3;
}

function placingOf(use: TextureUse | null | undefined): unknown {
  return use && [use.image, use.uvSet, ...use.transform];
}

/** A hash of the job without its sun, which a build may not know. */
export function keyOf({ models, sun: _sun, ...rest }: LightJob): string {
  const hasher = new Hasher();
  // JavaScript engines may differ in the last bit of a colour.
  const addPlain = (value: unknown): void =>
    hasher.column(
      new TextEncoder().encode(JSON.stringify(value, (_, part) => (Number.isFinite(part) ? Math.fround(part) : part))),
    );

  addPlain([BAKE_VERSION, rest]);
  for (const { nodes, levels, materials, meshes, images } of models) {
    addPlain(nodes.map(({ parent, translation, rotation, scale }) => [parent, translation, rotation, scale]));
    addPlain(levels[0].parts.map(({ node, mesh }) => [node, mesh]));
    addPlain(
      materials.map(({ baseColor, emissive, alphaMode, doubleSided }) => [baseColor, emissive, alphaMode, doubleSided]),
    );
    addPlain(materials.map(({ baseColorMap, emissiveMap }) => [baseColorMap, emissiveMap].map(placingOf)));

    for (const { bytes } of images) hasher.column(bytes);
    for (const { material, positions, indices, colors, uv0, uv1 } of meshes.flatMap(({ primitives }) => primitives)) {
      hasher.word(material);
      for (const column of [positions, indices, colors, uv0, uv1]) if (column) hasher.column(column);
    }
  }
  return hasher.text();
}
