import { expect, test } from 'vitest';
import { findSharedImport } from '../../../engine/vite/shared-import.ts';

/** `imports` lists what each module imports. `boot` calls `startClient`, and loads `game`. */
function search(imports, saved) {
  const modules = {};
  const node = (id) => {
    modules[id] ??= { id, importers: new Set(), acceptedHmrDeps: new Set() };
    return modules[id];
  };

  for (const [id, list] of Object.entries(imports)) for (const each of list) node(each).importers.add(node(id));
  node('boot').acceptedHmrDeps.add(node('game'));
  return findSharedImport(node(saved), new Set(['boot']))?.chain.map(({ id }) => id);
}

test('a file of the game is found shared through the starting module or through the entry above it', () => {
  const game = { game: ['rules'], score: ['rules'] };

  expect(search({ ...game, boot: ['game', 'score'] }, 'rules')).toEqual(['boot', 'score', 'rules']);
  expect(search({ ...game, main: ['boot', 'score'], boot: ['game'] }, 'rules')).toEqual(['main', 'score', 'rules']);
});

test('a file that only one side imports is left to Vite', () => {
  const imports = { main: ['boot', 'score'], boot: ['game'], game: ['rules'] };

  expect([search(imports, 'rules'), search(imports, 'score')]).toEqual([undefined, undefined]);
});
