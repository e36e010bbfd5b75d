// Finds the TypeScript samples in a page of the manual, and type-checks them.
//
// A sample is a module in game/mods. If its first line is `// game/mods/x.ts`, it stands at that path (`src/` and `test/`
// are the starter's). If it is `// In game/sim/x.ts`, the sample is a fragment that sees that file's names.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { virtualProgram } from '../../support/virtual-program.ts';

const FENCE = /^ *```(?:ts|typescript)\r?\n(.*?)^ *```/gms;
const PLACE = /^\s*\/\/ (In )?([\w/.-]+\.ts)\b/;
const IMPORT = /^import [^;]+;/gm;
const AMBIENT = ['tests/unit/docs/given.d.ts', 'engine/vite/wgsl.d.ts', 'engine/vite/imports.d.ts'].map((file) =>
  join(projectRoot, file),
);

export function findSamples(page: string, markdown: string) {
  return [...markdown.matchAll(FENCE)].map(({ 1: code, index }) => ({
    where: `${page}:${markdown.slice(0, index).split('\n').length}`,
    code,
  }));
}

function insideFile(file: string, code: string) {
  const imports = code.match(IMPORT) ?? [];
  const rest = code.replace(IMPORT, '').replace(/^export /gm, '');
  const isProperty = /^\s*(\/\/.*\s*)*[\w'-]+: /.test(rest);

  return [readFileSync(file, 'utf8'), ...imports, isProperty ? `({${rest}});` : `async () => {${rest}};`].join('\n');
}

/** One line for each mistake, starting with the place of its sample. */
export function checkSamples(samples: ReturnType<typeof findSamples>) {
  const texts = new Map(AMBIENT.map((file) => [file, readFileSync(file, 'utf8')]));
  const places = new Map<string, string>();

  for (const [index, { where, code }] of samples.entries()) {
    const [, isFragment, path = 'game/mods/sample.ts'] = PLACE.exec(code) ?? [];
    const named = join(projectRoot, /^(src|test)\//.test(path) ? 'engine/cli/starter' : '', path);
    const file = existsSync(named) || texts.has(named) ? named.replace(/\.ts$/, `.${index}.ts`) : named;

    texts.set(file, `${isFragment ? insideFile(named, code) : code}\nexport {};`);
    places.set(file, where);
  }

  const program = virtualProgram(texts, { noUnusedLocals: false, noUnusedParameters: false });

  return [...places].flatMap(([file, where]) => {
    const source = program.getSourceFile(resolve(file));
    const mistakes = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return mistakes.map(({ messageText }) => `${where}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
  });
}
