// Spares the software rasteriser the meshes of frames that no test looks at. They are most of a frame's cost.

import type { Page } from 'playwright-core';

/** Runs in the page. Everything up to the draw call is still done, and the sky, lines and effects are still drawn. */
function interceptMeshDraws() {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
    if (window.drawsMeshes) drawElementsInstanced.apply(this, values);
  };

  if (!window.GPURenderPassEncoder) return;
  const { drawIndexed } = GPURenderPassEncoder.prototype;
  GPURenderPassEncoder.prototype.drawIndexed = function (...values) {
    if (window.drawsMeshes) drawIndexed.apply(this, values);
  };
}

/** Call it before the page loads. */
export function skipMeshes(page: Page) {
  return page.addInitScript(interceptMeshDraws);
}

/** Draws a paused game's frame again, whole, and returns what `look` makes of it. */
export async function withMeshes<Result>(page: Page, look: () => Promise<Result>) {
  await page.evaluate('window.drawsMeshes = true; retake.step(0)');
  const result = await look();

  await page.evaluate('window.drawsMeshes = false');
  return result;
}
