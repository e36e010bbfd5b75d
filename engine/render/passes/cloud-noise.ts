// The tiling noise from which the sky shapes its clouds.

export const CLOUD_NOISE_SIZE = 256;

/** As a mask, it wraps a row or a column around. */
const LAST_TEXEL = CLOUD_NOISE_SIZE - 1;
const COARSEST_CELLS = 4;
const OCTAVES = 5;
const PERSISTENCE = 0.52;
const CONTRAST = 0.62;

/** Two unrelated fields of fractal gradient noise, a byte each for every texel. */
export function cloudNoise(): Uint8Array {
  const sums = new Float32Array(CLOUD_NOISE_SIZE * CLOUD_NOISE_SIZE * 2);

  for (let field = 0; field < 2; field++) {
    for (let octave = 0; octave < OCTAVES; octave++) addOctave(sums, field, octave);
  }

  for (let at = 0; at < sums.length; at++) sums[at] = (0.5 + sums[at] * CONTRAST) * 255;
  return new Uint8Array(new Uint8ClampedArray(sums).buffer);
}

function addOctave(sums: Float32Array, field: number, octave: number): void {
  const cells = COARSEST_CELLS << octave;
  const strength = PERSISTENCE ** octave;
  const angles = Float32Array.from({ length: cells * cells }, (_, cell) => hashedAngle(cell, field * OCTAVES + octave));
  const slopesX = angles.map(Math.cos);
  const slopesY = angles.map(Math.sin);
  const cellTexels = CLOUD_NOISE_SIZE / cells;
  const offsets = Float32Array.from({ length: cellTexels * 2 }, (_, step) => step / cellTexels - 1);
  const falloffs = offsets.map(falloff);

  // Each corner of a cell is a slope, which fades out over the four cells around it.
  for (let corner = 0; corner < angles.length; corner++) {
    const left = ((corner % cells) - 1) * cellTexels;
    const top = (Math.floor(corner / cells) - 1) * cellTexels;

    for (let down = 0; down < offsets.length; down++) {
      const row = ((top + down) & LAST_TEXEL) * CLOUD_NOISE_SIZE;
      const rise = slopesY[corner] * offsets[down];
      const weight = strength * falloffs[down];

      for (let across = 0; across < offsets.length; across++) {
        const texel = row + ((left + across) & LAST_TEXEL);
        sums[texel * 2 + field] += (slopesX[corner] * offsets[across] + rise) * falloffs[across] * weight;
      }
    }
  }
}

function falloff(offset: number): number {
  const nearness = 1 - Math.abs(offset);
  return nearness * nearness * (3 - 2 * nearness);
}

function hashedAngle(cell: number, seed: number): number {
  let hash = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return ((hash >>> 0) / 2 ** 32) * 2 * Math.PI;
}
