// Identifies and measures a glTF image without decoding it.

import { ImageUtils, type Texture } from '@gltf-transform/core';
import { checkBytes, MODEL_LIMITS, ModelProblem } from '../limits.ts';
import type { ImageSource } from '../model-data.ts';
import { type Bytes, decodePath } from '../sources/model-source.ts';

const PNG_END = [0x49, 0x45, 0x4e, 0x44];
const JPEG_SCAN = [0xff, 0xda];
const JPEG_END = [0xff, 0xd9];
const RIFF_HEADER_BYTES = 8;

export function convertImage(texture: Texture, index: number): ImageSource {
  const name = decodePath(texture.getURI()) || texture.getName() || `image ${index}`;
  const bytes = (texture.getImage() ?? new Uint8Array(0)) as Bytes;

  // The bytes decide, since a JPEG named .png is common.
  const mimeType = ImageUtils.getMimeType(bytes);
  if (mimeType !== 'image/png' && mimeType !== 'image/jpeg' && mimeType !== 'image/webp') {
    throw new ModelProblem(`its image "${name}" is not a PNG, JPEG or WebP. Save it as one of those.`);
  }

  const [width, height] = (isWhole(bytes, mimeType) && measure(bytes, mimeType)) || [0, 0];
  if (width === 0 || height === 0) {
    throw new ModelProblem(`its image "${name}" is truncated or damaged. Export or download it again.`);
  }
  if (Math.max(width, height) > MODEL_LIMITS.imageSide) {
    throw new ModelProblem(
      `its image "${name}" is ${width}×${height}, over the limit of ${MODEL_LIMITS.imageSide} a side. Shrink it.`,
    );
  }
  return { name, mimeType, bytes, width, height };
}

export function checkImageTotal(images: ImageSource[]): void {
  const total = images.reduce((sum, { width, height }) => sum + width * height * 4, 0);
  checkBytes(total, MODEL_LIMITS.imageBytes, 'its images decode to', 'Shrink them.');
}

function measure(bytes: Bytes, mimeType: string): [number, number] | null {
  try {
    return ImageUtils.getSize(bytes, mimeType);
  } catch {
    return null;
  }
}

function isWhole(bytes: Bytes, mimeType: ImageSource['mimeType']): boolean {
  if (mimeType === 'image/png') return lastIndexOf(bytes, PNG_END) >= 0;
  // An embedded thumbnail has an end marker too, so the one that counts follows the last scan.
  if (mimeType === 'image/jpeg') return lastIndexOf(bytes, JPEG_END) > lastIndexOf(bytes, JPEG_SCAN);

  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + RIFF_HEADER_BYTES <= bytes.byteLength;
}

function lastIndexOf(bytes: Bytes, marker: number[]): number {
  return bytes.findLastIndex(
    (byte, start) => byte === marker[0] && marker.every((expected, offset) => bytes[start + offset] === expected),
  );
}
