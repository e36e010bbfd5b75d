// A save builds the level again only if it has changed what the match is playing.

import { expect, test } from 'vitest';
import { reloadAfter } from '../../../../engine/client/hot/level-change.ts';
import { defineLevelFormat, definePrefab, levelScenario } from '../../../../engine/level/index.ts';
import { editedName } from '../../../../engine/level/scenario.ts';

const FILE = { name: 'yard.json', text: 'on disk', revision: 'a' };
const DRAFT = { name: editedName(FILE), text: 'draft' };
const SAVED = { ...DRAFT, text: FILE.text };
const DROPPED = { name: 'other.json', text: 'dropped' };

function scenario({ file = {}, prefab = {}, steps = {} } = {}) {
  const coin = definePrefab('coin', { mass: 1, spawn: () => 1, ...prefab });
  return levelScenario(defineLevelFormat({ prefabs: [coin] }), { ...FILE, ...file }, { after: () => {}, ...steps });
}

/** What becomes of a match on the scenario's own level, on a draft, on a saved draft and on a dropped level. */
async function outcomes(changes, files = ['src/level.ts']) {
  const save = { before: scenario(), after: scenario(changes), files };
  const reloads = [undefined, DRAFT, SAVED, DROPPED].map((level) => reloadAfter(save, level, async () => true));

  return (await Promise.all(reloads)).map((reload) => (reload ? (reload.level?.text ?? 'file') : 'goes on'));
}

test('an unrelated save changes nothing', async () => {
  expect(await outcomes({}, ['src/rules.ts', 'src/other.json'])).toEqual(Array(4).fill('goes on'));
});

test.each([
  ["a prefab's spawn", { prefab: { spawn: () => 2 } }],
  ["a prefab's option", { prefab: { mass: 2 } }],
  ['a step', { steps: { after: ({ world }) => void world.spawn() } }],
  ['a model that code imports', {}, ['src/rock.glb?model']],
])('a save of %s builds any level again, with the text that it has', async (_name, changes, files = undefined) => {
  expect(await outcomes(changes, files)).toEqual(['file', 'draft', 'on disk', 'dropped']);
});

test('a new export reaches a draft, but not a dropped level', async () => {
  expect(await outcomes({ file: { revision: 'b' } })).toEqual(['file', 'draft', 'on disk', 'goes on']);
});

test('a save of the file throws no unsaved draft away, and saving the draft does not interrupt it', async () => {
  expect(await outcomes({ file: { text: 'theirs' } })).toEqual(['file', 'goes on', 'file', 'goes on']);
  expect((await outcomes({ file: { text: DRAFT.text } }))[1]).toBe('goes on');
});
