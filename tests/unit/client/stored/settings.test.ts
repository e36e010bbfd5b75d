// The player's settings: what is applied, what is stored, and what a game shows.

import { expect, test, vi } from 'vitest';
import { defineSettings, MOVE_BINDINGS } from '../../../../engine/client/index.ts';
import { pagesOf } from '../../../../engine/client/menus/settings/pages.ts';
import { settingsOf, storedBackend } from '../../../../engine/client/stored/player-settings.ts';
import { hostOf } from '../../../../engine/client/tools/engine-host.ts';
import frozen from '../../../fixtures/settings-v1.json';
import { fakeClient } from '../../../support/fake-storage.ts';

const KEY = 'retake.kart.settings';
const BINDINGS = { ...MOVE_BINDINGS, horn: ['KeyH'], boost: ['Space', 'PadA'] };
const ROWS = {
  ghost: { initial: true },
  camera: { initial: 'chase', options: ['chase', 'bonnet'], before: 'quality' },
  zoom: { initial: 20, min: 10, max: 40, page: 'map' },
};

function kart({ options, controls, rows = ROWS } = {}) {
  const settings = defineSettings(rows, options);
  const view = { actions: { horn: 1, boost: 2 }, controls: { bindings: BINDINGS, ...controls }, settings };
  return { sim: { name: 'kart' }, view };
}

function visit(stored, game = kart(), url = {}) {
  const texts = stored ? { [KEY]: JSON.stringify({ version: 1, ...stored }) } : {};
  const page = fakeClient(game, texts, url);

  return { ...page, settings: settingsOf(page.client), own: game.view.settings, stored: () => JSON.parse(texts[KEY]) };
}

test('version 1 is applied whole', () => {
  const { client, own, notices } = visit(frozen[KEY]);

  expect(client).toMatchObject({ quality: 'medium', renderScale: 0.75, frameCap: 60 });
  expect(client.volumes).toEqual({ master: 0.5, effects: 0.9, ambience: 0, music: 0.25 });
  expect(client.input.settings).toMatchObject({
    touchSensitivity: 1.4,
    mouseSensitivity: 1.5,
    padSensitivity: 0.8,
    invertY: true,
    deadZone: 0.2,
    swapSticks: true,
    bindings: { ...BINDINGS, horn: ['KeyJ', 'PadA'], boost: ['Space'] },
  });
  expect([own.value, storedBackend(), notices]).toEqual([{ ghost: false, camera: 'bonnet', zoom: 30 }, 'webgl2', []]);
});

test("the player's brightness reaches the display, apart from a game's own setting of that name", () => {
  const game = kart({ rows: { brightness: { initial: 0.5 } } });
  const { client, settings, own } = visit({ pictureBrightness: 1.4, brightness: 0.2 }, game);
  expect([hostOf(client).display.brightness, own.value.brightness]).toEqual([1.4, 0.2]);

  settings.reset();
  expect(hostOf(client).display.brightness).toBe(1);
});

test('the address wins over the stored quality, which stays stored', () => {
  const { client, settings, stored } = visit({ quality: 'high' }, kart(), { quality: 'low' });

  settings.change('ghost', false);
  expect([client.quality, stored().quality]).toEqual(['low', 'high']);
});

test("only choices are stored, and a reset goes back to the game's defaults", () => {
  const apply = vi.fn();
  const game = kart({ options: { defaults: { masterVolume: 0.8 }, apply }, controls: { mouseSensitivity: 2 } });
  const { client, settings, own, stored } = visit({ retired: 1 }, game);
  const inForce = () => [client.volumes.master, client.input.settings.mouseSensitivity, own.value.zoom];
  expect(inForce()).toEqual([0.8, 2, 20]);

  for (const [name, value] of Object.entries({ masterVolume: 0, mouseSensitivity: 3, zoom: 40 })) {
    settings.change(name, value);
  }
  expect(inForce()).toEqual([0, 3, 40]);
  expect(stored()).toEqual({ version: 1, retired: 1, masterVolume: 0, mouseSensitivity: 3, zoom: 40 });
  expect(apply.mock.calls.map((call) => call[2])).toEqual([undefined, 'masterVolume', 'mouseSensitivity', 'zoom']);

  settings.reset();
  expect([inForce(), stored()]).toEqual([[0.8, 2, 20], { version: 1, retired: 1 }]);
});

