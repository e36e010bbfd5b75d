// Overrun's ragdolls, as both back ends draw them.

import { afterAll, beforeAll, expect, test } from 'vitest';
import { BACKENDS, launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { keepShadows, withMeshes } from '../../support/meshes.ts';
import { difference, screenshot } from '../../support/pictures.ts';
import { serveSharedGame } from '../../support/shared-game.ts';

/** These remember things too, so a seek would change the picture with or without ragdolls. */
const OFF = ['feedback', 'playerCharacter', 'hud', 'hints', 'sound'].map((name) => `${name}:off`);
const SHAMBLERS = [
  [-0.5, 0, -2.5],
  [0.6, 0, -2],
  [1.7, 0, -2.5],
];

let browser;
let server;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveSharedGame()]);
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function blowUp(shamblers) {
  for (const at of shamblers) retake.change({ kind: 'spawn', prefab: 'shambler', at });

  const props = new Set(retake.entities('game.Prop').map(({ id }) => id));
  retake.change({ kind: 'spawn', prefab: 'barrel', at: [0.6, 0, -5] });

  const barrel = retake.entities('game.Prop').find(({ id }) => !props.has(id));
  await retake.change({ kind: 'field', entity: barrel.id, component: 'game.Health', field: 'current', value: 0 });
}

test('the dead of a blast lie alike on both back ends, and not as their death clips would have them', async () => {
  const pictures = [];

  for (const backend of BACKENDS) {
    const address = `${server.url}?paused=1&quality=low&scenario=range&seed=1&systems=${OFF}&backend=${backend}`;
    const { page, step, hash, errors } = await openGame(browser, address, {
      viewport: { width: 320, height: 180 },
      meshes: false,
      before: keepShadows,
    });
    const look = (name: string) => withMeshes(page, () => screenshot(page, `ragdoll/${name}-${backend}`));

    await page.addStyleTag({ content: '.retake-notices { display: none !important }' });
    await page.evaluate(blowUp, SHAMBLERS);
    await step(20);
    await step(180);
    const ragdolls = await look('ragdolls');
    const hashWithRagdolls = await hash();

    // The seek plays the same ticks with no frames, so no fall is seen.
    await page.evaluate(() => retake.seek(1).then(() => retake.seek(200)));
    expect(difference(ragdolls, await look('clips')).share).toBeGreaterThan(0.02);
    expect(await hash()).toBe(hashWithRagdolls);
    expect(errors).toEqual([]);

    pictures.push(ragdolls);
    await page.close();
  }

  const { mean, share } = difference(pictures[0], pictures[1]);
  expect(mean).toBeLessThan(1);
  expect(share).toBeLessThan(0.01);
});
