// Decodes and uploads a model's images, once for each way in which its materials read them.

import type { Sampler, Texture } from '../../gpu/device.ts';
import type { ImageSource, ModelData, TextureUse } from '../../model/model-data.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import { mapsOf } from './surface-kind.ts';

/** For each of `mapsOf`, whether it holds a colour. */
const IS_SRGB = [true, false, false, false, true];
const ANISOTROPY = 4;

export interface BoundMap {
  texture: Texture;
  sampler: Sampler;
}

export class ModelTextures {
  readonly #owner: ResourceOwner;
  readonly #textures = new Map<string, Texture>();
  readonly #samplers = new Map<string, Sampler>();

  constructor(owner: ResourceOwner) {
    this.#owner = owner;
  }

  /** An image that will not decode is reported, and its materials go without it. */
  async load(data: ModelData, isWanted: () => boolean, onError: (error: Error) => void): Promise<void> {
    const uses = data.materials.flatMap((material) =>
      mapsOf(material).flatMap((use, map) => (use ? [{ use, map }] : [])),
    );

    const loads = [...new Set(uses.map(({ use }) => use.image))].map(async (image) => {
      const source = data.images[image];
      const bitmap = await decode(source, this.#owner.device.capabilities.maxTextureSize).catch((cause: unknown) => {
        const problem = `The image "${source.name}" of "${data.name}" is not a valid ${source.mimeType}`;
        onError(new Error(`${problem}, so the model is drawn without it. Export the image again.`, { cause }));
      });
      if (!bitmap) return;

      for (const { use, map } of uses) {
        if (use.image === image && isWanted()) this.#upload(bitmap, `${data.name}: ${source.name}`, use, map);
      }
      bitmap.close();
    });
    await Promise.all(loads);
  }

  /** `map` is the use's place in `mapsOf`. */
  get(use: TextureUse, map: number): BoundMap | undefined {
    const texture = this.#textures.get(textureKey(use, map));
    if (!texture) return undefined;

    const { wrapU, wrapV, magFilter, minFilter, mipmapFilter } = use.sampler;
    const key = JSON.stringify(use.sampler);
    const sampler =
      this.#samplers.get(key) ??
      this.#owner.own(
        this.#owner.device.createSampler({
          addressModeU: wrapU,
          addressModeV: wrapV,
          magFilter,
          minFilter,
          mipmapFilter: mipmapFilter === 'none' ? 'nearest' : mipmapFilter,
          maxAnisotropy: ANISOTROPY,
        }),
      );

    this.#samplers.set(key, sampler);
    return { texture, sampler };
  }

  #upload(bitmap: ImageBitmap, label: string, use: TextureUse, map: number): void {
    const key = textureKey(use, map);
    if (this.#textures.has(key)) return;

    const { device } = this.#owner;
    const mipmapped = use.sampler.mipmapFilter !== 'none';
    const texture = device.createTexture({
      label,
      format: IS_SRGB[map] ? 'rgba8unorm-srgb' : 'rgba8unorm',
      width: bitmap.width,
      height: bitmap.height,
      mipLevels: mipmapped ? 'all' : 1,
    });

    device.writeImage(texture, bitmap);
    if (mipmapped) device.generateMipmaps(texture);
    this.#textures.set(key, this.#owner.own(texture));
  }
}

function textureKey(use: TextureUse, map: number): string {
  return `${use.image} ${IS_SRGB[map]} ${use.sampler.mipmapFilter === 'none'}`;
}

/** An image too large for the device is scaled down to fit. */
async function decode({ bytes, mimeType, width, height }: ImageSource, maxSize: number): Promise<ImageBitmap> {
  const fit = { resizeWidth: Math.min(width, maxSize), resizeHeight: Math.min(height, maxSize) };

  return createImageBitmap(new Blob([bytes], { type: mimeType }), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
    ...(Math.max(width, height) > maxSize ? { ...fit, resizeQuality: 'high' } : {}),
  });
}
