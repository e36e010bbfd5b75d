// Navigation in a real browser, against Node.

import { expect, test } from 'vitest';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { serveModule } from '../../support/serve.ts';
import { survey } from '../pages/nav-page.ts';

test('Chromium and Node bake the same meshes and find the same paths, to the bit', async () => {
  const server = await serveModule('tests/browser/pages/nav-page.ts');
  const browser = await launchBrowser('webgl2-only');

  try {
    const { page, errors } = await newPage(browser);
    await page.goto(server.url);
    const inNode = await survey();

    expect(inNode.length).toBeGreaterThan(10_000);
    expect(await page.evaluate('fixture.survey()')).toEqual(inNode);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    server.close();
  }
});
