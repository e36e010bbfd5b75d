// Finds the shaders in a folder and writes the text of the modules that are generated from them.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { parseInclude, readLines, type SourceLine } from './shaders-source.ts';
import { DEFAULT_VARIANT, translateFile } from './shaders-translate.ts';

export function listFiles(folder: string, extension: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => join(folder, name));
}

/** The files that are whole shaders: those with variants, and those that no other file includes. */
export function listShaders(folder: string): string[] {
  const sources = new Map(listFiles(folder, '.wgsl').map((file) => [file, linesOrNull(file)]));
  const included = new Set([...sources.values()].flatMap((lines) => lines?.map((at) => parseInclude(at)?.file) ?? []));

  return [...sources.keys()].filter((file) => {
    const has = (pattern: RegExp): boolean => sources.get(file)?.some(({ text }) => pattern.test(text)) ?? true;
    return has(/^#variant/) || (!included.has(file) && has(/@vertex|@fragment/));
  });
}

/** An unreadable file counts as a shader, so that its error is reported in its turn and stops no other. */
function linesOrNull(file: string): SourceLine[] | null {
  try {
    return readLines(file);
  } catch {
    return null;
  }
}

/** The paths of a shader's two modules: the one to import, and the GLSL that it loads on demand. */
export function generatedPaths(folder: string, file: string): [string, string] {
  const stem = join(folder, 'generated', relative(folder, file)).replace(/\.wgsl$/, '');
  return [`${stem}.ts`, `${stem}.glsl.ts`];
}

/** Drops the spaces that cannot matter, which weigh even after compression. */
function squeeze(code: string): string {
  return code.replace(/(?<=[,:]) | (?=\{)/g, '').replace(/(?<=[\w)\]]) ([-+*/]?=|[-+*/]) (?=[\w(])/g, '$1');
}

/** Path to text, for each of `generatedPaths`. */
export function generateModules(folder: string, file: string): Map<string, string> {
  const [shaderPath, glslPath] = generatedPaths(folder, file);
  const posix = (from: string, to: string): string => relative(from, to).replaceAll(sep, '/');
  const source = posix(folder, file);
  const exported = basename(file, '.wgsl').replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase());
  const translations = [...translateFile(file)];

  const header = (type: string): string =>
    `// Generated from shaders/${source} by \`npm run shaders\`. Do not edit.\n\n` +
    `import type { ${type} } from '${posix(dirname(shaderPath), join(folder, '../engine/gpu/shader.ts'))}';\n\n`;

  const shaders = translations.map(([variant, { wgsl, hasFragment }]) => {
    const name = variant === DEFAULT_VARIANT ? source : `${source} (${variant})`;
    const glsl = `() => import('./${basename(glslPath)}').then(({ programs }) => programs.${variant})`;
    return `{\nname: '${name}',\nhasFragment: ${hasFragment},\nglsl: ${glsl},\nwgsl: \`${squeeze(wgsl)}\`,\n}`;
  });
  const programs = translations.map(([variant, { glsl }], index) => {
    const bindings = `uniformBlocks: ${JSON.stringify(glsl.uniformBlocks)},\ntextures: ${JSON.stringify(glsl.textures)}`;
    return `${variant}: {\n${bindings},\nvertex: vertex[${index}],\nfragment: fragment[${index}],\n}`;
  });
  // Like stages lie together, since gzip only finds a repeat within 32 kB.
  const stages = (['vertex', 'fragment'] as const).map((stage) => {
    const sources = translations.map(([, { glsl }]) => `\`${squeeze(glsl[stage])}\``);
    return `const ${stage} = [${sources.join(',\n')}];\n\n`;
  });

  const names = translations.map(([variant]) => `'${variant}'`).join(' | ');
  const table = translations.map(([variant], index) => `${variant}: ${shaders[index]}`).join(',\n');
  const value =
    names === `'${DEFAULT_VARIANT}'` ? `Shader = ${shaders[0]}` : `Record<${names}, Shader> = {\n${table},\n}`;
  const glslValue = `Record<${names}, GlslProgram> = {\n${programs.join(',\n')},\n}`;

  return new Map([
    [shaderPath, `${header('Shader')}export const ${exported}: ${value};\n`],
    [glslPath, `${header('GlslProgram')}${stages.join('')}export const programs: ${glslValue};\n`],
  ]);
}
