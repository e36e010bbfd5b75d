// What a clone needs in order to work on any machine.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { projectRoot } from '../../../engine/tooling/entries.ts';

const nodeVersionsOf = (folder) =>
  JSON.parse(readFileSync(join(projectRoot, folder, 'package.json'), 'utf8')).engines.node;

test('the package admits the versions of Node that Vite does', () => {
  expect(nodeVersionsOf('.')).toBe(nodeVersionsOf('node_modules/vite'));
});

test("with Git for Windows' settings, text is checked out with LF and models byte for byte", () => {
  const folder = mkdtempSync(join(tmpdir(), 'retake-checkout-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const git = (...words) => execFileSync('git', ['-c', 'core.autocrlf=true', ...words], { cwd: folder, stdio: 'pipe' });
  const files = { 'a.ts': 'one\ntwo\n', run: '#!/bin/sh\n', 'a.replay': '{}\n', 'a.glb': 'glTF\r\n\n' };

  copyFileSync(join(projectRoot, '.gitattributes'), join(folder, '.gitattributes'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=clone/');

  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(folder, 'clone', name), 'utf8')).toBe(text);
});
