// Navigation in a real browser, against Node.

import { expect, test } from 'vitest';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { serveModule } from '../../support/serve.ts';
import { survey } from '../pages/nav-page.ts';

test('a worker in Chromium and Node bake the same meshes and find the same paths, to the bit', async () => {
  const server = await serveModule('tests/browser/pages/nav-page.ts');
  const browser = await launchBrowser('webgl2-only');

  try {
    const { page, errors } = await newPage(browser);
    const workers: string[] = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await page.goto(server.url);
    const inNode = await survey();

    expect(inNode.length).toBeGreaterThan(10_000);
    expect(await page.evaluate('fixture.survey()')).toEqual(inNode);
    expect(workers).toEqual([expect.stringContaining('bake-worker'), expect.stringContaining('bake-worker')]);
    expect(await page.evaluate('fixture.refusal()')).toMatch(/^RangeError: The level is too large/);
    // Recast is a file of its own, which the page would fetch to bake for itself.
    expect(
      await page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      ),
    ).not.toContain('recast');
    expect(errors).toEqual([]);

    await page.route(/bake-worker/, (route) => route.abort());
    await page.reload();
    expect(await page.evaluate('fixture.survey()')).toEqual(inNode);
  } finally {
    await browser.close();
    server.close();
  }
});
