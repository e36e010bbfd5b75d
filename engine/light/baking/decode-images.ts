// Reads the textures that give a level's surfaces their colour and their glow.

import type { ImageSource, ModelData } from '../../model/model-data.ts';
import type { DecodedImages, Pixels } from './gather-triangles.ts';

export type ImageDecoder = (image: ImageSource) => Promise<Pixels | undefined>;

/** A triangle takes one colour, so no more is needed. */
const SIDE = 128;

export async function decodeImages(models: readonly ModelData[], decode: ImageDecoder): Promise<DecodedImages> {
  const used = models.flatMap(({ materials, images }) =>
    materials.flatMap(({ baseColorMap, emissiveMap }) =>
      [baseColorMap, emissiveMap].flatMap((use) => (use ? images[use.image] : [])),
    ),
  );
  const decoded = new Map<ImageSource, Pixels | undefined>();

  // A KTX2 picture needs the GPU's transcoder, and the renderer reports one that is damaged.
  for (const image of new Set(used))
    decoded.set(image, image.ktx2 ? undefined : await decode(image).catch(() => undefined));
  return decoded;
}

export async function decodeInBrowser({ bytes }: ImageSource): Promise<Pixels | undefined> {
  const bitmap = await createImageBitmap(new Blob([bytes]), {
    resizeWidth: SIDE,
    resizeHeight: SIDE,
    resizeQuality: 'medium',
  });
  const canvas = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });

  canvas?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas?.getImageData(0, 0, SIDE, SIDE);
}
