// Lists every way in which a source file names another module, and finds the file that each one means.

import { posix } from 'node:path';
import ts from 'typescript';

export interface Import {
  specifier: string;
  line: number;
  /** The file that is meant, relative to the project root, or null for an outside package. */
  target: string | null;
}

/** A broken rule. The message says what is wrong and how to fix it. */
export interface Violation {
  file: string;
  line: number;
  message: string;
}

/** What resolving needs: the project's source files and its public entries. */
export interface Project {
  files: ReadonlySet<string>;
  entries: ReadonlyMap<string, string>;
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

/** Static, type-only and dynamic imports, re-exports, `require` and `import.meta.glob`. */
export function findImports(source: ts.SourceFile, project: Project): Import[] {
  const imports: Import[] = [];

  const visit = (node: ts.Node): void => {
    for (const specifier of specifiersOf(node)) {
      const target = resolve(specifier, source.fileName, project);
      imports.push({ specifier, line: lineOf(node), target });
    }
    ts.forEachChild(node, visit);
  };

  visit(source);
  return imports;
}

function specifiersOf(node: ts.Node): string[] {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return textsOf(node.moduleSpecifier);
  if (ts.isExternalModuleReference(node)) return textsOf(node.expression);
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return textsOf(node.argument.literal);

  const loads = ts.isCallExpression(node) && /^(import|require|import\.meta\.glob)$/.test(node.expression.getText());
  return loads ? textsOf(node.arguments[0]) : [];
}

function textsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return node.text.startsWith('!') ? [] : [node.text];
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(textsOf);

  // The fixed start of a computed path is enough to tell its folder.
  return ts.isTemplateExpression(node) && node.head.text ? [`${node.head.text}*`] : [];
}

function resolve(specifier: string, importer: string, { files, entries }: Project): string | null {
  if (!specifier.startsWith('.')) return entries.get(specifier) ?? null;

  const path = posix.join(posix.dirname(importer), specifier.replace(/\?.*/, ''));
  const spellings = [path, path.replace(/\.js$/, '.ts'), `${path}.ts`, posix.join(path, 'index.ts')];

  return spellings.find((spelling) => files.has(spelling)) ?? path;
}
