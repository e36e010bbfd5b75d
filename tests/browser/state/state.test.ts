// Saved states in a real browser: to and from Node, and at the start of a replay in the workbench.

import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { launchBrowser, newPage } from '../../support/browser.ts';
import { serveCopy } from '../../support/dev-server.ts';
import { openGame } from '../../support/game.ts';
import { serveModule } from '../../support/serve.ts';
import { goOn } from '../pages/state-page.ts';

const ENGINE = `/@fs/${projectRoot.replaceAll('\\', '/').replace(/^\//, '')}engine`;

let browser;

beforeAll(async () => {
  browser = await launchBrowser('webgl2-only');
});
afterAll(() => browser.close());

test('a match goes from Node to Chromium and back, and ends as if it had stayed', async () => {
  const fromNode = [...readFileSync(new URL('../../fixtures/state-v1.state', import.meta.url))];
  const server = await serveModule('tests/browser/pages/state-page.ts');

  try {
    const { page, errors } = await newPage(browser);
    await page.goto(server.url);
    const inPage = await page.evaluate((state) => fixture.goOn(state, 400), fromNode);

    expect((await goOn(inPage.state, 500)).hash).toBe('c932d92dd5e510b4');
    await expect(page.evaluate((state) => fixture.goOn(state.with(999, state[999] ^ 1), 0), fromNode)).rejects.toThrow(
      'This saved state is damaged: it does not unpack.',
    );
    expect(errors).toEqual([]);
  } finally {
    server.close();
  }
});

test('the workbench opens a replay that starts from a state, and shows its desync as text', async () => {
  const copy = await serveCopy({ game: 'tests/fixtures/tiny-game' });

  try {
    const address = `${copy.url}?paused=1&quality=low&backend=webgl2`;
    const { page, errors, step, hash } = await openGame(browser, address, {
      viewport: { width: 160, height: 120 },
      meshes: false,
    });
    await step(10);
    await page.evaluate('host.controller.timeline.restartAt(host.controller.match.snapshot())');
    await step(5);
    const recorded = await hash();

    await page.evaluate(`(async () => {
      const { replayOf } = await import("${ENGINE}/replay/replay.ts");
      const { openFile, replayFile } = await import("${ENGINE}/devtools/files/open-file.ts");
      const desync = { tick: 15, field: 'my.Sign.text', entity: 2, own: '<b>a</b>', agreed: 'b' };

      await openFile(host, await replayFile('late', { ...replayOf(host.controller.timeline), desync }));
    })()`);
    expect(await page.evaluate('retake.tick')).toBe(10);
    expect(await page.locator('.retake-notices').innerText()).toContain('of entity 2 was <b>a</b> for this player');

    await step(5);
    expect([await hash(), await page.evaluate('host.controller.timeline.divergedAt')]).toEqual([recorded, null]);
    expect(errors).toEqual([]);
  } finally {
    await copy.close();
  }
});
