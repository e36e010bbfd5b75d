import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { collectMods, createSimulation, defineMod, readTuningFile, retune } from '../../../engine/index.ts';
import { updateTuningFile } from '../../../engine/sim/rules/tuning-file.ts';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { WalkTuning } from '../../fixtures/tiny-game/walker.ts';

const FROZEN = readFileSync(new URL('../../fixtures/tuning-v1.json', import.meta.url), 'utf8');
const open = async (text, mods = []) => createSimulation({ ...sim, mods, tuning: readTuningFile(text) });

test.each([
  ['as frozen', FROZEN],
  ['with a byte-order mark and CRLF', `\uFEFF${FROZEN.replaceAll('\n', '\r\n')}`],
  ['with comments and trailing commas', FROZEN.replace('2.5', '2.5, /* brisk */').replace('{', '{ // mine')],
])('a tuning file %s sets the defaults', async (_, text) => {
  expect((await open(text)).world.tuning(WalkTuning).speed).toBe(2.5);
});

test.each([
  ['', 'the file is empty'],
  [FROZEN.replace('2.5', '2,5'), 'line 4 is not JSON'],
  [FROZEN.replace('2.5', '"2.5"'), 'tiny.Walk.speed is not a number'],
  [FROZEN.replace('2.5', '25'), 'tiny.Walk.speed cannot be 25. Give a number from 0 to 10.'],
  [FROZEN.replace('speed', 'sped'), 'Unknown tiny.Walk field "sped". Did you mean "speed"?'],
  [FROZEN.replace('"version": 1', '"version": 2'), 'it has version 2'],
  ['{ "version": 1, "tuning": {}, "tiny.Walk": { "speed": 2 } }', '"tiny.Walk" is outside "tuning"'],
  ['{ "version": 1, "tuning": {\n"tiny.Walk": {},\n"tiny.Walk": {} } }', 'line 3: "tiny.Walk" is given twice'],
  ['['.repeat(100_000), 'line 1 is nested more than 16 deep'],
  ['[]', 'this is not a tuning file'],
])('mistake %# names the file and the cause', async (text, message) => {
  await expect(open(text)).rejects.toThrow(`tuning.json: ${message}`);
});

test('a tuning that nothing declares is warned of', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});

  await open(FROZEN.replace('Walk', 'Wlak'));
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Did you mean "tiny.Walk"?'));
  warn.mockRestore();
});

test('saving keeps comments and other numbers, and refuses to write over a broken file', () => {
  const updated = updateTuningFile(`// Mine\n${FROZEN}`, { 'tiny.Walk': {}, 'tiny.Jump': { height: 2 } });

  expect(updated).toMatch(/^\/\/ Mine/);
  expect(readTuningFile(updated).values).toEqual({ 'tiny.Walk': { speed: 2.5 }, 'tiny.Jump': { height: 2 } });
  expect(() => updateTuningFile(FROZEN.slice(0, -5), {})).toThrow('is not JSON');
});

test("a mod's numbers overrule the file while it is on, and two mods cannot set one number", async () => {
  const setting = (name, speed) => defineMod(name, { tuning: [retune(WalkTuning, { speed })] });
  const match = await open(FROZEN, [setting('brisk', 4), setting('slow', 0.5)]);

  match.setMods(['brisk']);
  expect(() => match.setMods(['brisk', 'slow'])).toThrow('The mods "brisk" and "slow" both set tiny.Walk.speed.');
  expect(match.world.tuning(WalkTuning).speed).toBe(4);
  match.setMods([]);
  expect(match.world.tuning(WalkTuning).speed).toBe(2.5);
});

test('a folder of mods is gathered by name, with parts joined and copies refused', () => {
  const rules = { anyName: defineMod('b', { about: 'B' }), helper: 3 };
  const files = {
    'b.ts': rules,
    'b.view.ts': { mod: defineMod('b', { view: {} }) },
    'empty.ts': {},
    'z.ts': { mod: defineMod('a', {}) },
  };

  expect(collectMods(files)).toMatchObject([{ name: 'a' }, { name: 'b', about: 'B', view: {} }]);
  expect(() => collectMods({ ...files, 'copy.ts': rules })).toThrow('copy.ts both give the mod "b" its "about"');
});
