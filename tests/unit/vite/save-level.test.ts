// The dev server writes a level's text only where, when and for whom it should.

import { chmodSync, existsSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { gltfLevelText } from '../../../engine/level/gltf-file.ts';
import { MOST_LEVEL_BYTES } from '../../../engine/sim/rules/definition.ts';
import { project, squareTo } from './project.ts';

const OLD = '{\n  // Café\n  "version": 2,\n  "name": "Old"\n}\n';
const NEW = OLD.replace('Old', 'New');
const YARD = 'assets/yard.json';
const onWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

async function open(imported = YARD, files = {}, config = {}) {
  const game = project({
    'game/main.js': `export { default } from '../${imported}?level';`,
    [imported]: OLD,
    ...files,
  });
  const { url, imported: load } = await game.serve(config);
  const file = await load();

  /** The answer, or else the status with its words. */
  function save(fields = {}, headers = {}, method = 'POST') {
    const body = JSON.stringify({ source: file.source, before: file.text, text: NEW, ...fields });
    const options = { method, headers: { origin: url.origin, 'content-length': Buffer.byteLength(body), ...headers } };

    return new Promise((resolve, reject) => {
      request(new URL('__retake/level', url), options, async (response) => {
        const words = await readText(response);
        resolve(response.statusCode === 200 ? JSON.parse(words) : `${response.statusCode} ${words}`);
      })
        .on('error', reject)
        .end(body);
    });
  }
  return { ...game, url, save };
}

test("a level beside Vite's root is replaced whole, with its permissions, and nothing is left behind", async () => {
  const { save, read, at } = await open();
  chmodSync(at(YARD), 0o640);
  const before = statSync(at(YARD));

  expect(await save()).toEqual({ name: YARD });
  expect(read(YARD)).toBe(NEW);
  expect(statSync(at(YARD)).mode).toBe(before.mode);
  expect(statSync(at(YARD)).ino).not.toBe(before.ino);
  expect(readdirSync(at('assets'))).toEqual(['yard.json']);
});

test('the file keeps its byte-order mark and line endings, also if git has changed them meanwhile', async () => {
  const { save, read, write } = await open();
  const mixed = (text: string) => text.replace('\n', '\r\n');

  for (const [disk, text, expected] of [
    [onWindows(OLD), NEW, onWindows(NEW)],
    [OLD, onWindows(NEW), NEW],
    [mixed(OLD), mixed(NEW), mixed(NEW)],
  ]) {
    write(YARD, disk);
    await save({ text });
    expect(read(YARD)).toBe(expected);
  }
});

test('a change made elsewhere is handed back and not overwritten, until the page has seen it', async () => {
  const { save, read, write } = await open();
  const theirs = OLD.replace('Old', 'Theirs');
  write(YARD, theirs);

  expect(await save()).toEqual({ changedElsewhere: theirs });
  expect(read(YARD)).toBe(theirs);
  expect(await save({ before: theirs })).toEqual({ name: YARD });
  expect(await save({ before: theirs }), 'a save whose answer was lost can be sent again').toEqual({ name: YARD });
});

test('a glTF gets a sidecar, unless another has appeared meanwhile', async () => {
  const { save, read, write } = await open('assets/yard no. 1.glb', { 'assets/yard no. 1.glb': squareTo(1).glb() });
  const sidecar = 'assets/yard no. 1.level.json';

  expect(await save({ before: gltfLevelText('yard no. 1.glb') })).toEqual({ name: sidecar });
  expect(read(sidecar)).toBe(NEW);

  write(sidecar, OLD);
  expect(await save()).toEqual({ changedElsewhere: OLD });
});

test('only a level that the game imports can be named', async () => {
  const { save, read, url, at } = await open(YARD, { 'game/other.json': OLD, '../outside.json': OLD });
  await fetch(new URL('other.json?level', url));

  for (const source of ['game/other.json', 'package.json', '../outside.json', at('game/other.json'), 'game/main.js']) {
    expect(await save({ source })).toMatch(/^400 .* was not saved: the game does not import it/);
  }
  expect([read('game/other.json'), read('../outside.json')]).toEqual([OLD, OLD]);
});

test.each([
  ['../outside.json', /outside the project/],
  ['node_modules/maps/yard.json', /installed package/],
])('an imported %s is left alone', async (imported, message) => {
  const { save, read } = await open(imported);

  expect(await save()).toMatch(message);
  expect(read(imported)).toBe(OLD);
});

test("with no configuration file, the project is the nearest package's folder", async () => {
  expect(await (await open(YARD, {}, { configFile: false })).save()).toEqual({ name: '../assets/yard.json' });
  expect(await (await open('../outside.json', {}, { configFile: false })).save()).toMatch(/outside the project/);
});

test.skipIf(process.platform === 'win32')('a link is written through only to JSON inside the project', async () => {
  const files = { 'assets/yard.glb': squareTo(1).glb(), '../outside.json': OLD, 'notes.txt': OLD, 'own.json': OLD };
  const { save, read, at } = await open('assets/yard.glb', files);
  const link = at('assets/yard.level.json');

  async function saveThrough(target: string) {
    rmSync(link, { force: true });
    symlinkSync(at(target), link);
    return save({ before: OLD });
  }

  expect(await saveThrough('../outside.json')).toMatch(/outside the project/);
  expect(await saveThrough('notes.txt')).toMatch(/not JSON/);
  expect(await saveThrough('../missing.json')).toMatch(/link to nothing/);
  expect([read('../outside.json'), read('notes.txt'), existsSync(at('../missing.json'))]).toEqual([OLD, OLD, false]);

  await saveThrough('own.json');
  expect([read('own.json'), lstatSync(link).isSymbolicLink()]).toEqual([NEW, true]);
});

test("only the server's own pages may save", async () => {
  const { save, read, url } = await open();
  const renamed = `game.example:${url.port}`;

  for (const headers of [
    { origin: 'http://game.example' },
    { origin: 'null' },
    { host: renamed, origin: `http://${renamed}` },
  ]) {
    expect(await save({}, headers)).toMatch(/^403/);
  }
  expect(await save({}, {}, 'PUT')).toMatch(/^403/);
  expect(read(YARD)).toBe(OLD);
});

test('text that is too long or no level is refused', async () => {
  const { save, read } = await open();

  expect(await save({ text: NEW.padEnd(MOST_LEVEL_BYTES + 1) })).toMatch(`the limit is ${MOST_LEVEL_BYTES}`);
  for (const text of ['', '{ "version": 2', '{ "name": "x" }', 'null'])
    expect(await save({ text })).toMatch('not a level');
  expect(await save({ text: 7 })).toMatch(/^400/);
  expect(await save({}, { 'content-length': 5 * MOST_LEVEL_BYTES })).toMatch(/^413/);
  expect(read(YARD)).toBe(OLD);
});

test('a file that is not UTF-8 or is gone is left so, with the reason', async () => {
  const { save, at } = await open(YARD, { [YARD]: Buffer.from(OLD, 'latin1') });
  expect(await save()).toMatch('Save it as UTF-8');

  rmSync(at(YARD));
  expect(await save()).toMatch('moved or deleted');
  expect(existsSync(at(YARD))).toBe(false);
});
