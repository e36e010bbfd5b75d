// Which of the dropped files is played.

import { expect, test } from 'vitest';
import { findPlayable } from '../../../engine/devtools/files/find-playable.ts';

const LEVEL = '{ "prefabs": { "rock": { "model": "models/rock.glb" } } }';
const FACTS = '{ "rock.glb": { "triangles": 12 } }';

const find = (files) => findPlayable(Object.entries(files).map(([path, text]) => ({ path, blob: new Blob([text]) })));

test.each([
  ['a loose file, before any in a folder', { 'a.json': '', 'yard/b.json': LEVEL }, 'a.json', false],
  ['the one that names a model', { 'y/facts.json': FACTS, 'y/a.json': LEVEL, 'y/rock.glb': '' }, 'y/a.json', false],
  ['a level before its replay', { 'y/run.replay': LEVEL, 'y/a.jsonc': LEVEL }, 'y/a.jsonc', false],
  ['the only one', { 'y/a.json': '', 'y/._a.json': '', 'y/level.schema.json': '' }, 'y/a.json', false],
  ['as a guess, the only one among models', { 'y/facts.json': FACTS, 'y/rock.glb': '' }, 'y/facts.json', true],
])('it is %s', async (_, files, path, isGuess) => {
  expect(await find(files)).toMatchObject({ file: { path }, isGuess });
});

test.each([
  [{ 'y/rock.glb': '', 'y/package.json': LEVEL }],
  [{ 'y/rock.glb': '', 'y/a.json': FACTS, 'y/b.json': FACTS }],
])('%j is left to the viewer', async (files) => {
  expect(await find(files)).toBeUndefined();
});

test("models are known by their paths from the level's folder", async () => {
  const { beside } = await find({ 'y/a.json': LEVEL, 'y/models/rock.glb': '', 'y/old/models/rock.glb': '' });

  expect(beside.map(({ path }) => path)).toEqual(['models/rock.glb', 'old/models/rock.glb']);
});

test('two levels are not chosen between', async () => {
  await expect(find({ 'y/b.json': LEVEL, 'y/a.json': LEVEL })).rejects.toThrow('Both "y/a.json" and "y/b.json"');
});
