import { boxModel, mergeModels, sphereModel } from 'retake-engine/render';
import { expect, test } from 'vitest';
import { surfacesOf } from '../../../../../engine/devtools/editor/scene/model-surfaces.ts';
import { rasterise } from '../../../../../engine/devtools/editor/scene/rasterise.ts';
import { textureUse } from '../../../../support/built-models.ts';

const SIZE = 40;

function picture(model, options = {}) {
  const { data } = rasterise(surfacesOf(model), { size: SIZE, tint: [1, 1, 1], images: [], ...options });
  return (x, y) => [...data.subarray((y * SIZE + x) * 4, (y * SIZE + x + 1) * 4)];
}

const lit = (pixel) => pixel.map((channel) => channel > 100);

test.each([0.01, 300])('a ball of radius %s fills the picture, wherever it is, on a clear ground', (radius) => {
  const at = picture(mergeModels([{ model: sphereModel(radius), position: [radius * 9, 0, 0] }]));
  const alphas = [at(4, 20), at(36, 20), at(20, 4), at(20, 36), at(3, 3), at(0, 20)].map((pixel) => pixel[3]);

  expect(alphas).toEqual([255, 255, 255, 255, 0, 0]);
});

test('the three faces of a white block differ, and its top is the brightest', () => {
  const at = picture(boxModel());
  const [top, left, right] = [at(20, 8)[0], at(12, 24)[0], at(32, 24)[0]];

  expect(top).toBeGreaterThan(left + 3);
  expect(left).toBeGreaterThan(right + 10);
});

test('the nearer surface covers the farther, in either order', () => {
  const parts = [{ model: sphereModel(1, [1, 0, 0]) }, { model: sphereModel(0.5, [0, 0, 1]) }];

  for (const ordered of [parts, parts.toReversed()]) {
    expect(lit(picture(mergeModels(ordered))(20, 20))).toEqual([true, false, false, true]);
  }
});

test('a texture and the tint both colour a surface', () => {
  const images = [{ width: 1, height: 1, data: new Uint8ClampedArray([255, 255, 0, 255]) }];
  const at = picture(boxModel([1, 1, 1], { baseColorMap: textureUse() }), { images, tint: [0, 1, 1] });

  expect(lit(at(20, 20))).toEqual([false, true, false, true]);
});
