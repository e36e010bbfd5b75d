// Level files as people save them, and as they get them wrong.

import { defineLevelFormat } from 'retake-engine/level';
import { expect, test } from 'vitest';
import { readLevel } from '../../../engine/cli/match-files.ts';
import { loadLevel } from '../../../engine/level/reading/read-level.ts';
import { FLOOR, fileOf, format } from './yard.ts';

const TEXT = `// Comments and trailing commas are allowed.
{
  "version": 1,
  "name": "Small yard",
  "player": { "at": [1, 0, 2], "turn": 90 },
  "prefabs": {
    "keg": { "model": "barrel", "mass": 35, "colliders": [{ "shape": "sphere", "radius": 0.5 }] },
  },
  "objects": [
    { "prefab": "block", "at": [0, -1, 0], "scale": [40, 1, 40], "tint": "#556677" },
    { "prefab": "keg", "at": [5, 0, -5] },
  ],
  "posts": [[-15, 0, 15]],
  "staff": [{ "kind": "dog", "name": "Café", "at": [0, 0, -18] }],
}`;

const read = (text) => loadLevel({ ...format, models: ['barrel'] }, { name: 'yard.json', text });

test('a byte-order mark and CRLF change nothing', async () => {
  const contentOf = async (text) => {
    const { name, start, objects } = await read(text);
    return { name, start, objects: objects.map((each) => ({ ...each, prefab: each.prefab.name })) };
  };

  expect(await contentOf(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)).toEqual(await contentOf(TEXT));
});

test.each([
  ['"prefab": "keg"', '"prefab": "kegg"', 'line 11: objects[1].prefab: Unknown prefab "kegg". Did you mean "keg"?'],
  ['"kind": "dog"', '"kind": "Dog"', 'staff[0].kind: Unknown kind "Dog". Did you mean "dog"?'],
  ['"shape": "sphere"', '"shape": "ball"', 'prefabs.keg.colliders[0].shape: Unknown value "ball"'],
  ['"model": "barrel"', '"model": "barel"', 'prefabs.keg.model: Unknown model "barel". Did you mean "barrel"?'],
  ['"at": [1, 0, 2]', '"at": [1, 0]', 'line 5: player.at[2]: give three numbers, as [x, y, z].'],
  ['"at": [1, 0, 2]', '"at": [1,5, 0, 2]', 'give three numbers'],
  ['"at": [1, 0, 2]', '"at": ["1", 0, 2]', 'player.at[0]: expected number, but found "1".'],
  ['"at": [1, 0, 2]', '"at": [1e9, 0, 2]', 'player.at[0]: 1000000000 is too large. Give at most 256.'],
  ['"turn": 90', '"trun": 90', 'player.trun: there is no field "trun"'],
  ['"turn": 90', '"turn": 90, "turn": 0', 'line 5: "turn" is given twice.'],
  [', "at": [0, 0, -18]', '', 'staff[0].at: this is missing.'],
  ['"#556677"', '"grey"', 'objects[0].tint: Write a colour as "#rrggbb".'],
  ['"Small yard",', '"Small yard"', 'line 5: a comma is missing before this.'],
  ['"Small yard"', '“Small yard”', 'line 4: this is not JSON. Put words in straight double quotes'],
  ['"version": 1', '"version": 3', 'reads levels up to version 2. Update it'],
  ['"version": 1', '"version": "2"', 'line 3: version: write this as a number, without quotes.'],
  ['"version": 1,', '', 'this is not a level'],
])('with %s made %s, the message names the file, the place and the fix', async (from, to, message) => {
  await expect(read(TEXT.replace(from, to))).rejects.toThrow(/^yard\.json, line \d+: /);
  await expect(read(TEXT.replace(from, to))).rejects.toThrow(message);
});

test.each([
  ['empty', ' \n', 'the file is empty'],
  ['cut short', TEXT.slice(0, TEXT.indexOf('"posts"')), 'Is the file cut short?'],
  ['UTF-16', Buffer.from(TEXT, 'utf16le').toString(), 'Save it as UTF-8'],
  ['for tuning', '{ "version": 1, "tuning": {} }', 'this is a tuning file, not a level'],
  ['too long', ' '.repeat(2_000_001), 'the limit is 2000000'],
  ['too deep', '['.repeat(100_000), 'nested more than 16 deep'],
  ['too full', fileOf({ objects: Array(3001).fill(FLOOR) }).text, 'the limit is 3000'],
  ['too loose', fileOf({ objects: Array(501).fill({ ...FLOOR, mass: 1 }) }).text, 'at most 500 things that move'],
])('a file that is %s is refused', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a library's prefab that misspells its model is refused, with its line", async () => {
  const library = { name: 'prefabs.json', text: '{\n  "drum": { "model": "barel" }\n}' };

  await expect(loadLevel(defineLevelFormat({ library, models: ['barrel'] }), fileOf({}))).rejects.toThrow(
    /^prefabs.json, line 2: drum.model: Unknown model "barel". Did you mean "barrel"\? .*Or name a .glb file.$/,
  );
});

test.each(['yard.blend', 'Yard.BLEND1'])('a command that is given %s says to export it', (path) => {
  expect(() => readLevel(path)).toThrow(`${path}: this is Blender's own file. Use File > Export > glTF 2.0`);
});
