// Reads a JSON file as people write it (comments, trailing commas, a byte-order mark), and words its mistakes.

import { findNodeAtLocation, type JSONPath, parse, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { type LevelFile, unknownName } from 'retake-engine';
import * as v from 'valibot';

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

/** A mistake that shows only while the level is built. Whoever holds the file adds its name and the line. */
export class LevelMistake extends Error {
  readonly path: JSONPath;

  constructor(path: JSONPath, problem: string) {
    super(problem);
    this.path = path;
  }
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
  mistake(path: JSONPath, problem: string): Error {
    const tree = parseTree(this.text, [], OPTIONS);
    let offset: number | undefined;
    for (let depth = path.length; tree && offset === undefined; depth--) {
      offset = findNodeAtLocation(tree, path.slice(0, depth))?.offset;
    }

    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
    return this.mistakeAt(offset ?? 0, `${steps.join('').replace(/^\./, '') || 'the top level'}: ${problem}`);
  }

  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, this.value, { abortEarly: true });
    if (result.success) return result.output;

    const [issue] = result.issues;
    const path = (issue.path ?? []).map((step) => step.key as string | number);
    throw this.mistake(path, describeIssue(issue, path));
  }

  private mistakeAt(offset: number, problem: string): Error {
    return new Error(`${this.name}, line ${this.text.slice(0, offset).split(/\r\n?|\n/).length}: ${problem}`);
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

function describeIssue({ type, expected, received, input, message }: v.BaseIssue<unknown>, path: JSONPath): string {
  const choices = Array.from(expected?.matchAll(/"([^"]+)"/g) ?? [], ([, choice]) => choice);

  if (type === 'strict_object' && expected === 'never')
    return `there is no field "${path.at(-1)}". Check its spelling.`;
  if (type === 'strict_tuple') return 'give three numbers, as [x, y, z].';
  if (input === undefined)
    return typeof path.at(-1) === 'number' ? 'give three numbers, as [x, y, z].' : 'this is missing. Add it.';
  if (typeof input === 'string' && (type === 'picklist' || type === 'variant')) {
    return unknownName('value', input, new Set(choices)).message;
  }
  if (type === 'max_length') return `its length is ${received}, and the limit is ${expected?.slice(2)}.`;
  if (type === 'min_value') return `${received} is too small. Give at least ${expected?.slice(2)}.`;
  if (type === 'max_value') return `${received} is too large. Give at most ${expected?.slice(2)}.`;
  if (type === 'integer') return `${received} is not a whole number.`;
  return type === 'regex' ? message : `expected ${expected?.toLowerCase()}, but found ${received.slice(0, 80)}.`;
}
