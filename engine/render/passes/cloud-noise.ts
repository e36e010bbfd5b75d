// The tiling noise from which the sky shapes its clouds.

export const CLOUD_NOISE_SIZE = 256;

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
  return new Uint8Array(new Uint8ClampedArray(sums.map((sum) => (0.5 + sum * CONTRAST) * 255)).buffer);
}

function addOctave(sums: Float32Array, field: number, octave: number): void {
  const cells = COARSEST_CELLS << octave;
  const strength = PERSISTENCE ** octave;
  const angles = Float32Array.from({ length: cells * cells }, (_, cell) => hashedAngle(cell, field * OCTAVES + octave));
  const slopesX = angles.map(Math.cos);
  const slopesY = angles.map(Math.sin);

  for (let texel = 0; texel < sums.length / 2; texel++) {
    const x = ((texel % CLOUD_NOISE_SIZE) * cells) / CLOUD_NOISE_SIZE;
    const y = (Math.floor(texel / CLOUD_NOISE_SIZE) * cells) / CLOUD_NOISE_SIZE;

    for (let corner = 0; corner < 4; corner++) {
      const cornerX = Math.floor(x) + (corner & 1);
      const cornerY = Math.floor(y) + (corner >> 1);
      const cell = (cornerY & (cells - 1)) * cells + (cornerX & (cells - 1));
      const height = slopesX[cell] * (x - cornerX) + slopesY[cell] * (y - cornerY);

      sums[texel * 2 + field] += strength * height * falloff(x - cornerX) * falloff(y - cornerY);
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
