// Shrinks the engine's own shaders for download. The aim is the gzipped size, so code that shaders share must come out
// the same in each: a global's short name follows from its long one, and a local's from its place in its function.
// General minifiers number names across a whole shader, which loses those repeats.

import { labelId } from '../ecs/labels.ts';
import type { GlslProgram } from '../gpu/shader.ts';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const GLOBAL_NAMES = [...UPPER].flatMap((first) => [...LOWER, ...UPPER].map((second) => first + second));
/** No keyword has a capital or, with two characters, a digit. */
const LOCAL_NAMES = [...LOWER, ...UPPER, ...[...LOWER].flatMap((first) => [...'0123456789'].map((n) => first + n))];

/** Not the exponent or suffix of a number, nor a WGSL attribute or the built-in that one names. */
const NAME = /(?<![\w@]|\b\d+\.|@(?:builtin|interpolate)\()[A-Za-z_]\w*/g;
const SWIZZLE = /^(?:[xyzw]{1,4}|[rgba]{1,4})$/;
const ENTRY_POINTS = ['main', 'vertexMain', 'fragmentMain'];

const GLSL_DECLARATION =
  /\b(?:struct|uniform|void|bool|u?int|float|[biu]?vec\d|mat[\dx]+|[iu]?sampler\w+|[A-Z]\w*) (?!highp)(\w+)/g;
/** What naga makes of a pointer or a private variable: an `inout`, or a plain global before the first function. */
const GLSL_SIDE_EFFECTS = /\binout\b|^(?:(?!\) \{\n)[\s\S])*\n\w+ \w+(?:\[\d+\])? = /;
const WGSL_DECLARATION = /\b(?:fn|struct|const|let|var(?:<\w+>)?) (\w+)|(\w+):/g;

interface Part {
  readonly text: string;
  readonly isFunction: boolean;
}

/** Shrinks the programs that come from one file. Each function and struct ends a line. */
export class ShaderShrinker {
  private readonly globals = new Map<string, string>();

  wgsl(source: string): string {
    return shortenNumbers(this.shrink(dropUnused(split(source, /\bfn /)), WGSL_DECLARATION)).trim();
  }

  glsl({ vertex, fragment, uniformBlocks, textures }: GlslProgram): GlslProgram {
    const renameKeys = <Value>(table: Readonly<Record<string, Value>>): Record<string, Value> =>
      Object.fromEntries(Object.entries(table).map(([name, value]) => [this.globalName(name), value]));

    return {
      vertex: this.glslStage(vertex),
      fragment: this.glslStage(fragment),
      uniformBlocks: renameKeys(uniformBlocks),
      textures: renameKeys(textures),
    };
  }

  private glslStage(source: string): string {
    const [version, ...lines] = inlineConstants(source)
      .replace(/\nreturn;(?=\n\}$)/, '')
      .split('\n');
    const callsArePure = !GLSL_SIDE_EFFECTS.test(source);
    const parts = split(lines.join('\n'), /^\w+ \w+\(.*\{$/m).map(({ text, isFunction }) => ({
      text: isFunction ? dropBrackets(callsArePure ? inlineTemporaries(text) : text) : text,
      isFunction,
    }));
    const code = this.shrink(dropUnused(parts), GLSL_DECLARATION);

    return `${version}\n${shortenNumbers(code.replace(/\bsmooth /g, ''))}`.trim();
  }

  private shrink(parts: readonly Part[], declaration: RegExp): string {
    const declaredIn = (text: string): string[] => [...text.matchAll(declaration)].map((at) => at[1] ?? at[2]);
    // The first name that a function declares is its own.
    const globals = new Set(
      parts.flatMap(({ text, isFunction }) => declaredIn(text).slice(0, isFunction ? 1 : undefined)),
    );
    const callable = new Set(parts.filter(({ text }) => text.includes('{')).map(({ text }) => declaredIn(text)[0]));

    const shrunk = parts.map(({ text, isFunction }) => {
      const locals = isFunction ? [...new Set(declaredIn(text).slice(1))] : [];
      if (locals.length > LOCAL_NAMES.length) throw new Error(`A shader function has too many names:\n${text}`);

      const renamed = text.replace(NAME, (name: string, at: number) => {
        const isCall = text[at + name.length] === '(';
        if (!isCall && text[at - 1] !== '.' && locals.includes(name)) return LOCAL_NAMES[locals.indexOf(name)];

        const isKept = SWIZZLE.test(name) || ENTRY_POINTS.includes(name) || (isCall && !callable.has(name));
        return globals.has(name) && !isKept ? this.globalName(name) : name;
      });
      return dropSpaces(renamed) + (/\};?$/.test(text) ? '\n' : '');
    });
    return shrunk.join('');
  }

  private globalName(name: string): string {
    for (let tries = labelId(name); !this.globals.has(name); tries++) {
      const short = GLOBAL_NAMES[tries % GLOBAL_NAMES.length];
      if (![...this.globals.values()].includes(short)) this.globals.set(name, short);
    }
    return this.globals.get(name) as string;
  }
}

/** The top-level declarations. */
function split(source: string, functionStart: RegExp): Part[] {
  const parts: Part[] = [];
  let lines: string[] = [];
  let depth = 0;

  for (const line of source.split('\n')) {
    lines.push(line);
    depth += line.split('{').length - line.split('}').length;
    if (depth > 0 || !/[;}]$/.test(line)) continue;

    const text = lines.join('\n');
    parts.push({ text, isFunction: functionStart.test(text) });
    lines = [];
  }
  return parts;
}

