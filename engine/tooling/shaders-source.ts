// Reads WGSL files and expands their directives, remembering the file and line that every line came from.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const MAX_SOURCE_BYTES = 1_000_000;
const DIRECTIVES = '#include, #hook, #variant, #if, #else, #endif';

export interface SourceLine {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Variant {
  readonly name: string;
  readonly flags: readonly string[];
}

/** Hook name to the file that takes the place of its default. */
export type Hooks = Readonly<Record<string, string>>;

export class ShaderError extends Error {
  readonly at: SourceLine;
  readonly reason: string;

  constructor(at: SourceLine, reason: string) {
    super(`${at.file}:${at.line}: ${reason}${at.text.trim() ? `\n    ${at.text.trim()}` : ''}`);
    this.name = 'ShaderError';
    this.at = at;
    this.reason = reason;
  }
}

/** The file's lines without comments. Blank lines are left out. */
export function readLines(file: string): SourceLine[] {
  const start = { file, line: 1, text: '' };
  if (statSync(file).size > MAX_SOURCE_BYTES) {
    throw new ShaderError(start, `The file is larger than the limit of ${MAX_SOURCE_BYTES} bytes for a shader.`);
  }

  const source = new TextDecoder().decode(readFileSync(file));
  if (source.includes('\0')) throw new ShaderError(start, 'The file is UTF-16 or not text. Save it as UTF-8.');

  let depth = 0;
  const lines = source.split(/\r\n?|\n/).map((written, index) => {
    let text = '';
    for (const token of written.split(/(\/\/|\/\*|\*\/)/)) {
      if (token === '//' && depth === 0) break;

      if (token === '/*') depth++;
      else if (token === '*/' && depth > 0) depth--;
      else if (depth === 0) text += `${token} `;
    }
    // Code pasted from a web page has no-break spaces, which WGSL refuses.
    return { file, line: index + 1, text: text.replace(/\s/g, ' ').trim() };
  });

  if (depth > 0) throw new ShaderError(lines[lines.length - 1], 'A /* comment is still open at the end of the file.');
  return lines.filter(({ text }) => text !== '');
}

export function readVariants(file: string): Variant[] {
  return readLines(file)
    .filter(({ text }) => text.startsWith('#variant'))
    .map((at) => {
      const [, name, ...flags] = at.text.split(/\s+/);
      if (!/^[a-z]\w*$/i.test(name ?? '')) throw new ShaderError(at, 'Write #variant name FLAG FLAG...');
      return { name, flags };
    });
}

/** The file that an `#include` or `#hook` line names, with the hook's name. Null for any other line. */
export function parseInclude(at: SourceLine): { file: string; hook: string | undefined } | null {
  const match = /^#(?:include|hook\s+(\w+))\s*["']([^"']+)["'];?$/.exec(at.text);
  return match && { file: resolve(dirname(at.file), match[2]), hook: match[1] };
}

/** One variant's lines. `visited` gathers every file that was read, also when this throws. */
export function expand(
  file: string,
  flags: readonly string[],
  hooks: Hooks = {},
  visited: Set<string> = new Set(),
): SourceLine[] {
  if (visited.has(file)) return [];
  visited.add(file);

  const lines: SourceLine[] = [];
  const open: { at: SourceLine; taken: boolean }[] = [];

  for (const at of readLines(file)) {
    const directive = /^#\w*/.exec(at.text)?.[0];

    if (directive === '#if') {
      open.push({ at, taken: holds(at, flags) });
    } else if (directive === '#else' || directive === '#endif') {
      const block = open.pop();
      if (!block) throw new ShaderError(at, `${directive} has no #if.`);
      if (directive === '#else') open.push({ at: block.at, taken: !block.taken });
    } else if (directive !== '#variant' && open.every(({ taken }) => taken)) {
      if (directive) lines.push(...expand(includedFile(at, hooks, visited), flags, hooks, visited));
      else lines.push(at);
    }
  }

  if (open.length > 0) throw new ShaderError(open[0].at, '#if has no #endif.');
  return lines;
}

function includedFile(at: SourceLine, hooks: Hooks, visited: Set<string>): string {
  const include = parseInclude(at);
  if (!include) throw new ShaderError(at, `Cannot read this directive. The directives are ${DIRECTIVES}.`);

  const file = (include.hook && hooks[include.hook]) || include.file;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    visited.add(file);
    throw new ShaderError(at, `There is no file ${file}. Paths are relative to the including file.`);
  }
  return file;
}

function holds(at: SourceLine, flags: readonly string[]): boolean {
  const isTrue = (term: string): boolean => {
    const match = /^\s*(!?)\s*(\w+)\s*$/.exec(term);
    if (!match) throw new ShaderError(at, 'A condition is flags joined by !, && and ||, without brackets.');
    return flags.includes(match[2]) !== (match[1] === '!');
  };

  const alternatives = at.text.slice('#if'.length).split('||');
  return alternatives.map((terms) => terms.split('&&').map(isTrue).every(Boolean)).some(Boolean);
}
