// Parts a model's glowing surfaces from the rest, so that a circuit can dim them.

import type { ModelData } from '../../model/model-data.ts';

const parted = new WeakMap<ModelData, Record<'glowing' | 'plain', ModelData>>();

function keeping(model: ModelData, glowing: boolean): ModelData {
  const isKept = model.materials.map(({ emissive }) => emissive.some((part) => part > 0) === glowing);
  const meshes = model.meshes.map((mesh) => ({
    ...mesh,
    primitives: mesh.primitives.filter(({ material }) => isKept[material]),
  }));

  return { ...model, meshes };
}

export function partGlow(model: ModelData): Record<'glowing' | 'plain', ModelData> {
  const parts = parted.get(model) ?? { glowing: keeping(model, true), plain: keeping(model, false) };

  parted.set(model, parts);
  return parts;
}
