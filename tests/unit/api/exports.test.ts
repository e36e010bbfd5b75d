// Every export is kept for good, so a change of the list must be meant. `npx vitest run exports -u` records one.

import { expect, it } from 'vitest';
import { readEntries } from '../../../engine/tooling/entries.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { readSurface } from './surface.ts';

const { exports, unnamed } = readSurface();

it('exports exactly what the list names', async () => {
  const lines = exports.map(({ entry, name, isType }) => `${entry} ${isType ? 'type ' : ''}${name}\n`);

  await expect(lines.sort().join('')).toMatchFileSnapshot('../../fixtures/exports.txt');
});

it('has the same entries in package.json as in tsconfig.json', () => {
  const published = Object.keys(manifest.exports).map((path) => path.replace('.', manifest.name));

  expect(published).toEqual([...readEntries().keys(), 'retake-engine/package.json', 'retake-engine/wgsl']);
});

it('exports every type that an exported function or constant is declared with', () => {
  expect(unnamed).toEqual([]);
});

it('has a comment on every export', () => {
  expect(exports.filter(({ isDocumented }) => !isDocumented).map(({ name }) => name)).toEqual([]);
});
