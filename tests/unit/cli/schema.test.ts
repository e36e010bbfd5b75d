// `retake schema` finds a game's format, and overwrites nothing but a schema.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatOf, writeSchema } from '../../../engine/cli/schema.ts';
import { fileOf, format, simOf } from '../level/yard.ts';

test('the format is that of the first scenario with a level, or of the one that is named', () => {
  const sim = simOf(fileOf({}));
  const mixed = { ...sim, scenarios: { empty() {}, ...sim.scenarios } };

  expect(formatOf(mixed)).toBe(format);
  expect(() => formatOf(mixed, 'empty')).toThrow('The scenario "empty" has no level file');
  expect(() => formatOf(mixed, 'yart')).toThrow('Did you mean "yard"?');
});

test('an older schema is replaced, and a level is left alone', () => {
  const folder = mkdtempSync(join(tmpdir(), 'retake-schema-'));
  const [schema, level] = [join(folder, 'level.schema.json'), join(folder, 'yard.json')];
  const levelText = '{ "$schema": "./level.schema.json", "version": 2 }';
  onTestFinished(() => rmSync(folder, { recursive: true }));

  writeFileSync(schema, '\uFEFF{\r\n\t"$schema": "http://json-schema.org/draft-07/schema#"\r\n}');
  writeSchema(schema, format);
  expect(JSON.parse(readFileSync(schema, 'utf8')).properties).toHaveProperty('gates');

  writeFileSync(level, levelText);
  expect(() => writeSchema(level, format)).toThrow('is not a schema');
  expect(readFileSync(level, 'utf8')).toBe(levelText);
  expect(() => writeSchema(join(folder, 'no/such.json'), format)).toThrow('cannot be written');
});
