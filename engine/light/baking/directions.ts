// Directions that are spread evenly over a sphere.

import { Quat, Vec3 } from '../../math/vector.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A Fibonacci spiral. Each `variant` is turned another way. */
export function evenDirections(count: number, variant = 0): Vec3[] {
  const turn = Quat.euler(0.3 + variant * 2.1, 0.4 + variant * 0.83, variant * 1.37);

  return Array.from({ length: count }, (_, index) => {
    const height = 1 - (2 * index + 1) / count;
    const radius = Math.sqrt(1 - height * height);
    const angle = index * GOLDEN_ANGLE;

    return Vec3.rotated([radius * Math.cos(angle), height, radius * Math.sin(angle)], turn);
  });
}
