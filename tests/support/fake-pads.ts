// Gamepads for a page in a browser, which a test presses and tilts.

import type { Page } from 'playwright-core';

/** Call before the page loads. They are then the page's `fakePads`. */
export function plugInPads(page: Page, count: number) {
  return page.addInitScript(`
    window.fakePads = Array.from({ length: ${count} }, (_, index) => ({
      index, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    }));
    navigator.getGamepads = () => fakePads;
  `);
}

/** Has each pad hold A for long enough to join, in a paused game. */
export function holdA(page: Page, pads: number[]) {
  return page.evaluate(async (indices) => {
    for (const value of [1, 0]) {
      for (const index of indices) fakePads[index].buttons[0].value = value;
      dispatchEvent(new Event('gamepadconnected'));
      await retake.step(value ? 60 : 1);
    }
  }, pads);
}
