// Loads generated glTF from memory, as if it had been dropped on the page.

import { loadModel } from '../../../engine/model/load-model.ts';
import { GltfBuilder } from '../../models/gltf-builder.ts';

export function loadFiles(files: Record<string, Uint8Array | string>) {
  return loadModel(Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content as BlobPart]) })));
}

export function build(recipe: (gltf: GltfBuilder) => unknown) {
  const gltf = new GltfBuilder();
  recipe(gltf);
  return gltf;
}

export function loadBuilt(recipe: (gltf: GltfBuilder) => unknown) {
  return loadFiles({ 'test.glb': build(recipe).glb() });
}

/** Plain numbers to four places, with no negative zero. */
export function rounded(values: ArrayLike<number> | undefined) {
  return Array.from(values ?? [], (value) => Math.round(value * 1e4) / 1e4 + 0);
}
