// Spares the software rasteriser the meshes of frames that no test looks at. They are most of a frame's cost.

import type { Page } from 'playwright-core';

/** Runs in the page. A draw of no instances is still validated. The sky, lines and effects are drawn as ever. */
function interceptMeshDraws() {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (mode, count, type, offset, instances) {
    drawElementsInstanced.call(this, mode, count, type, offset, window.drawsMeshes ? instances : 0);
  };

  if (!window.GPURenderPassEncoder) return;
  const { drawIndexed } = GPURenderPassEncoder.prototype;
  GPURenderPassEncoder.prototype.drawIndexed = function (count, instances, ...rest) {
    drawIndexed.call(this, count, window.drawsMeshes ? instances : 0, ...rest);
  };
}

/** Call it before the page loads. The shadow of fixed scenery is drawn only once, so it is missing from later pictures. */
export function skipMeshes(page: Page) {
  return page.addInitScript(interceptMeshDraws);
}

/** For a page that has drawn its first frame whole, and so has every shadow. */
export function skipFurtherMeshes(page: Page) {
  return page.evaluate(interceptMeshDraws);
}

/** Draws a paused game's frame again, whole, and returns what `look` makes of it. */
export async function withMeshes<Result>(page: Page, look: () => Promise<Result>) {
  await page.evaluate('window.drawsMeshes = true; retake.step(0)');
  const result = await look();

  await page.evaluate('window.drawsMeshes = false');
  return result;
}
