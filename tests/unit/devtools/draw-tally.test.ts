// Draws by model, counted while the real renderer draws on the null device.

import { expect, test } from 'vitest';
import { DrawTally } from '../../../engine/devtools/profile/draw-tally.ts';
import { boxModel } from '../../../engine/model/shapes.ts';
import { createNullRenderer, total } from '../render/null-renderer.ts';

const BOX_TRIANGLES = 12;

async function cratesAndBins() {
  const made = await createNullRenderer();
  const box = boxModel();
  const [crate, bin] = ['crate', 'bin'].map((name) => made.models.addNamed(name, box));

  for (const [place, model] of [bin, crate, crate, crate].entries()) {
    made.scene.instances.add(model, [place - 2, 0, -8]);
  }
  return made;
}

test('each model is counted under its own name, for the camera and for shadows, afresh in each frame', async () => {
  const { device, draw } = await cratesAndBins();
  const tally = new DrawTally(device);

  draw();
  const shadows = draw('shadow 0');
  const { models, rest } = tally.lastFrame;

  expect(models.map(({ name, camera }) => [name, camera])).toEqual([
    ['crate', { draws: 1, triangles: 3 * BOX_TRIANGLES }],
    ['bin', { draws: 1, triangles: BOX_TRIANGLES }],
  ]);
  expect(models.map(({ shadow }) => shadow.triangles)).toEqual([3 * BOX_TRIANGLES, BOX_TRIANGLES]);
  expect(rest.triangles).toBe(device.stats.frame.triangles - 4 * BOX_TRIANGLES - total(shadows, 'triangles'));
});

test('once it stops, the device is as it was', async () => {
  const { device } = await cratesAndBins();
  const { beginPass, endFrame } = device;

  new DrawTally(device).stop();
  expect([device.beginPass, device.endFrame]).toEqual([beginPass, endFrame]);
});
