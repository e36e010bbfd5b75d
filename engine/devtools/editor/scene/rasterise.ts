// Draws a small picture of a model without the GPU, so that it is the same on every back end and disturbs no frame.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { TextureUse } from '../../../model/model-data.ts';
import type { ModelSurface } from './model-surfaces.ts';
import { project } from './picture-view.ts';

/** sRGB with straight alpha, as a canvas has them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export interface PictureOptions {
  /** Of each side, in pixels. */
  readonly size: number;
  /** Linear. */
  readonly tint: ReadonlyVec3;
  /** The model's decoded images, by index. Without one, a surface keeps its base colour. */
  readonly images: readonly (Pixels | undefined)[];
}

/** Linear red, green and blue, each times alpha, and then alpha; and for each pixel how near its surface is. */
interface Target {
  readonly size: number;
  readonly colors: Float32Array;
  readonly nearness: Float32Array;
}

/** Towards the light, in the view's space. */
const LIGHT = Vec3.normalized([-0.45, 0.7, 0.55]);
const AMBIENT = 0.55;
const SUNLIGHT = 1.1;
/** A glow is too faint to see at this size. */
const BLEND_GAIN = 2;
const GAMMA = 2.2;

/** Multiplies `color` by the texel at a place, repeating the image. */
function applyMap(
  color: number[],
  { width, height, data }: Pixels,
  { transform }: TextureUse,
  u: number,
  v: number,
): void {
  const wrap = (share: number, length: number): number => Math.floor((share - Math.floor(share)) * length) % length;
  const column = wrap(transform[0] * u + transform[1] * v + transform[2], width);
  const row = wrap(transform[3] * u + transform[4] * v + transform[5], height);
  const texel = (row * width + column) * 4;

  for (let channel = 0; channel < 3; channel++) color[channel] *= (data[texel + channel] / 255) ** GAMMA;
  color[3] *= data[texel + 3] / 255;
}

function drawSurface(target: Target, surface: ModelSurface, points: Float32Array, options: PictureOptions): void {
  const { size, colors, nearness } = target;
  const { material, primitive, mirrored } = surface;
  const { baseColor, emissive, baseColorMap: map, alphaMode, alphaCutoff } = material;
  const image = map && options.images[map.image];
  const uvs = map?.uvSet ? primitive.uv1 : primitive.uv0;
  const color = [0, 0, 0, 0];

  for (let first = 0; first < primitive.indices.length; first += 3) {
    const [i, j, k] = primitive.indices.subarray(first, first + 3);
    const [a, b, c] = [i, j, k].map((vertex) => Vec3.read(Vec3.create(), points, vertex));
    const normal = Vec3.crossProduct(Vec3.difference(b, a), Vec3.difference(c, a));
    const area = normal[2];
    if (area === 0 || (area > 0 !== mirrored && !material.doubleSided)) continue;

    // The picture's Y runs down.
    const lit = (Math.sign(area) * Vec3.dot(normal, [LIGHT[0], -LIGHT[1], LIGHT[2]])) / Vec3.length(normal);
    const light = material.unlit ? 1 : AMBIENT + SUNLIGHT * Math.max(lit, 0);

    const [left, top] = [0, 1].map((axis) => Math.max(Math.ceil(Math.min(a[axis], b[axis], c[axis])), 0));
    const [right, bottom] = [0, 1].map((axis) => Math.min(Math.max(a[axis], b[axis], c[axis]), size - 1));

    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const ofB = ((x - a[0]) * (c[1] - a[1]) - (y - a[1]) * (c[0] - a[0])) / area;
        const ofC = ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / area;
        if (ofB < 0 || ofC < 0 || ofB + ofC > 1) continue;

        const mix = (values: Float32Array, width: number, part: number): number =>
          values[i * width + part] * (1 - ofB - ofC) + values[j * width + part] * ofB + values[k * width + part] * ofC;
        const pixel = y * size + x;
        const near = mix(points, 3, 2);
        if (near < nearness[pixel]) continue;

        for (let part = 0; part < 4; part++) {
          color[part] = baseColor[part] * (primitive.colors ? mix(primitive.colors, 4, part) : 1);
        }
        if (map && image && uvs) applyMap(color, image, map, mix(uvs, 2, 0), mix(uvs, 2, 1));
        if (alphaMode === 'mask' && color[3] < alphaCutoff) continue;

        const alpha = alphaMode === 'blend' ? Math.min(color[3] * BLEND_GAIN, 1) : 1;
        for (let part = 0; part < 4; part++) {
          const glow = material.emissiveMap ? 0 : emissive[part];
          const value = part < 3 ? (color[part] * light + glow) * options.tint[part] : 1;
          colors[pixel * 4 + part] += (value - colors[pixel * 4 + part]) * alpha;
        }
        if (alphaMode !== 'blend') nearness[pixel] = near;
      }
    }
  }
}

/** Seen from above and aside, on a clear ground. */
export function rasterise(surfaces: readonly ModelSurface[], options: PictureOptions): Pixels {
  const { size } = options;
  const colors = new Float32Array(size * size * 4);
  const target = { size, colors, nearness: new Float32Array(size * size).fill(-Infinity) };

  const isBlended = ({ material }: ModelSurface): number => Number(material.alphaMode === 'blend');
  const ordered = surfaces.toSorted((a, b) => isBlended(a) - isBlended(b));
  for (const [index, points] of project(ordered, size).entries()) drawSurface(target, ordered[index], points, options);

  const data = new Uint8ClampedArray(colors.length);
  for (let pixel = 0; pixel < colors.length; pixel += 4) {
    const alpha = colors[pixel + 3];
    if (alpha === 0) continue;

    // Eases into white, so that the faces of a white block stay apart.
    for (let part = 0; part < 3; part++)
      data[pixel + part] = 255 * (1 - Math.exp((-1.3 * colors[pixel + part]) / alpha)) ** (1 / GAMMA);
    data[pixel + 3] = 255 * alpha;
  }
  return { width: size, height: size, data };
}
