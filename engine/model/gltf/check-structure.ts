// Checks a glTF file's JSON before it is decoded: its version, its references and its counts.

import type { GLTF } from '@gltf-transform/core';
import { MODEL_LIMITS, ModelProblem } from '../limits.ts';

/** The lists of a glTF file, and the places that hold indices into each. `*` is every item or value. */
const REFERENCES = {
  accessors: [
    'meshes.*.primitives.*.attributes.*',
    'meshes.*.primitives.*.indices',
    'meshes.*.primitives.*.targets.*.*',
    'skins.*.inverseBindMatrices',
    'animations.*.samplers.*.input',
    'animations.*.samplers.*.output',
  ],
  buffers: ['bufferViews.*.buffer'],
  bufferViews: ['accessors.*.bufferView', 'accessors.*.sparse.*.bufferView', 'images.*.bufferView'],
  images: ['textures.*.source'],
  materials: ['meshes.*.primitives.*.material'],
  meshes: ['nodes.*.mesh'],
  nodes: ['nodes.*.children.*', 'scenes.*.nodes.*', 'skins.*.joints.*', 'animations.*.channels.*.target.node'],
  samplers: ['textures.*.sampler'],
  scenes: ['scene'],
  skins: ['nodes.*.skin'],
  textures: ['materials.*.*.index', 'materials.*.pbrMetallicRoughness.*.index'],
} as const;

export function checkStructure(json: GLTF.IGLTF): void {
  const version = json.asset?.version;
  if (version === undefined) throw new ModelProblem('it is JSON, but not glTF. Give a .glb or .gltf file.');
  if (version !== '2.0') throw new ModelProblem(`it is glTF ${version}. Export the model as glTF 2.0.`);

  const nodeCount = json.nodes?.length ?? 0;
  if (nodeCount > MODEL_LIMITS.nodes) {
    throw new ModelProblem(`it has ${nodeCount} nodes, over the limit of ${MODEL_LIMITS.nodes}. Join some meshes.`);
  }

  for (const [list, places] of Object.entries(REFERENCES)) {
    const length = json[list as keyof typeof REFERENCES]?.length ?? 0;

    for (const place of places) {
      for (const [path, index] of valuesAt(json, place.split('.'))) {
        if (Number.isInteger(index) && (index as number) >= 0 && (index as number) < length) continue;

        throw new ModelProblem(
          `${path} is ${JSON.stringify(index)}, but the file has ${length} ${list}. Export the model again.`,
        );
      }
    }
  }
}

function* valuesAt(value: unknown, [key, ...rest]: string[], path = ''): Generator<[path: string, value: unknown]> {
  if (value === undefined) return;
  if (key === undefined) return yield [path, value];
  if (typeof value !== 'object' || value === null) return;

  for (const name of key === '*' ? Object.keys(value) : [key]) {
    // Extras are the author's own data, whatever their keys.
    if (name !== 'extras') yield* valuesAt((value as Record<string, unknown>)[name], rest, `${path}/${name}`);
  }
}
