// What a glTF file says beyond its model: custom properties and lights. Only levels read them.

import type { GLTF, Root } from '@gltf-transform/core';
import type { ModelData } from '../model-data.ts';
import { numberNodes, withDescendants } from './convert-nodes.ts';

const LIGHTS = 'KHR_lights_punctual';

/** All of it is as the file has it, unchecked. */
export interface Authoring {
  readonly json: Pick<GLTF.IGLTF, 'asset' | 'meshes' | 'materials' | 'scenes'>;
  /** The nodes of the default scene, by their numbers in the model. The copies that a node makes are not among them. */
  readonly nodes: ReadonlyMap<number, { readonly node: GLTF.INode; readonly light: unknown }>;
}

/** Kept apart from the models, so that neither their type nor a pack of them grows. */
const authorings = new WeakMap<ModelData, Authoring>();

/** Undefined for a model that was not read from a glTF file. */
export function authoringOf(model: ModelData): Authoring | undefined {
  return authorings.get(model);
}

export function keepAuthoring(model: ModelData, root: Root, json: GLTF.IGLTF): void {
  const { asset, meshes, materials, scenes, nodes = [], extensions } = json;
  const { lights } = (extensions?.[LIGHTS] ?? {}) as { lights?: unknown[] };

  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const shown = new Set(scene ? withDescendants(scene.listChildren()) : root.listNodes());
  const numbers = numberNodes(root);

  const entries = root.listNodes().flatMap((source, index) => {
    const node = nodes[index];
    const { light = -1 } = (node.extensions?.[LIGHTS] ?? {}) as { light?: number };
    return shown.has(source) ? [[numbers.get(source) as number, { node, light: lights?.[light] }] as const] : [];
  });
  authorings.set(model, { json: { asset, meshes, materials, scenes }, nodes: new Map(entries) });
}
