// Drives the model stage page on one back end.

import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { encodePath } from '../../engine/model/sources/model-source.ts';
import type { Shot } from '../browser/pages/model-stage.ts';
import { newPage } from '../support/browser.ts';
import { serveModule } from '../support/serve.ts';

/** Serves the page, with `folder` under `/models/`. */
export function serveStage(folder: string) {
  return serveModule('tests/browser/pages/model-stage.ts', { '/models/': folder });
}

export function decodePicture(base64: string) {
  return PNG.sync.read(Buffer.from(base64, 'base64'));
}

export async function openStagePage(browser: Browser, url: string, backend: string, side: number) {
  const { page, errors } = await newPage(browser, { viewport: { width: side, height: side } });
  const requests: string[] = [];

  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  await page.waitForFunction(() => window.fixture);
  const stage = await page.evaluateHandle((name) => window.fixture.openStage(name), backend);

  return {
    page,
    errors,
    requests,
    stage,

    /** `path` is relative to the served folder. */
    async shoot(path: string, view: Omit<Shot, 'url'>) {
      const shot = { ...view, url: `models/${encodePath(path)}` };
      const { picture, empty } = await stage.evaluate((own, wanted) => own.shoot(wanted), shot);

      return { png: picture as string, picture: decodePicture(picture), empty: decodePicture(empty) };
    },
  };
}
