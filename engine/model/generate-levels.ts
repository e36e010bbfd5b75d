// Generates coarser levels of detail with meshoptimizer's simplifier.

import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { countTriangles, screenShareOfLevel } from './detail-levels.ts';
import { indexArray } from './index-array.ts';
import type { MeshData, ModelData, PrimitiveData } from './model-data.ts';

/** Each level aims at this share of the triangles of the one before. */
const TRIANGLE_SHARE = 0.4;
/** The error allowed at the size where a level takes over, as a share of the view's height: 4 pixels at 1080p. */
const SCREEN_ERROR = 4 / 1080;
/** A level that keeps more of the triangles than this is not worth its extra draws. */
const MOST_USEFUL_SHARE = 0.85;
const MOST_LEVELS = 4;

/** Normal, UV and colour. UVs weigh most because on palette textures a small slip is another colour. */
const ATTRIBUTE_WEIGHTS = [0.05, 0.05, 0.05, 2, 2, 0.5, 0.5, 0.5];

/** The model with up to `count` more levels, which share its vertices. One that has levels is returned as it is. */
export async function generateLevels(source: ModelData, count: number): Promise<ModelData> {
  if (source.levels.length > 1) return source;
  await MeshoptSimplifier.ready;

  const model = { ...source, meshes: [...source.meshes], levels: [...source.levels] };

  for (let level = 1; level <= Math.min(count, MOST_LEVELS); level++) {
    const meshes = source.meshes.map(
      (mesh): MeshData => ({ ...mesh, primitives: mesh.primitives.map((primitive) => simplify(primitive, level)) }),
    );
    const previous = countTriangles(model, model.levels[model.levels.length - 1].parts);
    if (countTriangles({ ...source, meshes }) >= previous * MOST_USEFUL_SHARE) continue;

    const parts = source.levels[0].parts.map((part) => ({ ...part, mesh: model.meshes.length + part.mesh }));
    model.levels.push({ parts, maxScreenShare: screenShareOfLevel(level) });
    model.meshes = model.meshes.concat(meshes);
  }
  return model;
}

function simplify(primitive: PrimitiveData, level: number): PrimitiveData {
  const targetIndexCount = Math.ceil((primitive.indices.length / 3) * TRIANGLE_SHARE ** level) * 3;

  // Permissive lets it collapse across the hard edges of faceted models, which would otherwise pin every vertex.
  const [simplified] = MeshoptSimplifier.simplifyWithAttributes(
    new Uint32Array(primitive.indices),
    primitive.positions,
    3,
    interleaveAttributes(primitive),
    ATTRIBUTE_WEIGHTS.length,
    ATTRIBUTE_WEIGHTS,
    null,
    targetIndexCount,
    SCREEN_ERROR / screenShareOfLevel(level),
    primitive.joints ? ['Permissive', 'RegularizeLight'] : ['Permissive'],
  );
  if (simplified.length === 0) return primitive;

  const indices = indexArray(simplified.length, primitive.positions.length / 3);
  indices.set(simplified);
  return { ...primitive, indices };
}

function interleaveAttributes({ normals, uv0, colors }: PrimitiveData): Float32Array {
  const stride = ATTRIBUTE_WEIGHTS.length;
  const attributes = new Float32Array((normals.length / 3) * stride);

  for (let vertex = 0; vertex < normals.length / 3; vertex++) {
    attributes.set(normals.subarray(vertex * 3, vertex * 3 + 3), vertex * stride);
    if (uv0) attributes.set(uv0.subarray(vertex * 2, vertex * 2 + 2), vertex * stride + 3);
    if (colors) attributes.set(colors.subarray(vertex * 4, vertex * 4 + 3), vertex * stride + 5);
  }
  return attributes;
}
