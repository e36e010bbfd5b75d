// The canvas's pixel count under any size, pixel ratio and cap.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitPixels } from '../../../engine/client/graphics/canvas-size.ts';

const MAX_SIDE = 8192;
const sized = (width, height, ratio, cap) =>
  fitPixels({ width: Math.round(width * ratio), height: Math.round(height * ratio) }, cap, MAX_SIDE);

test("under the cap the canvas has the display's own pixels", () => {
  expect(sized(1536, 864, 1.25, 1920 * 1080)).toEqual({ width: 1920, height: 1080 });
});

test('over the cap it keeps its shape', () => {
  expect(sized(1920, 1080, 2, 1920 * 1080)).toEqual({ width: 1920, height: 1080 });
});

test('it is always whole, at least 1×1, and within both limits', () => {
  const side = fc.integer({ min: 0, max: 20_000 });
  const property = fc.property(
    side,
    side,
    fc.constantFrom(0.5, 1, 1.25, 2.75),
    fc.integer({ min: 1, max: 1e7 }),
    (...given) => {
      const { width, height } = sized(...given);
      const isValid = (size) => Number.isInteger(size) && size >= 1 && size <= MAX_SIDE;
      return isValid(width) && isValid(height) && width * height <= given[3];
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
