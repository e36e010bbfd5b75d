// A program that compiled against the release still does.

import { relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { publicDeclarations, readCompilerOptions } from '../../../engine/tooling/declarations.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { findBreakingChanges } from './breaking-changes.ts';
import { frozenPath, readFrozen } from './frozen.ts';

const released = new Map(
  Array.from(
    readFrozen('declarations.txt').matchAll(/^\/\/\/\/ (\S+)\r?\n((?:(?!^\/\/\/\/ )[\s\S])*)/gm),
    ([, path, text]) => [path, text],
  ),
);

function edited(edits: [file: string, from: string | RegExp, to: string][]) {
  const texts = new Map(released);

  for (const [file, from, to] of edits) {
    const path = `engine/${file}.d.ts`;
    const text = texts.get(path).replace(from, to);
    expect(text, `${path} has no ${from}`).not.toBe(texts.get(path));
    texts.set(path, text);
  }
  return texts;
}

test("today's declarations keep every member and signature of the release", () => {
  const current = [...publicDeclarations()].map(
    ([source, text]) => [relative(projectRoot, source).replaceAll(sep, '/').replace(/\.ts$/, '.d.ts'), text] as const,
  );

  expect(findBreakingChanges(released, new Map(current))).toEqual([]);
});

test("the release's starter compiles", () => {
  const roots = ['starter/main.ts', 'starter/mods/magnet.ts', 'boxes.ts'].map(frozenPath);
  const program = ts.createProgram(roots, readCompilerOptions());
  const own = program.getSourceFiles().filter(({ fileName }) => fileName.includes('/tests/fixtures/'));

  expect(own).toHaveLength(8);
  expect(own.flatMap((file) => program.getSemanticDiagnostics(file)).map(({ messageText }) => messageText)).toEqual([]);
});

test('each kind of break is found, and named', () => {
  const breaks = findBreakingChanges(
    released,
    edited([
      ['index', 'wrapAngle', ''],
      ['sim/simulation', 'hash(): string;', ''],
      ['sim/simulation', 'readonly seed?: number', 'readonly seed?: string'],
      ['sim/simulation', 'step(source?:', 'step(source:'],
      ['sim/definition', "'won' | 'lost'", "'won' | 'lost' | 'drawn'"],
      ['sim/definition', 'readonly capacity?:', 'readonly seats: number; readonly capacity?:'],
      ['sim/definition', 'readonly about?:', 'readonly about:'],
      ['sim/change', 'readonly prefab: string', 'readonly prefab: number'],
      ['math/random', 'between(min: number, max: number)', 'between(min: number)'],
      ['client/client', 'botPlays: boolean', 'readonly botPlays: boolean'],
      ['client/console-handle', 'seek(tick: number): Promise<void>', 'seek(tick: number): Promise<number>'],
      ['ecs/schedule', 'readonly disable?: readonly string[];', ''],
      ['ecs/fields', "S[Key]['initial']", "S[Key]['width']"],
    ]),
  );

  for (const expected of [
    /^wrapAngle is gone$/,
    /\.hash is gone$/,
    /\.seed was number, and is string$/,
    /\.step\(\) needs more arguments$/,
    /was "playing" \| "won" \| "lost", and is .*"drawn"$/,
    /\.seats is new, and required$/,
    /\.about is now required$/,
    /\.prefab was string, and is number$/,
    /\.between\(\) takes fewer arguments$/,
    /\.botPlays is now read-only$/,
    /\.seek\(\) was void, and is number$/,
    /\.disable is gone$/,
    /"initial".*, and is .*"width"/,
  ]) {
    expect(breaks).toContainEqual(expect.stringMatching(expected));
  }
});

test('additions and internal renames are no break', () => {
  const grown = edited([
    ['sim/definition', 'readonly capacity?:', 'readonly seats?: number; readonly capacity?:'],
    ['sim/definition', 'readonly dt: number;', 'readonly dt: number; readonly seat: number;'],
    ['math/random', 'below(count: number)', 'below(limit: number, least?: number)'],
    ['sim/definition', /\bTickPhase\b/g, 'Step'],
  ]);

  expect(findBreakingChanges(released, grown)).toEqual([]);
});
