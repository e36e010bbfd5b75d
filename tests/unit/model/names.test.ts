// Bones and files are found under the names that tools and people give them.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { findNode } from '../../../engine/model/animation/find-by-name.ts';
import { loadModel } from '../../../engine/model/load-model.ts';
import { build } from './model-files.ts';

describe('a bone', () => {
  const rig = (...names) => ({ name: 'rig', nodes: names.map((name) => ({ name })) });

  it.each([
    'mixamorig:$',
    'mixamorig1:$',
    'mixamorig_$',
    'mixamorig9_$',
    'mixamorig$',
    'Armature_mixamorig_$',
    'mixamorig:$_07',
    '$.001',
    '$.001_12',
  ])('is found in the style %s, with or without the usual prefix', (style) => {
    const model = rig(...['RightHandThumb1', 'Spine1', 'RightHand', 'Spine'].map((bone) => style.replace('$', bone)));
    const wanted = ['RightHand', 'mixamorig:RightHand', 'spine', 'Spine1'];

    expect(wanted.map((name) => findNode(model, name))).toEqual([2, 2, 3, 1]);
  });

  it('keeps a number that is its own, and is never guessed', () => {
    const model = rig('spine_01_4', 'spine_02_5', 'neck_01', 'neck_02', 'head_9', 'Head');

    expect([findNode(model, 'spine_02'), findNode(model, 'head')]).toEqual([1, 5]);
    expect(() => findNode(model, 'neck')).toThrow('several bones like "neck": "neck_01", "neck_02"');
    expect(() => findNode(model, 'neck_03')).toThrow('has no bone "neck_03"');
  });
});

describe('a model that a level names', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'retake-names-'));
  afterAll(() => rmSync(scratch, { recursive: true }));
  const square = build((gltf) => gltf.root({ mesh: gltf.square() }));

  it.each([
    ['big%20rock', 'big%20rock'],
    ['big%20rock', 'big rock'],
    ['rock #2 50%', 'rock #2 50%'],
    ['modèle'.normalize('NFC'), 'modèle'.normalize('NFD')],
    ['modèle'.normalize('NFD'), 'modèle'.normalize('NFC')],
  ])('as %s is found as %s, with its side file, on disk and among dropped files', async (written, stored) => {
    const folder = join(mkdtempSync(join(scratch, 'case-')), 'C# 100%');
    const contents = { [`${stored}.gltf`]: square.gltf(`${written}.bin`), [`${stored}.bin`]: square.data };
    const dropped = Object.entries(contents).map(([path, content]) => ({ path, blob: new Blob([content]) }));
    mkdirSync(folder);
    for (const [path, content] of Object.entries(contents)) writeFileSync(join(folder, path), content);

    for (const base of [pathToFileURL(join(folder, 'level.json')).href, dropped]) {
      expect((await loadModel(`.\\${written}.gltf`, { base })).bounds.max).toEqual([1, 1, 0]);
    }
  });
});
