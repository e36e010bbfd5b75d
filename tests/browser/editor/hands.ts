// A person at the editor, who has only the mouse and the keys.

import { expect } from 'vitest';

export const VIEWPORT = { width: 800, height: 500 };

export function handsOn(page) {
  const editor = page.getByRole('complementary', { name: 'Level editor' });
  const field = (name) => editor.getByLabel(name, { exact: true });
  const rows = editor.getByRole('listbox').getByRole('option');
  const nextFrame = () => page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));

  return {
    editor,
    field,
    rows,
    nextFrame,
    press: (name) => editor.getByRole('button', { name, exact: true }).click(),
    names: () => rows.locator('span').allTextContents(),
    selected: () =>
      editor.getByRole('listbox').getByRole('option', { selected: true }).locator('span').allTextContents(),
    triple: (name) =>
      Promise.all(['x', 'y', 'z'].map(async (axis) => Number(await field(`${name} ${axis}`).inputValue()))),

    async open() {
      await page.keyboard.press('F4');
      await editor.waitFor();
    },

    async play(key = 'F4') {
      await page.keyboard.press(key);
      await editor.waitFor({ state: 'detached' });
    },

    async type(name, text, lastKey = 'Enter') {
      await field(name).click();
      await page.keyboard.press('Control+A');
      await page.keyboard.type(text);
      if (lastKey) await page.keyboard.press(lastKey);
    },

    async drag([fromX, fromY], [toX, toY]) {
      await page.mouse.move(fromX, fromY);
      await page.mouse.down();
      await page.mouse.move(toX, toY, { steps: 2 });
      await page.mouse.up();
    },

    /** The pixel at which a handle is held. */
    async grip(name) {
      await nextFrame();
      const { x, y, width, height } = await page.locator(`[data-handle="${name}"] .grip`).boundingBox();
      return [x + width / 2, y + height / 2];
    },

    /** Waits until the editor has stopped drawing. */
    async rest() {
      const drawsNothing = async () => {
        const { frames } = await page.evaluate(() => retake.stats());
        await page.waitForTimeout(400);
        return (await page.evaluate(() => retake.stats())).frames === frames;
      };
      await expect.poll(() => editor.getByText('checking…').count()).toBe(0);
      await expect.poll(drawsNothing).toBe(true);
    },
  };
}
