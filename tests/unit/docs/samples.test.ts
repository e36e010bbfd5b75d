// The manual's TypeScript samples compile against the engine as it is.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { checkSamples, findSamples } from './samples.ts';

const inDocs = readdirSync(join(projectRoot, 'docs'), { recursive: true }).map((file) => `docs/${file}`);
const pages = ['README.md', ...inDocs.filter((file) => file.endsWith('.md'))];
const samples = pages.flatMap((page) => findSamples(page, readFileSync(join(projectRoot, page), 'utf8')));

const WRONG = [
  '```ts',
  "import { nothing } from 'retake-engine';",
  '```',
  '```ts',
  '// In src/rules.ts',
  'movment;',
  '```',
];
const mistakes = checkSamples([...samples, ...findSamples('wrong', WRONG.join('\n'))]);

it('finds no mistake in any sample', () => {
  expect(samples.length).toBeGreaterThan(15);
  expect(mistakes.filter((line) => !line.startsWith('wrong:'))).toEqual([]);
});

it('finds a missing export, and a wrong name in a fragment', () => {
  expect(mistakes.filter((line) => line.startsWith('wrong:'))).toEqual([
    expect.stringMatching(/^wrong:1: .*no exported member 'nothing'/),
    expect.stringMatching(/^wrong:4: .*Did you mean 'movement'/),
  ]);
});

it('finds the samples of a page with Windows line ends', () => {
  expect(findSamples('wrong', WRONG.join('\r\n')).map(({ where }) => where)).toEqual(['wrong:1', 'wrong:4']);
});
