// The name by which a replay knows the release that recorded it.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { releaseName } from '../../../engine/tooling/build-stamp.ts';
import viteConfig from '../../../vite.config.ts';

function writeSources(root) {
  for (const folder of ['engine', 'game', 'shaders', 'assets']) mkdirSync(join(root, folder), { recursive: true });
  for (const file of ['tsconfig.json', 'vite.config.ts', 'engine/index.ts']) writeFileSync(join(root, file), '');
  writeFileSync(join(root, 'package.json'), '{ "version": "0.1.0" }');
}

function committedSources() {
  const root = mkdtempSync(join(tmpdir(), 'retake-release-'));
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...words) => execFileSync('git', [...identity, ...words], { cwd: root, encoding: 'utf8' });
  onTestFinished(() => rmSync(root, { recursive: true }));

  writeSources(root);
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '-m', 'Start');
  return { root, commit: git('rev-parse', 'HEAD').slice(0, 7) };
}

test('a checkout is named by its commit, and by its sources too once they are edited', () => {
  const { root, commit } = committedSources();

  writeFileSync(join(root, 'notes.txt'), 'Not a source.');
  expect(releaseName(root)).toBe(commit);

  const edited = ['one', 'two'].map((text) => {
    writeFileSync(join(root, 'engine/new.ts'), text);
    return releaseName(root);
  });
  expect(edited[0]).toMatch(new RegExp(`^${commit}\\+[0-9a-f]{7}$`));
  expect(edited[1]).not.toBe(edited[0]);
});

test('a copy without git is named by its version and sources, even within another repository', () => {
  const copy = join(committedSources().root, 'vendor');

  writeSources(copy);
  expect(releaseName(copy)).toMatch(/^0\.1\.0\+[0-9a-f]{7}$/);
});

test("this repository's Vite configuration gives the engine its name", () => {
  expect(JSON.parse(viteConfig.define.RETAKE_RELEASE)).toMatch(/[0-9a-f]{7}$/);
});
