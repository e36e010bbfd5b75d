// A TypeScript program with this project's options, in which some files are given as text.

import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { readCompilerOptions } from '../../engine/tooling/declarations.ts';

/** `texts` is by absolute path, and hides any file that is really there. */
export function virtualProgram(texts: ReadonlyMap<string, string>, overrides: ts.CompilerOptions = {}) {
  const options = { ...readCompilerOptions(), ...overrides };
  const host = ts.createCompilerHost(options, true);
  const folders = new Set([...texts.keys()].map(dirname));

  host.fileExists = (file) => texts.has(resolve(file)) || ts.sys.fileExists(file);
  host.readFile = (file) => texts.get(resolve(file)) ?? ts.sys.readFile(file);
  host.directoryExists = (folder) => folders.has(resolve(folder)) || ts.sys.directoryExists(folder);
  return ts.createProgram([...texts.keys()], options, host);
}
