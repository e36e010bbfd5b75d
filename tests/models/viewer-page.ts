// Drives the model viewer page on one back end.

import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { encodePath } from '../../engine/model/sources/model-source.ts';
import type { Shot } from '../browser/pages/model-viewer.ts';
import { newPage } from '../support/browser.ts';
import { serveModule } from '../support/serve.ts';

/** Serves the page, with `folder` under `/models/`. */
export function serveViewerPage(folder: string) {
  return serveModule('tests/browser/pages/model-viewer.ts', { '/models/': folder });
}

export function decodePicture(base64: string) {
  return PNG.sync.read(Buffer.from(base64, 'base64'));
}

export async function openViewerPage(browser: Browser, url: string, backend: string, side: number) {
  const { page, errors } = await newPage(browser, { viewport: { width: side, height: side } });
  const requests: string[] = [];

  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  await page.waitForFunction(() => window.fixture);
  const viewer = await page.evaluateHandle((name) => window.fixture.openViewer(name), backend);

  return {
    page,
    errors,
    requests,
    viewer,

    /** `path` is relative to the served folder. */
    async shoot(path: string, view: Omit<Shot, 'url'>) {
      const shot = { ...view, url: `models/${encodePath(path)}` };
      const { picture, empty } = await viewer.evaluate((own, wanted) => own.shoot(wanted), shot);

      return { png: picture as string, picture: decodePicture(picture), empty: decodePicture(empty) };
    },
  };
}
