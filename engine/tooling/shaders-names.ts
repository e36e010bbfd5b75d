// A user's WGSL shares a module with the engine's. Where both declare a name, the engine's gives way, so that a name
// which the engine gains never breaks a user's shader.

import type { SourceLine } from './shaders-source.ts';

const TOKENS = /[{}]|\b(?:fn|struct|const|alias|var)\b\s*(?:<[^>]*>)?\s*(\w+)/g;

/** The types in the hook's own signature stay as they are, so declaring one of those again is still an error. */
export function yieldNames(
  lines: readonly SourceLine[],
  userFiles: ReadonlySet<string>,
  hooks: string[],
): SourceLine[] {
  const user = textOf(lines.filter(({ file }) => userFiles.has(file)));
  const engine = globalNames(textOf(lines.filter(({ file }) => !userFiles.has(file))));
  const signatures = hooks.flatMap(
    (hook) => new RegExp(`\\bfn\\s+${hook}\\b[^{]*`).exec(user)?.[0].match(/[A-Z]\w*/g) ?? [],
  );
  const clashes = globalNames(user).filter((name) => engine.includes(name) && !signatures.includes(name));

  return lines.map((at) => {
    if (userFiles.has(at.file)) return at;
    return { ...at, text: at.text.replace(/\w+/g, (word) => (clashes.includes(word) ? `${word}OfEngine` : word)) };
  });
}

function textOf(lines: readonly SourceLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}

function globalNames(source: string): string[] {
  const names: string[] = [];
  let depth = 0;

  for (const [token, name] of source.matchAll(TOKENS)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (depth === 0 && !/^(vertex|fragment)Main$/.test(name)) names.push(name);
  }
  return names;
}
