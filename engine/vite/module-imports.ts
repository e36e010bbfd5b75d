// Lists what a script brings in when it runs: its imports, its re-exports and the files of its globs.

import { dirname, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { type ESTree, parseSync, Visitor } from 'vite';

export const SCRIPT: RegExp = /\.[cm]?[jt]sx?$/;

/** A glob that only names its files, or loads them later, is often of models and pictures. Those are left out. */
const LAZY_SOURCE = /\.(?:[cm]?[jt]sx?|jsonc?)$/;

export interface ModuleImports {
  /** As written, with any query. A glob's files have whole paths. */
  readonly imported: readonly string[];
  readonly reexported: readonly string[];
}

function textsOf(node: ESTree.Node | null | undefined): string[] {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'TemplateLiteral') return [node.quasis.map(({ value }) => value.raw).join('*')];
  return node?.type === 'ArrayExpression' ? node.elements.flatMap(textsOf) : [];
}

export function optionOf(options: ESTree.Node | undefined, name: string): ESTree.Node | undefined {
  const properties = options?.type === 'ObjectExpression' ? options.properties : [];
  const found = properties.find((each) => each.type === 'Property' && 'name' in each.key && each.key.name === name);

  return found?.type === 'Property' ? found.value : undefined;
}

/** As in Vite, a pattern that begins with a slash starts at the project's root. */
function findFiles(patterns: readonly string[], importer: string, root: string): string[] {
  const isRooted = (pattern: string): boolean => /^!?\//.test(pattern);
  const find = (list: readonly string[], cwd: string): string[] =>
    globSync(list, { cwd, expandDirectories: false, ignore: ['**/node_modules/**'] })
      .sort()
      .map((path) => resolve(cwd, path));
  const rooted = patterns.filter(isRooted).map((pattern) => pattern.replace('/', ''));
  const beside = patterns.filter((pattern) => !isRooted(pattern));

  return [...find(rooted, root), ...find(beside, dirname(importer))];
}

function isGlobCall({ callee }: ESTree.CallExpression): boolean {
  return (
    callee.type === 'MemberExpression' &&
    callee.object.type === 'MetaProperty' &&
    'name' in callee.property &&
    callee.property.name === 'glob'
  );
}

function expandGlob({ arguments: [patterns, options] }: ESTree.CallExpression, file: string, root: string): string[] {
  const [query = ''] = textsOf(optionOf(options, 'query'));
  const isEager = optionOf(options, 'eager') !== undefined;

  return findFiles(textsOf(patterns), file, root)
    .filter((found) => isEager || query !== '' || LAZY_SOURCE.test(found))
    .map((found) => found + query.replace(/^(?=[^?])/, '?'));
}

/** Imports of types alone are left out. */
export function findModuleImports(file: string, text: string, root: string): ModuleImports {
  const parsed = parseSync(file, text);
  const { staticImports, staticExports, dynamicImports, importMetas } = parsed.module;
  const imported = staticImports
    .filter(({ entries }) => entries.length === 0 || entries.some(({ isType }) => !isType))
    .map(({ moduleRequest }) => moduleRequest.value);
  const reexported = staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ isType, moduleRequest }) => (moduleRequest && !isType ? [moduleRequest.value] : []));

  // The syntax tree is made only when it is asked for, and most files need none.
  if (dynamicImports.length + importMetas.length > 0) {
    new Visitor({
      CallExpression: (call) => void (isGlobCall(call) && imported.push(...expandGlob(call, file, root))),
      ImportExpression({ source }): void {
        const paths = textsOf(source);
        imported.push(...(paths.some((path) => /^\..*\*/.test(path)) ? findFiles(paths, file, root) : paths));
      },
    }).visit(parsed.program);
  }
  return { imported, reexported };
}
