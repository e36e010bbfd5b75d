// Real multi-touch through Chromium's debugging protocol.

import type { Page } from 'playwright-core';

/** Options for a page that is a phone's. */
export const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Fingers are named by number. A place is `[x, y]`, or a selector for the centre of an element. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const points = new Map();
  const send = (type, touchPoints = [...points.values()]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function down(id, place) {
    const box = typeof place === 'string' && (await page.locator(place).boundingBox());
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : place;

    points.set(id, { id, x, y });
    await send('touchStart');
  }

  async function up(id) {
    const point = points.get(id);

    points.delete(id);
    await send('touchEnd', [point]);
  }

  return {
    down,
    up,
    async drag(id, right, downwards) {
      const { x, y } = points.get(id);

      points.set(id, { id, x: x + right, y: y + downwards });
      await send('touchMove');
    },
    async tap(place) {
      await down(9, place);
      await up(9);
    },
    async cancel() {
      points.clear();
      await send('touchCancel');
    },
  };
}
