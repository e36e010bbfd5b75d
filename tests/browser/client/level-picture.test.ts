// A level's scenery, models and lights are drawn with no code of the game's.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BACKENDS, launchBrowser } from '../../support/browser.ts';
import { openGame } from '../../support/game.ts';
import { pixel, screenshot } from '../../support/pictures.ts';
import { serveModule } from '../../support/serve.ts';

const SIDE = 200;
const DOWN = { at: [0, 4, 0], pitch: -90 };
const SUN = { kind: 'sun', ...DOWN, intensity: 1 };

let server;
let browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([serveModule('tests/browser/pages/level-game.ts'), launchBrowser()]);
});
afterAll(async () => {
  await browser?.close();
  server?.close();
});

function colorName([red, green, blue]) {
  const most = Math.max(red, green, blue);
  if (most < 25) return 'dark';

  const strong = Object.entries({ red, green, blue }).filter(([, value]) => value > 0.7 * most);
  return strong.length === 3 ? 'white' : strong.map(([name]) => name).join();
}

describe.each(BACKENDS)('%s', (backend) => {
  let game;

  beforeAll(async () => {
    const viewport = { width: SIDE, height: SIDE };
    game = await openGame(browser, `${server.url}?paused=1&quality=low&backend=${backend}`, { viewport });
    await game.page.addStyleTag({ content: '.retake-notices { display: none !important }' });
  });
  afterAll(() => game.page.close());

  /** The colours at these metres along X. */
  async function colorsOf(level, ...places) {
    await game.page.evaluate((fields) => fixture.show(fields), level);
    const picture = await screenshot(game.page, `level-picture/${backend}-${level.lights.length}`);

    expect(game.errors).toEqual([]);
    return places.map((x) => colorName(pixel(picture, SIDE / 2 + (x * SIDE) / 20, SIDE / 2)));
  }

  test("a level's sun lights its shapes and the game's models, fixed or loose, each in its tint", async () => {
    const prefabs = { a: { model: 'prepared' }, b: { model: 'fetched' } };
    const objects = [
      { prefab: 'ramp', at: [-6, 0, 0], scale: [2, 0.5, 2], tint: '#ff0000' },
      { prefab: 'a', at: [-3, 0, 0] },
      { prefab: 'b', at: [3, 0, 0] },
      { prefab: 'cylinder', at: [6, 0, 0], scale: [2, 0.5, 2], tint: '#ff0000', mass: 1 },
    ];

    expect(await colorsOf({ prefabs, objects, lights: [SUN] }, -6, -3, 0, 3, 6)).toEqual([
      'red',
      'green',
      'white',
      'blue',
      'red',
    ]);
  });

  test("the sun goes with its level, and a lamp, a spot and a prefab's light each light their own place", async () => {
    const prefabs = { lamp: { lights: [{ at: [0, 1, 0], colour: '#0000ff', intensity: 1, range: 2 }] } };
    const lights = [
      { kind: 'light', at: [-7, 1, 0], colour: '#ff0000', intensity: 1, range: 2 },
      { kind: 'spot', ...DOWN, colour: '#00ff00', intensity: 16, angle: 20 },
    ];

    expect(await colorsOf({ prefabs, objects: [{ prefab: 'lamp', at: [7, 0, 0] }], lights }, -7, -3, 0, 3, 7)).toEqual([
      'red',
      'dark',
      'green',
      'dark',
      'blue',
    ]);
  });

  test('a model that nothing supplies is refused by its object', async () => {
    const level = { prefabs: { statue: { model: 'statue' } }, objects: [{ prefab: 'statue' }] };
    await expect(colorsOf(level)).rejects.toThrow(/objects\[1\]: there is no model "statue"/);
  });
});
