import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelFormat } from '../../../../../game/sim/level/format.ts';
import { open } from './open.ts';

const FROZEN = readFileSync('tests/fixtures/level-v1.json', 'utf8');

const versionOf = ({ text }) => Number(/"version": (\d)/.exec(text)[1]);
const place = (name) => (document) => document.place(document.prefab(name), { at: [1, 2, 3] });
const set = (id, field, value) => (document) => document.setField(id, field, value);

test.each([
  ['moving an object', 1, set('objects[1]', 'at', [1, 2, 3])],
  ['placing a block', 1, place('block')],
  ["placing the library's crate", 1, place('crate')],
  ['placing a spawn', 1, place('spawn')],
  ['turning a guard', 1, set('objectives[0].guards[0]', 'turn', 90)],
  ['renaming an objective', 1, set('objectives[0]', 'name', 'Tower')],
  ['placing a light', 2, place('light')],
  ['placing a sphere', 2, place('sphere')],
  ['naming an object', 2, set('objects[1]', 'name', 'slope')],
  ['giving an object a mass', 2, set('objects[1]', 'mass', 5)],
  ['turning a spawn', 2, set('spawns[0]', 'turn', 90)],
  ['leaving a trigger its default size', 2, set('triggers[0]', 'size', undefined)],
])('after %s, a version 1 file is of version %i', async (_title, version, edit) => {
  const document = await open(FROZEN, levelFormat);

  edit(document);
  expect([versionOf(document), document.text === FROZEN]).toEqual([version, false]);
});

test('a file stays at version 1 if one of its prefabs would mean another thing in version 2', async () => {
  const document = await open(FROZEN.replace('"prefab": "crate"', '"prefab": "relay"'), levelFormat);

  place('light')(document);
  expect([versionOf(document), document.find('objects[5]').prefab.origin]).toEqual([1, 'library']);
});
