// Splices a user's WGSL file into the engine shader whose hook it defines, and translates every variant.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listFiles } from '../tooling/shaders-generate.ts';
import { expand, parseInclude, readLines, ShaderError } from '../tooling/shaders-source.ts';
import { type Translation, translateFile } from '../tooling/shaders-translate.ts';

export interface TranslatedShader {
  readonly hook: string;
  readonly variants: ReadonlyMap<string, Translation>;
}

/** `visited` gathers the files that were read, also when this throws a `ShaderError`. */
export function translateUserShader(file: string, visited: Set<string>): TranslatedShader {
  const lines = expand(file, [], {}, visited);
  const binding = lines.find(({ text }) => /@(group|binding|vertex|fragment)\b/.test(text));
  if (binding) throw new ShaderError(binding, 'The engine declares the bindings and entry points. Remove this one.');

  const hosts = findHosts();
  const source = lines.map(({ text }) => text).join('\n');
  const hooks = [...hosts.keys()].filter((hook) => new RegExp(`\\bfn\\s+${hook}\\s*\\(`).test(source));
  if (hooks.length !== 1) {
    const choices = 'fn surface (a material) and fn post (a post pass)';
    throw new ShaderError({ file, line: 1, text: '' }, `A shader must define exactly one of ${choices}.`);
  }

  const [hook] = hooks;
  return { hook, variants: translateFile(hosts.get(hook) as string, { [hook]: file }, visited) };
}

/** Hook name to the engine shader that has it. */
function findHosts(): Map<string, string> {
  const hosts = new Map<string, string>();

  for (const file of listFiles(engineShaders(), '.wgsl')) {
    for (const at of readLines(file)) {
      const hook = parseInclude(at)?.hook;
      if (hook) hosts.set(hook, file);
    }
  }
  return hosts;
}

/** This module lies at one depth among the sources and at another in the built package. */
function engineShaders(): string {
  for (let folder = dirname(fileURLToPath(import.meta.url)); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'shaders/post/user-pass.wgsl'))) return join(folder, 'shaders');
  }
  throw new Error('The WGSL sources of retake-engine are missing from its "shaders" folder. Install it again.');
}
