// Every relative link in the manual leads to a file, and to a heading in it if it names one.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';

const README = join(projectRoot, 'README.md');
const inDocs = readdirSync(join(projectRoot, 'docs'), { recursive: true, encoding: 'utf8' });
const pages = inDocs.filter((file) => file.endsWith('.md')).map((file) => join(projectRoot, 'docs', file));

const prose = (page) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return Array.from(prose(page).matchAll(/^#+ (.+?)\r?$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page, text = prose(page)) {
  const targets = Array.from(text.replace(/`[^`\n]*`/g, '').matchAll(/\]\(([^)\s]+)\)/g), ([, target]) => target);

  return targets
    .filter((target) => !/^[a-z]+:/.test(target))
    .map((target) => {
      const [path, anchor] = target.split('#');
      return { target, file: path ? join(dirname(page), path) : page, anchor };
    });
}

function brokenLinks(page, text?) {
  return linksOf(page, text)
    .filter(({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)))
    .map(({ target }) => target);
}

test('every link and anchor resolves', () => {
  expect([README, ...pages].flatMap((page) => brokenLinks(page).map((target) => `${page}: ${target}`))).toEqual([]);
});

test('a missing file and a missing heading are found', () => {
  const text = '[a](docs/gone.md) [b](docs/glossary.md#gone) [c](#gone) [d](#manual) [`e`](docs/glossary.md#modes)';

  expect(brokenLinks(README, text)).toEqual(['docs/gone.md', 'docs/glossary.md#gone', '#gone']);
});

test('the README lists every page', () => {
  const listed = linksOf(README).map(({ file }) => file);

  expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
});
