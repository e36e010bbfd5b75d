// The two small grey textures that give surfaces their grain, and how they are laid on a face.

import { PNG } from 'pngjs';
import { type Point, type Point2, repeat } from './vector.ts';

export interface Pattern {
  readonly image: keyof typeof IMAGES;
  /** The width and height that one repeat covers. */
  readonly metres: Point2;
}

/** A repeatable number from 0 to 1 for any list of numbers. */
export function hashToUnit(...keys: number[]): number {
  let state = 0x2f6e2b1;
  for (const key of keys) {
    state = Math.imul(state ^ Math.round(key * 64), 0x9e3779b1);
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    state ^= state >>> 13;
  }

  return (state >>> 0) / 2 ** 32;
}

/** Smooth noise that repeats after `cells` cells, for u and v from 0 to 1. */
function noise(u: number, v: number, cells: number): number {
  const [column, row] = [Math.floor(u * cells), Math.floor(v * cells)];
  const [across, down] = [u * cells - column, v * cells - row].map((share) => share * share * (3 - 2 * share));
  const along = (y: number): number =>
    hashToUnit(cells, column, y % cells) * (1 - across) + hashToUnit(cells, (column + 1) % cells, y % cells) * across;

  return along(row) * (1 - down) + along(row + 1) * down;
}

const SIZE = 256;
const BRICK = { width: 64, height: 32, joint: 2 };

/** Running bond, four bricks by eight. At other scales it is paving, stonework and slats. */
function bond(x: number, y: number): number {
  const row = Math.floor(y / BRICK.height);
  const shifted = (x + ((row % 2) * BRICK.width) / 2) % SIZE;
  if (y % BRICK.height < BRICK.joint || shifted % BRICK.width < BRICK.joint) return 204;

  return y % BRICK.height === BRICK.joint
    ? 255
    : 228 + Math.floor(hashToUnit(row, Math.floor(shifted / BRICK.width)) * 24);
}

/** Worn blotches with loose chips. */
function grit(x: number, y: number): number {
  const blotch = [4, 9, 23, 60].reduce((sum, cells) => sum + noise(x / SIZE, y / SIZE, cells), 0) / 4;
  const chip = hashToUnit(x, y);

  return 214 + Math.round(blotch * 10) * 4 + (chip > 0.985 ? 12 : 0) - (chip < 0.015 ? 14 : 0);
}

const IMAGES = { bond, grit };

export const PATTERNS = {
  brick: { image: 'bond', metres: [2, 1.6] },
  stone: { image: 'bond', metres: [6, 4.8] },
  paving: { image: 'bond', metres: [4, 6] },
  setts: { image: 'bond', metres: [2, 3] },
  grit: { image: 'grit', metres: [10, 10] },
} as const satisfies Record<string, Pattern>;

export function patternPng(image: Pattern['image']): Uint8Array {
  const png = new PNG({ width: SIZE, height: SIZE });
  png.data = Buffer.from(
    repeat(SIZE * SIZE, (pixel) => Math.min(255, IMAGES[image](pixel % SIZE, Math.floor(pixel / SIZE)))),
  );

  return PNG.sync.write(png, {
    colorType: 0,
    inputColorType: 0,
    inputHasAlpha: false,
    filterType: 0,
    deflateStrategy: 0,
  });
}

/** Projects along the axis that the surface faces most. */
export function patternCoordinates({ metres }: Pattern, [x, y, z]: Point, normal: Point): Point2 {
  const upright = Math.abs(normal[0]) > Math.abs(normal[2]) + 0.001 ? z : x;

  return Math.abs(normal[1]) > 0.7 ? [x / metres[0], z / metres[1]] : [upright / metres[0], -y / metres[1]];
}
