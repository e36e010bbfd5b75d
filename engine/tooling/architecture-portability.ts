// Finds what would make simulation code give different results on two machines, or in two runs.

import ts from 'typescript';
import { lineOf, type Violation } from './architecture-imports.ts';

/** The parts of Math that the language defines exactly. Browsers differ in the last bits of the others. */
const EXACT_MATH = words(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2',
);

/** A list of what is allowed, because the browser's and Node's other globals are too many to name. */
const PORTABLE_GLOBALS = words(`
  undefined NaN Infinity arguments isFinite isNaN parseFloat parseInt structuredClone console atob btoa
  Object Array Boolean Number String Symbol BigInt RegExp JSON Map Set WeakMap WeakSet Promise Proxy Reflect Iterator
  Error AggregateError RangeError SyntaxError TypeError TextDecoder TextEncoder WebAssembly ArrayBuffer DataView
  Int8Array Int16Array Int32Array BigInt64Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigUint64Array
  Float32Array Float64Array`);

const TIME_GLOBALS = /^(Date|Temporal|performance|queueMicrotask|(set|clear)(Timeout|Interval|Immediate)|request.+)$/;

/** The members of gl-matrix that call trigonometry, logarithms or Math.random. */
const NON_PORTABLE_GL_MATRIX =
  /^(rotate\w*|from[XYZ]?Rotation|fromEuler|[gs]etAxisAngle|getAngle|angle|signedAngle|slerp|sqlerp|rotationTo|perspective\w*|exp|ln|pow|random|RANDOM)$/;

/** `checker` tells a global from a local of the same name. It needs no library types. */
export function checkPortability(source: ts.SourceFile, checker: ts.TypeChecker): Violation[] {
  const violations: Violation[] = [];

  const visit = (node: ts.Node): void => {
    // Types leave no code behind. A base class is written as a type, but runs.
    if (ts.isInterfaceDeclaration(node) || (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node))) return;

    for (const message of faultsOf(node, checker)) {
      violations.push({ file: source.fileName, line: lineOf(node), message });
    }
    ts.forEachChild(node, visit);
  };

  visit(source);
  return violations;
}

function faultsOf(node: ts.Node, checker: ts.TypeChecker): string[] {
  if (node.kind === ts.SyntaxKind.AsteriskAsteriskToken || node.kind === ts.SyntaxKind.AsteriskAsteriskEqualsToken) {
    return ['The ** operator differs between browsers. Multiply, or write the number out.'];
  }

  if (ts.isStringLiteralLike(node) && /^gl-matrix(\/|$)/.test(node.text)) return glMatrixImportFaults(node);
  if (!ts.isIdentifier(node) || !isReference(node)) return [];

  const meaning = ts.SymbolFlags.Value | ts.SymbolFlags.Alias;
  const declaration = checker.resolveName(node.text, node, meaning, true)?.declarations?.[0];

  if (!declaration) return globalFaults(node);

  const origin = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier.getText();
  return origin?.slice(1, -1) === 'gl-matrix' && ts.isImportSpecifier(declaration) ? glMatrixFaults(node) : [];
}

function globalFaults(node: ts.Identifier): string[] {
  const name = node.text;

  if (name === 'Math') return membersOf(node)?.flatMap(mathFaults) ?? [escapes(name)];
  if (PORTABLE_GLOBALS.has(name)) return [];
  if (TIME_GLOBALS.test(name))
    return [`Simulation code has no clock or timer, so it may not use ${name}. Count ticks.`];

  return [`Simulation code may not use the global ${name}. Keep state in the world, and the page in view code.`];
}

function mathFaults(member: string): string[] {
  if (EXACT_MATH.has(member)) return [];
  if (member === 'random') return ["Math.random cannot be replayed. Use the system's own random stream."];

  return [`Math.${member} differs between browsers. Use the portable maths of retake-engine (engine/math).`];
}

function glMatrixFaults(node: ts.Identifier): string[] {
  const fault = (member: string): string =>
    `gl-matrix's ${node.text}.${member} differs between browsers or runs. Use Vec3 and Quat of retake-engine (engine/math).`;

  const members = membersOf(node);
  return members ? members.filter((member) => NON_PORTABLE_GL_MATRIX.test(member)).map(fault) : [escapes(node.text)];
}

/** Only named imports from the package's root can be followed to their uses. */
function glMatrixImportFaults({ parent, text }: ts.StringLiteralLike): string[] {
  if (ts.isExportDeclaration(parent) && parent.isTypeOnly) return [];

  if (ts.isImportDeclaration(parent)) {
    const clause = parent.importClause;
    const named = clause?.namedBindings && ts.isNamedImports(clause.namedBindings) && !clause.name;

    if (clause?.phaseModifier === ts.SyntaxKind.TypeKeyword || (named && text === 'gl-matrix')) return [];
  } else if (!ts.isExportDeclaration(parent) && !ts.isCallExpression(parent)) {
    return [];
  }

  return ["This use of gl-matrix cannot be checked for portability. Write import { vec3 } from 'gl-matrix'."];
}

function escapes(name: string): string {
  return `${name} is aliased or indexed here, which hides whether the use is portable. Name the member, as in ${name}.max.`;
}

/** The members that this use of an object takes from it, or null if the object itself gets away. */
function membersOf(node: ts.Identifier): string[] | null {
  const { parent } = node;

  if (ts.isPropertyAccessExpression(parent)) return [parent.name.text];

  if (ts.isElementAccessExpression(parent) && ts.isStringLiteralLike(parent.argumentExpression)) {
    return [parent.argumentExpression.text];
  }

  if (!ts.isVariableDeclaration(parent) || !ts.isObjectBindingPattern(parent.name)) return null;

  const keys = parent.name.elements.map((element) =>
    element.dotDotDotToken ? element : (element.propertyName ?? element.name),
  );
  return keys.every(ts.isIdentifier) ? keys.map((key) => key.text) : null;
}

/** Whether the identifier reads a variable, as opposed to naming a declaration, a property or a label. */
function isReference(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;

  if (ts.isExportSpecifier(parent)) {
    const { moduleSpecifier, isTypeOnly } = parent.parent.parent;
    return !moduleSpecifier && !isTypeOnly && !parent.isTypeOnly && node === (parent.propertyName ?? parent.name);
  }

  const { name, propertyName, label } = parent as { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node };
  const implemented = ts.isHeritageClause(parent.parent) && parent.parent.token === ts.SyntaxKind.ImplementsKeyword;

  return node !== name && node !== propertyName && node !== label && !implemented;
}

function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
