// A TypeScript program with this project's options, in which some files are given as text.

import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { readCompilerOptions } from '../../engine/tooling/declarations.ts';

/** The standard library and other packages, parsed once for all programs. */
const libraryFiles = new Map<string, ts.SourceFile>();

/** `texts` is by absolute path, and hides any file that is really there. */
export function virtualProgram(texts: ReadonlyMap<string, string>, overrides: ts.CompilerOptions = {}) {
  const options = { ...readCompilerOptions(), ...overrides };
  const host = ts.createCompilerHost(options, true);
  const folders = new Set([...texts.keys()].map(dirname));

  host.fileExists = (file) => texts.has(resolve(file)) || ts.sys.fileExists(file);
  host.readFile = (file) => texts.get(resolve(file)) ?? ts.sys.readFile(file);
  host.directoryExists = (folder) => folders.has(resolve(folder)) || ts.sys.directoryExists(folder);

  const { getSourceFile } = host;
  host.getSourceFile = (file, ...rest) => {
    const source = libraryFiles.get(file) ?? getSourceFile(file, ...rest);
    if (file.includes('/node_modules/')) libraryFiles.set(file, source);
    return source;
  };
  return ts.createProgram([...texts.keys()], options, host);
}
