// Reads a JSON file as people write it (comments, trailing commas, a byte-order mark), and words its mistakes.

import { findNodeAtLocation, parse, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type * as v from 'valibot';
import type { LevelFile } from '../../sim/rules/definition.ts';
import { LevelMistake } from '../mistake.ts';
import type { Path } from '../object.ts';
import { readValue } from './read-value.ts';

const OPTIONS = { allowTrailingComma: true };
const DEEPEST = 16;
const BACKSLASH_FIX = 'a backslash in text must be doubled. In a path, write / instead.';

const SYNTAX_FIXES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'this is not JSON. Put words in straight double quotes, and write numbers like 0.5.',
  InvalidNumberFormat: 'this is not a number. Write numbers like 0.5.',
  UnexpectedEndOfNumber: 'this number is unfinished. Write numbers like 0.5.',
  PropertyNameExpected: 'a name in double quotes is missing.',
  ValueExpected: 'a value is missing.',
  ColonExpected: 'a colon is missing after the name.',
  CommaExpected: 'a comma is missing before this.',
  CloseBraceExpected: 'a closing } is missing.',
  CloseBracketExpected: 'a closing ] is missing.',
  EndOfFileExpected: 'there is more after the closing }. Remove it.',
  UnexpectedEndOfComment: 'this comment has no closing */.',
  UnexpectedEndOfString: 'this text has no closing quote.',
  InvalidEscapeCharacter: BACKSLASH_FIX,
  InvalidUnicode: BACKSLASH_FIX,
  InvalidCharacter: 'this text holds a control character. Remove it.',
};

/** As in `objects[3].at`. */
export function describePath(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '');
}

export class JsonFile {
  readonly value: unknown;
  private readonly name: string;
  private readonly text: string;

  constructor({ name, text }: LevelFile) {
    this.name = name;
    this.text = text.replace(/^\uFEFF/, '');
    if (this.text.trim() === '') throw new Error(`${name}: the file is empty.`);
    if (this.text.includes('\0')) throw new Error(`${name}: this is not UTF-8 text. Save it as UTF-8.`);

    this.checkSyntax();
    this.value = parse(this.text, [], OPTIONS);
  }

  /** An error that names the file, the line and the path. */
  mistake(path: Path, problem: string): LevelMistake {
    const tree = parseTree(this.text, [], OPTIONS);
    let offset: number | undefined;
    for (let depth = path.length; tree && offset === undefined; depth--) {
      offset = findNodeAtLocation(tree, path.slice(0, depth))?.offset;
    }

    return new LevelMistake(`${this.placeOf(offset ?? 0)}: ${describePath(path) || 'the top level'}`, problem);
  }

  /** Checks the whole file, or the `value` that it has at `path`. */
  read<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown = this.value, path: Path = []): Output {
    return readValue(schema, value, (steps, problem) => this.mistake([...path, ...steps], problem));
  }

  private mistakeAt(offset: number, problem: string): Error {
    return new LevelMistake(this.placeOf(offset), problem);
  }

  private placeOf(offset: number): string {
    return `${this.name}, line ${this.text.slice(0, offset).split(/\r\n?|\n/).length}`;
  }

  private checkSyntax(): void {
    const open: Set<string>[] = [];
    const enter = (offset: number): void => {
      if (open.push(new Set()) > DEEPEST) throw this.mistakeAt(offset, `this is nested more than ${DEEPEST} deep.`);
    };

    const onObjectProperty = (key: string, offset: number): void => {
      const keys = open[open.length - 1];
      if (keys.has(key)) throw this.mistakeAt(offset, `"${key}" is given twice. Remove one.`);
      keys.add(key);
    };

    visit(
      this.text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty,
        onError: (code, offset) => {
          if (offset === this.text.length) throw this.mistakeAt(offset, 'it ends too soon. Is the file cut short?');
          throw this.mistakeAt(offset, SYNTAX_FIXES[printParseErrorCode(code)] ?? 'this is not JSON.');
        },
      },
      OPTIONS,
    );
  }
}