test.each([
  [{ zoom: 900 }, 'Zoom'],
  [{ camera: 'drone' }, 'Camera'],
  [{ frameCap: 0 }, 'Frame cap'],
  [{ deadZone: '0.3' }, 'Gamepad dead zone'],
])('a value that does not fit is named and kept, and the others apply: %o', (odd, label) => {
  const { client, settings, own, notices, stored } = visit({ ...odd, invertY: true });

  expect(notices).toEqual([expect.stringContaining(`"${label}" cannot be used`)]);
  expect([own.value.zoom, own.value.camera, client.frameCap]).toEqual([20, 'chase', null]);
  expect(client.input.settings).toMatchObject({ invertY: true, deadZone: 0.15 });

  settings.change('ghost', false);
  expect(stored()).toMatchObject(odd);
});

test.each([{ horn: ['ControlLeft'] }, { horn: 'KeyJ' }, { fly: ['KeyH'] }, { constructor: ['KeyH'] }, 7, 'KeyJ'])(
  'bindings that cannot be used leave the defaults: %o',
  (bindings) => expect(visit({ bindings }).client.input.settings.bindings).toEqual(BINDINGS),
);

test('only changed bindings are stored, with those of actions that this game lacks', () => {
  const { settings, stored } = visit({ bindings: { fly: ['KeyF'] } });

  settings.changeBindings({ ...BINDINGS, horn: ['KeyJ'] });
  expect(stored().bindings).toEqual({ fly: ['KeyF'], horn: ['KeyJ'] });
});

test("saved code with other controls and settings gets the player's choices again", () => {
  const { client, loader, listeners } = visit({ bindings: { horn: ['KeyJ'] }, invertY: true, zoom: 30 });
  const next = kart({ controls: { bindings: { ...BINDINGS, boost: ['KeyB'] } } });

  loader.game = next;
  client.input.redefine(next.view.actions, next.view.controls);
  listeners.emit('swap');
  expect(client.input.settings).toMatchObject({ invertY: true, bindings: { horn: ['KeyJ'], boost: ['KeyB'] } });
  expect(next.view.settings.value.zoom).toBe(30);
});

test('a game shows only the settings that apply to it, with its own in their places', () => {
  const shown = (game, usedVolumes = []) => {
    const { client } = visit(undefined, game);
    const pages = [...pagesOf(Object.assign(client, { usedVolumes }))];
    return pages.map(([page, rows]) => `${page}:${rows.map(([name]) => ` ${name}`).join('')}`);
  };

  expect(shown(kart(), ['master', 'music'])).toEqual([
    'game: ghost',
    'controls: mouseSensitivity invertY padSensitivity deadZone swapSticks',
    'bindings:',
    'picture: camera quality renderScale pictureBrightness frameCap fullscreen backend',
    'sound: masterVolume musicVolume',
    'map: zoom',
  ]);
  expect(
    shown(kart({ rows: {}, controls: { pointerLock: false, bindings: {} }, options: { hide: ['backend'] } })),
  ).toEqual(['picture: quality renderScale pictureBrightness frameCap fullscreen']);
});

test.each([
  [{ quality: { initial: true } }, '"quality" is the engine\'s'],
  [{ laps: { initial: 3 } }, '"laps" cannot take its initial value'],
  [{ car: { initial: 'red' } }, 'Give it "options"'],
])('a mistaken setting is named: %o', (rows, message) => {
  expect(() => visit(undefined, kart({ rows }))).toThrow(message);
});
