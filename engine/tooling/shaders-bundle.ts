// Writes all shaders of one language as one module. Variants repeat most of their declarations, too far apart for gzip
// to notice, so each distinct declaration is stored once: see the `download` benchmark.

import type { Translation } from './shaders-translate.ts';

/** By file, and then by variant. */
export type Translations = ReadonlyMap<string, ReadonlyMap<string, Translation>>;

const GLSL_FUNCTION = /^\w+ \w+\(.*\{$/m;
const GLSL_VARIABLE = /(?<=^|\(|, )(?:inout |highp )*(?!return\b)\w+ (\w+)(?:\[\d+\])?(?= =|[;,)])/gm;

/** Cuts after each line that closes a struct, a block or a function. */
function splitDeclarations(source: string): string[] {
  const parts = [''];
  let depth = 0;

  for (const line of source.split(/(?<=\n)/)) {
    parts[parts.length - 1] += line;
    depth += line.split('{').length - line.split('}').length;
    if (depth === 0 && line.includes('}')) parts.push('');
  }
  return parts.filter((part) => part !== '');
}

/** naga numbers its names through a whole shader, so one function would read differently in each variant. */
function numberVariables(part: string): string {
  const start = part.search(GLSL_FUNCTION);
  if (start < 0) return part;

  const code = part.slice(start);
  const names = [...new Set(Array.from(code.matchAll(GLSL_VARIABLE), ([, name]) => name))];
  const rename = (word: string): string => (names.includes(word) ? `_${names.indexOf(word)}` : word);

  return part.slice(0, start) + code.replace(/(?<![.\w])\w+/g, rename);
}

/** Keeps line ends, and the spaces around signs, which `a - -b` needs. */
function tighten(glsl: string): string {
  return glsl.replace(/ ?([=,*/<>?:&|{]) ?/g, '$1');
}

function templateLiteral(text: string): string {
  return `\`${text.replace(/[\\`$]/g, '\\$&')}\``;
}

/** The module exports each file's variants under the file's name. */
export function bundleSource(translations: Translations, language: 'glsl' | 'wgsl'): string {
  const parts: string[] = [];

  function joined(source: string): string {
    const own = splitDeclarations(source).map((part) => (language === 'glsl' ? tighten(numberVariables(part)) : part));
    return `join(${own.map((part) => (parts.includes(part) ? parts.indexOf(part) : parts.push(part) - 1))})`;
  }

  function program({ wgsl, glsl: { uniformBlocks, textures, vertex, fragment } }: Translation): string {
    if (language === 'wgsl') return joined(wgsl);

    const bindings = `uniformBlocks: ${JSON.stringify(uniformBlocks)}, textures: ${JSON.stringify(textures)}`;
    return `{ ${bindings}, vertex: ${joined(vertex)}, fragment: ${joined(fragment)} } as GlslProgram`;
  }

  const files = Array.from(translations, ([file, variants], index) => {
    const programs = Array.from(variants, ([variant, translation]) => `${variant}: ${program(translation)},\n`);
    return `const file${index} = {\n${programs.join('')}};\nexport { file${index} as '${file}' };\n`;
  });

  return [
    `const PARTS = [\n${parts.map(templateLiteral).join(',\n')},\n];\n`,
    "const join = (...parts: number[]): string => parts.map((part) => PARTS[part]).join('');\n",
    ...files,
  ].join('\n');
}
