// Turns designs into model files, and into the prefabs that name them.

import { type AssetFiles, meshToGlb } from '../kit/glb.ts';
import { type Design, type Designs, type Piece, put } from './piece.ts';

/** Rounds to the millimetre and leaves out angles of zero. */
function tidy(key: string, value: unknown): unknown {
  if (typeof value !== 'number') return value;

  return value === 0 && ['turn', 'pitch', 'roll'].includes(key) ? undefined : Number(value.toFixed(3));
}

function prefabLine(name: string, { build: _, ...settings }: Design, { mesh, colliders, lights }: Piece): string {
  const prefab = {
    model: mesh.length > 0 ? name : undefined,
    ...settings,
    colliders,
    lights: lights.length > 0 ? lights : undefined,
  };

  return `"${name}": ${JSON.stringify(prefab, tidy)}`;
}

/** Each of `prefabs` gives a model in `folder` and a line of JSON. Each of `models` gives only the model. */
export async function buildDesigns(
  folder: string,
  prefabs: Designs,
  models: Designs,
): Promise<{ files: AssetFiles; prefabLines: string[] }> {
  const files: AssetFiles = {};
  const prefabLines: string[] = [];

  for (const [name, design] of Object.entries({ ...prefabs, ...models })) {
    const piece = put(design.build(), [0, 0, 0], 180);
    if (piece.mesh.length > 0) files[`models/${folder}/${name}.glb`] = await meshToGlb(name, piece.mesh);
    if (name in prefabs) prefabLines.push(prefabLine(name, design, piece));
  }

  return { files, prefabLines };
}
