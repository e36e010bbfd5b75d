// Writes the package's type declarations: those that a public entry reaches, without anything marked as internal.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { pruneDeclarations } from './declarations-prune.ts';
import { projectRoot, readEntries } from './entries.ts';

const AMBIENT = ['engine/vite/wgsl.d.ts', 'engine/vite/imports.d.ts'];
/** Every game imports the main entry, so the types of `?level` and `?model` need no setting. */
const MAIN_ENTRY = join(projectRoot, 'engine/index.ts');
const IMPORT_TYPES = '/// <reference path="./vite/imports.d.ts" />\n';

/** The compiler options of tsconfig.json. */
export function readCompilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(join(projectRoot, 'tsconfig.json'), ts.sys.readFile);
  return ts.parseJsonConfigFileContent(config, ts.sys, projectRoot).options;
}

/** Declaration text by the absolute path of its source. */
export function publicDeclarations(): Map<string, string> {
  const entries = [...readEntries().values()].map((file) => join(projectRoot, file));
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, stripInternal: true };
  const program = ts.createProgram(entries, { ...readCompilerOptions(), ...emitting });

  return pruneDeclarations(entries, (file) => {
    let declarations = '';
    const { diagnostics } = program.emit(program.getSourceFile(file), (_name, text) => {
      declarations = text;
    });

    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
    return declarations;
  });
}

export function writeDeclarations(outDir: string): void {
  for (const [source, text] of publicDeclarations()) {
    const file = join(outDir, relative(projectRoot, source).replace(/\.ts$/, '.d.ts'));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source === MAIN_ENTRY ? IMPORT_TYPES + text : text);
  }
  for (const file of AMBIENT) copyFileSync(join(projectRoot, file), join(outDir, file));
}
