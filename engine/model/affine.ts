// Affine matrices stored as three rows of four floats inside larger arrays, the layout that shaders read.

/** Writes the matrix of a translation, rotation and scale, each taken from element `index` of its array. */
export function composeAffine(
  out: Float32Array,
  at: number,
  translations: Float32Array,
  rotations: Float32Array,
  scales: Float32Array,
  index: number,
): void {
  const x = rotations[index * 4];
  const y = rotations[index * 4 + 1];
  const z = rotations[index * 4 + 2];
  const w = rotations[index * 4 + 3];
  const scaleX = scales[index * 3];
  const scaleY = scales[index * 3 + 1];
  const scaleZ = scales[index * 3 + 2];

  out[at] = (1 - 2 * (y * y + z * z)) * scaleX;
  out[at + 1] = 2 * (x * y - w * z) * scaleY;
  out[at + 2] = 2 * (x * z + w * y) * scaleZ;
  out[at + 3] = translations[index * 3];

  out[at + 4] = 2 * (x * y + w * z) * scaleX;
  out[at + 5] = (1 - 2 * (x * x + z * z)) * scaleY;
  out[at + 6] = 2 * (y * z - w * x) * scaleZ;
  out[at + 7] = translations[index * 3 + 1];

  out[at + 8] = 2 * (x * z - w * y) * scaleX;
  out[at + 9] = 2 * (y * z + w * x) * scaleY;
  out[at + 10] = (1 - 2 * (x * x + y * y)) * scaleZ;
  out[at + 11] = translations[index * 3 + 2];
}

/** Replaces the matrix at `at` by `left` times itself. */
export function premultiplyAffine(out: Float32Array, at: number, left: Float32Array, leftAt: number): void {
  for (let column = 0; column < 4; column++) {
    const x = out[at + column];
    const y = out[at + 4 + column];
    const z = out[at + 8 + column];
    const w = column === 3 ? 1 : 0;

    for (let row = 0; row < 12; row += 4) {
      const start = leftAt + row;
      out[at + row + column] = left[start] * x + left[start + 1] * y + left[start + 2] * z + left[start + 3] * w;
    }
  }
}

/** Writes `left` times a column-major 4×4 matrix whose last row is (0, 0, 0, 1). */
export function multiplyAffineByMatrix(
  out: Float32Array,
  at: number,
  left: Float32Array,
  leftAt: number,
  right: Float32Array,
  rightAt: number,
): void {
  for (let row = 0; row < 12; row += 4) {
    const x = left[leftAt + row];
    const y = left[leftAt + row + 1];
    const z = left[leftAt + row + 2];

    out[at + row] = x * right[rightAt] + y * right[rightAt + 1] + z * right[rightAt + 2];
    out[at + row + 1] = x * right[rightAt + 4] + y * right[rightAt + 5] + z * right[rightAt + 6];
    out[at + row + 2] = x * right[rightAt + 8] + y * right[rightAt + 9] + z * right[rightAt + 10];
    out[at + row + 3] =
      x * right[rightAt + 12] + y * right[rightAt + 13] + z * right[rightAt + 14] + left[leftAt + row + 3];
  }
}

/** Whether the determinant is negative. */
export function isMirrored(matrices: Float32Array, at: number): boolean {
  const x = matrices[at + 5] * matrices[at + 10] - matrices[at + 6] * matrices[at + 9];
  const y = matrices[at + 6] * matrices[at + 8] - matrices[at + 4] * matrices[at + 10];
  const z = matrices[at + 4] * matrices[at + 9] - matrices[at + 5] * matrices[at + 8];

  return matrices[at] * x + matrices[at + 1] * y + matrices[at + 2] * z < 0;
}
