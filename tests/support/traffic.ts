// Counts a frame of an empty scene at any tier and render scale, sized as a page would size it.

import { splitScale } from '../../engine/client/quality/scale-split.ts';
import { createNullDevice } from '../../engine/gpu/null/null-device.ts';
import { ModelLibrary } from '../../engine/render/models/model-library.ts';
import { createRenderer } from '../../engine/render/renderer.ts';
import { RenderScene } from '../../engine/render/scene/render-scene.ts';
import type { Tier } from '../../engine/render/tiers.ts';

/** Bytes a frame. They decide which displays are multisampled. */
export const TRAFFIC_BUDGETS = { medium: 350e6, high: 700e6 };

export async function createTrafficMeter(rendererOptions = {}, capabilities = {}) {
  const device = createNullDevice(capabilities);
  const renderer = await createRenderer(device, { models: new ModelLibrary(), ...rendererOptions });
  const scene = new RenderScene();

  return (tier: Tier, renderScale: number, { width, height }: { width: number; height: number }) => {
    const split = splitScale(tier, renderScale);
    device.resize(Math.round(width * split.canvas), Math.round(height * split.canvas));
    Object.assign(renderer, { tier, renderScale: split.scene });

    // The first frame also draws what later ones keep, such as the sky's map.
    renderer.render(scene);
    renderer.render(scene);
    return { ...device.stats.frame };
  };
}
