// Cuts declaration files down to what the entries' exports reach, so that users' compilers never load the types of
// the engine's insides, or of the libraries that it wraps.

import { dirname, resolve } from 'node:path';
import ts from 'typescript';

interface Module {
  readonly source: ts.SourceFile;
  readonly needed: Set<string>;
  readonly kept: Set<ts.Statement>;
}

function declaredNames(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.map(({ name }) => name.getText());
  return [(statement as ts.DeclarationStatement).name?.text ?? ''];
}

/** What an import or a re-export names, one by one. */
function specifiersOf(statement: ts.Statement): readonly (ts.ImportSpecifier | ts.ExportSpecifier)[] {
  if (ts.isExportDeclaration(statement)) return (statement.exportClause as ts.NamedExports).elements;
  if (!ts.isImportDeclaration(statement)) return [];
  return (statement.importClause?.namedBindings as ts.NamedImports | undefined)?.elements ?? [];
}

function print({ source, needed, kept }: Module): string {
  const lines = source.statements.flatMap((statement) => {
    if (!kept.has(statement)) return [];
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) return statement.getFullText().trim();

    const names = specifiersOf(statement).filter(({ name }) => needed.has(name.text));
    return statement.getText().replace(/\{.*\}/s, `{ ${names.map((each) => each.getText()).join(', ')} }`);
  });

  // Without this, a declaration file exports even what does not say so.
  return [...lines, 'export {};', ''].join('\n');
}

/** `read` gives the whole declaration text of a source file. The result is by source file too. */
export function pruneDeclarations(entries: readonly string[], read: (file: string) => string): Map<string, string> {
  const modules = new Map<string, Module>();

  function open(file: string): Module {
    const known = modules.get(file);
    if (known) return known;

    const source = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true);
    modules.set(file, { source, needed: new Set(), kept: new Set() });
    need(file, 'global');
    return open(file);
  }

  function follow(file: string, path: ts.Node | undefined, name: string): void {
    if (path && ts.isStringLiteral(path) && path.text.startsWith('.')) need(resolve(dirname(file), path.text), name);
  }

  function visit(file: string, node: ts.Node): void {
    if (ts.isTypeReferenceNode(node)) need(file, node.typeName.getText());
    if (ts.isTypeQueryNode(node)) need(file, node.exprName.getText().split('.')[0]);
    if (ts.isExpressionWithTypeArguments(node)) need(file, node.expression.getText());
    if (ts.isImportTypeNode(node))
      follow(file, (node.argument as ts.LiteralTypeNode).literal, node.qualifier?.getText() ?? '');
    ts.forEachChild(node, (child) => visit(file, child));
  }

  function need(file: string, name: string): void {
    const { source, needed, kept } = open(file);
    if (needed.has(name)) return;
    needed.add(name);

    for (const statement of source.statements) {
      const specifier = specifiersOf(statement).find((each) => each.name.text === name);
      if (!specifier && !declaredNames(statement).includes(name)) continue;

      kept.add(statement);
      if (specifier)
        follow(
          file,
          (statement as ts.ImportDeclaration).moduleSpecifier,
          (specifier.propertyName ?? specifier.name).text,
        );
      else visit(file, statement);
    }
  }

  for (const entry of entries) {
    for (const statement of open(entry).source.statements) {
      for (const name of [...declaredNames(statement), ...specifiersOf(statement).map((each) => each.name.text)]) {
        if (name) need(entry, name);
      }
    }
  }
  return new Map([...modules].map(([file, module]) => [file, print(module)]));
}
