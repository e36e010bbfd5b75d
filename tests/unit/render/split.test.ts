import { boxModel } from 'retake-engine/render';
import { expect, test } from 'vitest';
import { splitPage } from '../../../engine/client/split/layout.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { SplitRenderer } from '../../../engine/render/split-renderer.ts';
import { createNullRenderer } from './null-renderer.ts';

async function openSplit() {
  const rendering = await createNullRenderer();
  const box = rendering.models.add(boxModel());
  const split = new SplitRenderer(rendering.renderer);

  /** Each view has a box at `x`, ten metres ahead. */
  function render(views: number, x = 0) {
    const scenes = splitPage(views, 16 / 9).map((area) => {
      const scene = new RenderScene();
      scene.camera.position.fill(0);
      scene.instances.setCastsShadow(scene.instances.add(box, [x, 0, -10]), false);
      return { scene, area };
    });

    split.render(scenes);
    return rendering.device.stats.frame.triangles;
  }
  return { ...rendering, split, render };
}

test('any number of views on any tier is one frame, builds no pipeline, and leaves nothing behind', async () => {
  const { device, renderer, scene, split, render, errors } = await openSplit();
  renderer.render(scene);
  const before = structuredClone(device.stats);

  for (const tier of ['high', 'medium', 'low'] as const) {
    renderer.tier = tier;
    for (const views of [2, 4, 3, 8]) render(views);
  }
  split.dispose();
  renderer.render(scene);

  expect(errors).toEqual([]);
  expect(device.stats).toMatchObject({
    frames: before.frames + 13,
    pipelinesCreated: before.pipelinesCreated,
    live: before.live,
    gpuBytes: before.gpuBytes,
  });
});

test('each view sees as far to the side as its own shape allows', async () => {
  const { render } = await openSplit();
  const boxesSeen = (views: number, x: number) => {
    render(views, 1000);
    const withNone = render(views, 1000);
    return (render(views, x) - withNone) / 12;
  };

  expect([boxesSeen(2, 4), boxesSeen(2, 9), boxesSeen(4, 9), boxesSeen(3, 9), boxesSeen(3, 18)]).toEqual([
    2, 0, 4, 3, 1,
  ]);
});
