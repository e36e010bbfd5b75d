// Lays each model's pictures beside the screenshot in its folder, as one PNG.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { Browser } from 'playwright-core';

export interface SheetEntry {
  path: string;
  /** Caption to PNG in base64. */
  pictures: Record<string, string>;
  problems: string[];
}

const COLUMNS = 3;
const STYLE = `
  body { display: grid; grid-template-columns: repeat(${COLUMNS}, max-content); gap: 12px; width: max-content; margin: 12px;
    font: 14px sans-serif; color: #eee; background: #16181d; }
  h2, p { width: 0; min-width: 100%; margin: 0 0 4px; font-size: 14px; }
  p { color: #ff7a66; }
  figure { display: inline-block; margin: 0 2px 0 0; color: #9aa; }
  img { display: block; object-fit: contain; }`;

export async function writeContactSheet(
  browser: Browser,
  folder: string,
  entries: SheetEntry[],
  side: number,
  file: string,
) {
  const cells = entries.map(({ path, pictures, problems }) => {
    const sources = Object.entries(pictures).map(([caption, png]) => [caption, `data:image/png;base64,${png}`]);
    return { path, problems, sources: [...sources, ...referenceOf(join(folder, path))] };
  });

  const page = await browser.newPage();
  await page.setContent(`<style>${STYLE} img { width: ${side}px; height: ${side}px; }</style>`);
  await page.evaluate(async (all) => {
    for (const { path, problems, sources } of all) {
      const cell = document.body.appendChild(document.createElement('section'));
      cell.appendChild(document.createElement('h2')).textContent = path;

      for (const [caption, source] of sources) {
        const image = Object.assign(new Image(), { src: source });
        cell.appendChild(document.createElement('figure')).append(image, caption);
        await image.decode().catch(() => {});
      }
      cell.appendChild(document.createElement('p')).textContent = problems.join(' ');
    }
  }, cells);

  await page.screenshot({ path: file, fullPage: true });
  await page.close();
}

function referenceOf(model: string) {
  const folder = dirname(model);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith('screenshot.')) : [];

  return names.slice(0, 1).map((name) => {
    const base64 = readFileSync(join(folder, name)).toString('base64');
    return ['screenshot', `data:image/${extname(name).slice(1)};base64,${base64}`];
  });
}
