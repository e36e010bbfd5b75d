// Reads and updates the tuning file: numbers that stand in for declared defaults.

import { applyEdits, modify, type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import type { TuningChanges } from '../../ecs/tuning-table.ts';
import type { TuningFile } from './definition.ts';

export const TUNING_FILE_NAME = 'tuning.json';
const VERSION = 1;
const MOST_CHARACTERS = 1_000_000;
const DEEPEST = 16;
const BYTE_ORDER_MARK = /^\uFEFF/;
const EXAMPLE = `{ "version": ${VERSION}, "tuning": { "game.Move": { "runSpeed": 6 } } }`;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mistake(problem: string): Error {
  return new Error(`${TUNING_FILE_NAME}: ${problem}`);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** Of two like names, reading would keep the last and saving would write to the first. */
function checkShape(text: string): void {
  const seen = new Set<string>();
  const enter = (offset: number, _length: number, _line: number, _column: number, pathOf: () => unknown[]): void => {
    if (pathOf().length > DEEPEST) throw mistake(`line ${lineAt(text, offset)} is nested more than ${DEEPEST} deep.`);
  };

  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectProperty(key, offset, _length, _line, _column, pathOf): void {
      const path = JSON.stringify([...pathOf(), key]);
      if (seen.has(path)) throw mistake(`line ${lineAt(text, offset)}: "${key}" is given twice. Join or remove one.`);
      seen.add(path);
    },
  });
}

function parseJson(text: string): unknown {
  if (text.length > MOST_CHARACTERS)
    throw mistake(`it has ${text.length} characters, and the limit is ${MOST_CHARACTERS}.`);
  if (text.trim() === '') throw mistake(`the file is empty. It should look like ${EXAMPLE}.`);
  if (text.includes('\0')) throw mistake('this is not UTF-8 text. Save it as UTF-8.');
  checkShape(text);

  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return value;

  const line = lineAt(text, errors[0].offset);
  const words = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw mistake(`line ${line} is not JSON (${words}). It should look like ${EXAMPLE}.`);
}

/** For `tuning` in `defineSim`. Give it the text of a `tuning.json` that is imported with `?raw`. */
export function readTuningFile(text: string): TuningFile {
  const file = parseJson(text.replace(BYTE_ORDER_MARK, ''));

  if (isRecord(file) && typeof file.version === 'number' && file.version > VERSION) {
    throw mistake(`it has version ${file.version}, and this engine reads up to ${VERSION}. Update the engine.`);
  }
  if (!isRecord(file) || file.version !== VERSION || !isRecord(file.tuning)) {
    throw mistake(`this is not a tuning file. It should look like ${EXAMPLE}.`);
  }

  const stray = Object.keys(file).find((key) => key !== 'version' && key !== 'tuning');
  if (stray !== undefined) throw mistake(`"${stray}" is outside "tuning". Move it in, or remove it.`);

  for (const [name, values] of Object.entries(file.tuning)) {
    if (!isRecord(values)) throw mistake(`"${name}" needs numbers by name, such as { "runSpeed": 6 }.`);

    const field = Object.keys(values).find((key) => typeof values[key] !== 'number');
    if (field !== undefined) throw mistake(`${name}.${field} is not a number. Write one without quotes, such as 0.5.`);
  }
  return { name: TUNING_FILE_NAME, values: file.tuning as TuningChanges };
}

/** The file's text with these numbers put in. Its comments and its other numbers stay. */
export function updateTuningFile(text: string, changes: TuningChanges): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  let updated = text.replace(BYTE_ORDER_MARK, '');

  readTuningFile(updated);
  for (const [name, values] of Object.entries(changes)) {
    for (const [field, value] of Object.entries(values)) {
      updated = applyEdits(updated, modify(updated, ['tuning', name, field], value, { formattingOptions }));
    }
  }
  readTuningFile(updated);
  return updated;
}
