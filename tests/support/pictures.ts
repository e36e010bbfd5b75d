// Takes, saves and compares screenshots.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { projectRoot } from '../../engine/tooling/entries.ts';

export interface Picture {
  width: number;
  height: number;
  /** RGBA, top row first. */
  data: Uint8Array;
}

/** With a `name`, the picture is also kept as `test-output/<name>.png`. */
export async function screenshot(page: Page, name?: string): Promise<Picture> {
  const bytes = await page.screenshot();

  if (name) {
    const file = join(projectRoot, 'test-output', `${name}.png`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return PNG.sync.read(bytes);
}

export function pixel({ width, data }: Picture, x: number, y: number) {
  const start = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(start, start + 4)];
}

/** `mean` is the mean channel difference out of 255; `share` is the share of pixels off by more than `threshold`. */
export function difference(a: Picture, b: Picture, threshold = 16) {
  if (a.width !== b.width || a.height !== b.height) throw new Error('The pictures differ in size.');

  let sum = 0;
  let off = 0;
  for (let start = 0; start < a.data.length; start += 4) {
    let worst = 0;
    for (let channel = start; channel < start + 3; channel++) {
      const gap = Math.abs(a.data[channel] - b.data[channel]);
      sum += gap;
      worst = Math.max(worst, gap);
    }
    if (worst > threshold) off++;
  }

  const pixels = a.width * a.height;
  return { mean: sum / (pixels * 3), share: off / pixels };
}
