// The layout of an instance record: four texels, which `shaders/scene/instance.wgsl` reads.

/** Offsets into a record, in 32-bit words. The renderer writes the last four, and only a posed instance has them. */
export const RECORD = {
  position: 0,
  tint: 3,
  rotation: 4,
  scale: 8,
  flash: 11,
  pose: 12,
  secondPose: 13,
  secondPoseWeight: 14,
  morphWeights: 15,
  words: 16,
} as const;

/** `0xRRGGBB` as the word whose bytes in memory are red, green, blue. */
export function toByteOrder(color: number): number {
  return ((color >> 16) & 0xff) | (color & 0xff00) | ((color & 0xff) << 16);
}
