// Spares the software rasteriser the meshes of frames that no test looks at. They are most of a frame's cost.

import type { Page } from 'playwright-core';

/** Runs in the page. A draw of no instances is still validated. The sky, lines and effects are drawn as ever. */
function interceptMeshDraws() {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (mode, count, type, offset, instances) {
    const { FRAMEBUFFER, FRAMEBUFFER_BINDING, COLOR_ATTACHMENT0, FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE } = this;
    const drawsShadow =
      window.drawsShadows &&
      this.getParameter(FRAMEBUFFER_BINDING) &&
      !this.getFramebufferAttachmentParameter(FRAMEBUFFER, COLOR_ATTACHMENT0, FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    const draws = window.drawsMeshes || drawsShadow;
    drawElementsInstanced.call(this, mode, count, type, offset, draws ? instances : 0);
  };

  if (!window.GPURenderPassEncoder) return;
  const { drawIndexed } = GPURenderPassEncoder.prototype;
  GPURenderPassEncoder.prototype.drawIndexed = function (count, instances, ...rest) {
    const draws = window.drawsMeshes || (window.drawsShadows && this.label === 'shadow');
    drawIndexed.call(this, count, draws ? instances : 0, ...rest);
  };
}

/** Call it before the page loads. Scenery's shadows last from frame to frame, so later pictures lack some of them. */
export function skipMeshes(page: Page) {
  return page.addInitScript(interceptMeshDraws);
}

/** With `skipMeshes`, for pictures that must not depend on the frames before them. Call it before the page loads. */
export function keepShadows(page: Page) {
  return page.addInitScript('window.drawsShadows = true');
}

/** For a page that has drawn its first frame whole. It keeps every shadow. */
export async function skipFurtherMeshes(page: Page) {
  await page.evaluate('window.drawsShadows = true');
  await page.evaluate(interceptMeshDraws);
}

/** Draws a paused game's frame again, whole, and returns what `look` makes of it. */
export async function withMeshes<Result>(page: Page, look: () => Promise<Result>) {
  await page.evaluate('window.drawsMeshes = true; retake.step(0)');
  const result = await look();

  await page.evaluate('window.drawsMeshes = false');
  return result;
}
