// Reads the package's public surface from the declarations that it ships.

import { join, resolve } from 'node:path';
import ts from 'typescript';
import { publicDeclarations } from '../../../engine/tooling/declarations.ts';
import { projectRoot, readEntries } from '../../../engine/tooling/entries.ts';
import { virtualProgram } from '../../support/virtual-program.ts';

/** A folder that does not exist, so that the sources cannot stand in for a missing declaration. */
const TYPES = join(projectRoot, 'declared');
const declaredPath = (source: string) => join(TYPES, source.slice(projectRoot.length).replace(/\.ts$/, '.d.ts'));

function referencedName(node: ts.Node) {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  return ts.isImportTypeNode(node) ? node.qualifier : undefined;
}

export function readSurface() {
  const program = virtualProgram(new Map([...publicDeclarations()].map(([file, text]) => [declaredPath(file), text])), {
    types: [],
  });
  const checker = program.getTypeChecker();
  const original = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const exports = [...readEntries()].flatMap(([entry, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(declaredPath(join(projectRoot, file))));

    return checker.getExportsOfModule(module).map((alias) => ({
      entry,
      name: alias.name,
      symbol: original(alias),
      isType: ts.isTypeOnlyExportDeclaration(alias.declarations[0]),
      isDocumented: original(alias).getDocumentationComment(checker).length > 0,
    }));
  });

  // A type that only a member has can be named by indexing, as in `ModelData['nodes']`. A function's cannot.
  const seen = new Set(exports.map(({ symbol }) => symbol));
  const unnamed: string[] = [];

  function visit(node: ts.Node, user: string) {
    const name = referencedName(node);
    const symbol = name && original(checker.getSymbolAtLocation(name));
    const [declaration] = symbol?.declarations ?? [];
    const isOurs = declaration && resolve(declaration.getSourceFile().fileName).startsWith(TYPES);

    if (isOurs && !ts.isTypeParameterDeclaration(declaration) && !seen.has(symbol)) {
      seen.add(symbol);
      unnamed.push(`${symbol.name}, in ${user}`);
    }
    if (!ts.isTypeLiteralNode(node)) ts.forEachChild(node, (child) => visit(child, user));
  }

  for (const { name, symbol } of exports) {
    if (symbol.valueDeclaration && !(symbol.flags & ts.SymbolFlags.Class)) visit(symbol.valueDeclaration, name);
  }
  return { exports, unnamed };
}
