// Takes a level's scenery to triangles in the world, each with the colour that it reflects and the one that it gives off.

import { Vec3 } from '../../math/vector.ts';
import { mergeModels } from '../../model/merge-models.ts';
import type { ImageSource, MaterialData, ModelData, PrimitiveData, TextureUse } from '../../model/model-data.ts';
import { restPalette } from '../../model/pose.ts';
import { posedPositions } from '../../model/posed-vertices.ts';
import type { BakedObject, LightJob } from '../light-job.ts';

/** A whiter surface would need more bounces than are made. */
const MOST_ALBEDO = 0.85;
/** A texture that could not be read counts as this grey, or as black if it is a glow. */
const UNKNOWN_TEXEL = 0.5;
/** Where on a triangle its textures are read, as the weights of its second and third corner. */
const TEXTURE_SPOTS = [
  [0.33, 0.33],
  [0.13, 0.17],
  [0.7, 0.13],
  [0.17, 0.7],
  [0.46, 0.09],
  [0.09, 0.45],
  [0.45, 0.47],
];
const LINEAR = Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2.2);

/** A picture's sRGB and alpha bytes, at any size. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export type DecodedImages = ReadonlyMap<ImageSource, Pixels | undefined>;

/** How a triangle looks. */
interface Finish {
  readonly albedo: Vec3;
  readonly glow: Vec3;
}

export interface Triangles {
  readonly count: number;
  /** Three corners each, counter-clockwise from the front. */
  readonly corners: Float32Array;
  readonly normals: Float32Array;
  readonly areas: Float32Array;
  readonly albedos: Float32Array;
  readonly glows: Float32Array;
  readonly isTwoSided: Uint8Array;
  /** Places in the job's `objects`. */
  readonly objects: Uint32Array;
}

/** Glass, foliage and fences let light through. */
function blocksLight({ alphaMode }: MaterialData): boolean {
  return alphaMode === 'opaque';
}

function countBlocking({ levels, meshes, materials }: ModelData): number {
  const primitives = levels[0].parts.flatMap(({ mesh }) => meshes[mesh].primitives);
  return primitives.reduce(
    (sum, { material, indices }) => sum + (blocksLight(materials[material]) ? indices.length / 3 : 0),
    0,
  );
}

export function gatherTriangles({ models, objects }: LightJob, images: DecodedImages): Triangles {
  const counts = models.map(countBlocking);
  const room = objects.reduce((sum, { model }) => sum + counts[model], 0);
  const triangles = {
    count: 0,
    corners: new Float32Array(room * 9),
    normals: new Float32Array(room * 3),
    areas: new Float32Array(room),
    albedos: new Float32Array(room * 3),
    glows: new Float32Array(room * 3),
    isTwoSided: new Uint8Array(room),
    objects: new Uint32Array(room),
  };

  for (const [index, object] of objects.entries()) {
    const first = triangles.count;

    triangles.count = addObject(triangles, models[object.model], object, images);
    triangles.objects.fill(index, first, triangles.count);
  }
  return triangles;
}

/** Returns the new count. Triangles with no area are left out. */
function addObject(triangles: Triangles, model: ModelData, object: BakedObject, images: DecodedImages): number {
  const placed = mergeModels([{ ...object, model }]);
  const palette = restPalette(placed);
  const pixelsOf = (use: TextureUse): Pixels | undefined => images.get(placed.images[use.image]);
  let { count } = triangles;

  for (const part of placed.levels[0].parts) {
    for (const primitive of placed.meshes[part.mesh].primitives) {
      const material = placed.materials[primitive.material];
      if (!blocksLight(material)) continue;

      const positions = posedPositions(placed, part, primitive, palette, placed.restWeights);
      const indices = part.mirrored ? primitive.indices.toReversed() : primitive.indices;

      for (let at = 0; at < indices.length; at += 3) {
        const vertices = [indices[at], indices[at + 1], indices[at + 2]];
        const corners = vertices.map(
          (vertex): Vec3 => [positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]],
        );
        const across = Vec3.crossProduct(
          Vec3.difference(corners[1], corners[0]),
          Vec3.difference(corners[2], corners[0]),
        );
        if (!(Vec3.length(across) > 1e-9)) continue;

        const { albedo, glow } = finishOf(material, primitive, vertices, pixelsOf);
        for (const [corner, place] of corners.entries()) triangles.corners.set(place, count * 9 + corner * 3);
        triangles.normals.set(Vec3.normalized(across), count * 3);
        triangles.albedos.set(albedo, count * 3);
        triangles.glows.set(glow, count * 3);
        triangles.areas[count] = Vec3.length(across) / 2;
        triangles.isTwoSided[count++] = material.doubleSided ? 1 : 0;
      }
    }
  }
  return count;
}

function finishOf(
  { baseColor, baseColorMap, emissive, emissiveMap }: MaterialData,
  primitive: PrimitiveData,
  vertices: readonly number[],
  pixelsOf: (use: TextureUse) => Pixels | undefined,
): Finish {
  const { colors } = primitive;
  const painted = baseColorMap && meanTexel(baseColorMap, pixelsOf(baseColorMap), primitive, vertices);
  const lit = emissiveMap && meanTexel(emissiveMap, pixelsOf(emissiveMap), primitive, vertices);
  const finish: Finish = { albedo: [0, 0, 0], glow: [0, 0, 0] };

  for (let part = 0; part < 3; part++) {
    const shade = colors ? vertices.reduce((sum, vertex) => sum + colors[vertex * 4 + part], 0) / 3 : 1;
    const texel = baseColorMap ? (painted?.[part] ?? UNKNOWN_TEXEL) : 1;

    finish.albedo[part] = Math.min(baseColor[part] * shade * texel, MOST_ALBEDO);
    finish.glow[part] = emissive[part] * (emissiveMap ? (lit?.[part] ?? 0) : 1);
  }
  return finish;
}

/** Textures are taken to repeat. */
function meanTexel(
  use: TextureUse,
  pixels: Pixels | undefined,
  primitive: PrimitiveData,
  [first, second, third]: readonly number[],
): Vec3 | undefined {
  const uvs = use.uvSet === 0 ? primitive.uv0 : primitive.uv1;
  if (!pixels || !uvs) return undefined;

  const { transform } = use;
  const mean: Vec3 = [0, 0, 0];

  for (const [along, across] of TEXTURE_SPOTS) {
    const [u, v] = [0, 1].map(
      (axis) =>
        uvs[first * 2 + axis] * (1 - along - across) + uvs[second * 2 + axis] * along + uvs[third * 2 + axis] * across,
    );
    const column = wrapped(transform[0] * u + transform[1] * v + transform[2], pixels.width);
    const row = wrapped(transform[3] * u + transform[4] * v + transform[5], pixels.height);

    for (let part = 0; part < 3; part++)
      mean[part] += LINEAR[pixels.data[(row * pixels.width + column) * 4 + part]] / TEXTURE_SPOTS.length;
  }
  return mean;
}

function wrapped(share: number, size: number): number {
  return Math.min(Math.floor((share - Math.floor(share)) * size), size - 1) || 0;
}
