import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../support/browser.ts';
import { serveCopy } from '../../support/dev-server.ts';
import { openGame } from '../../support/game.ts';

const DEBUG_VIEW = `
import { Appearance } from 'retake-engine';
import { element } from 'retake-engine/client';

const blocks = {
  title: 'Blocks',
  mount(root, host) {
    const count = element('output');
    const add = () => host.change({ kind: 'spawn', prefab: 'block', at: [0, 2, 0] });

    root.append(count, element('button', { onclick: add }, 'Add'), element('button', { onclick: () => host.seek(5) }, 'Undo'));
    return () => {
      count.textContent = host.world.query(Appearance).length + ' blocks, ' + host.mode;
    };
  },
};

export const debug = { panels: [blocks, { title: 'Broken', mount: (root) => root.missing() }] };
`;

let browser;
let copy;
let game;
let page;

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const shown = () => page.locator('#panels output').textContent();

beforeAll(async () => {
  browser = await launchBrowser('webgl2-only');
  copy = await serveCopy({ game: 'tests/fixtures/tiny-game' });
  await copy.write('game/debug.ts', DEBUG_VIEW);
  await copy.edit('game/view.ts', 'actions:', "debug: async () => (await import('./debug.ts')).debug, actions:");

  game = await openGame(browser, `${copy.url}?paused=1&debug=1&quality=low&backend=webgl2`, {
    viewport: { width: 800, height: 450 },
    meshes: false,
  });
  page = game.page;
});
afterAll(async () => {
  await browser.close();
  await copy.close();
});

test("a game's own panel reads the world, and its change rewinds with the match", async () => {
  const before = (await page.evaluate('retake.entities("engine.Appearance")')).length;

  await game.step(10);
  await press('Blocks');
  await press('Add');
  await expect.poll(shown).toBe(`${before + 1} blocks, live`);

  await press('Undo');
  await expect.poll(shown).toBe(`${before} blocks, playback`);
});

test('it is swapped by a save, and stays in front', async () => {
  await copy.edit('game/debug.ts', "' blocks, '", "' cubes, '");
  await expect.poll(shown).toContain('cubes');
});

test('one that throws is named, and the others go on working', async () => {
  await press('Broken');
  expect(await page.locator('#panels [role=alert]').textContent()).toMatch(/^The panel "Broken" failed: .*missing/);

  await press('Blocks');
  expect(await shown()).toContain('cubes');
});