/** Includes and naga both leave structs, constants and functions that nothing uses. */
function dropUnused(parts: readonly Part[]): readonly Part[] {
  const kept = parts.filter((part) => {
    const name = /^(?:struct|fn|const(?: \w+(?= \w))?) (\w+)/.exec(part.text)?.[1];
    return !name || parts.some((other) => other !== part && new RegExp(`\\b${name}\\b`).test(other.text));
  });
  return kept.length < parts.length ? dropUnused(kept) : kept;
}

/** A name and its declaration take more room than the number. naga gives no local the name of a global. */
function inlineConstants(glsl: string): string {
  let code = glsl;

  for (const [declaration, name, value] of glsl.matchAll(/^const (?:float|u?int) (\w+) = (-?[\d.][\w.-]*);\n/gm)) {
    const use = new RegExp(`(?<![\\w.])${name}\\b`, 'g');
    const rest = code.replace(declaration, '');
    // A member of a struct may share its name.
    const isDeclaredAgain = new RegExp(`^(?!return )\\w+ ${name}\\b`, 'm').test(rest);
    if (!isDeclaredAgain) code = rest.replace(use, value.startsWith('-') ? `(${value})` : value);
  }
  return code;
}

function shortenNumbers(code: string): string {
  return code.replace(/(?<![\w.])0\.(?=\d*[1-9])|(?<=\d)\.0\b/g, '.');
}

/**
 * naga puts every load and call in a temporary. One that only the next statement reads can go into it, unless that
 * might skip it. Calls may then run in another order, so they must change nothing.
 */
function inlineTemporaries(definition: string): string {
  const lines = definition.split('\n');

  for (let index = lines.length - 2; index >= 0; index--) {
    const [, name, value] = /^\w+ (_e\d+) = (.*);$/.exec(lines[index]) ?? [];
    if (!name) continue;

    const use = new RegExp(`\\b${name}\\b`, 'g');
    const next = lines[index + 1];
    const mightBeSkipped = value.includes('(') && /\?|&&|\|\|/.test(next);
    if (definition.match(use)?.length === 2 && use.test(next) && !mightBeSkipped) {
      lines.splice(index, 2, next.replace(use, value));
    }
  }
  return lines.join('\n');
}

/** naga brackets every operation. A whole value or argument needs none, nor does a product in a sum. */
function dropBrackets(code: string): string {
  const letters = [...code];
  const opened: { start: number; operator: string }[] = [];

  for (let at = 0; at < code.length; at++) {
    const innermost = opened.at(-1);
    if (code[at] === '(') opened.push({ start: at, operator: '' });
    else if (innermost && code[at - 1] === ' ' && code[at + 1] === ' ') innermost.operator += code[at];
    if (code[at] !== ')') continue;

    const { start, operator } = opened.pop() as (typeof opened)[number];
    const before = code.slice(Math.max(0, start - 8), start);
    const after = code.slice(at + 1, at + 4);
    const opensValue = /(?:[(,]|\s=|return)\s?$/.test(before);
    const closesValue = /^[),;]/.test(after);

    const isProduct = operator === '*' || operator === '/';
    const isLeftOfItsLike =
      opensValue && (isProduct ? /^ [-+*/] / : /^ [-+] /).test(after) && /^[-+*/]$/.test(operator);
    const isAdded = isProduct && / [-+] $/.test(before) && closesValue;
    if ((opensValue && closesValue) || isLeftOfItsLike || isAdded) letters[start] = letters[at] = '';
  }
  return letters.join('');
}

/** A space stays between words, between signs, and where `> =` ends a type and starts a value. */
function dropSpaces(code: string): string {
  return code.replace(/\s+/g, (_space: string, at: number, all: string) => {
    const pair = (all[at - 1] ?? '') + (all.slice(at).trimStart()[0] ?? '');
    return /^(?:\w\w|[-+][-+]|>=)$/.test(pair) ? ' ' : '';
  });
}
