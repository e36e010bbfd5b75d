// Compares two versions of the package's declarations, and lists what could stop an older program from compiling.
//
// Types are followed by shape from each export, so files and internal names are free to change. Assignability would
// not do: it tells classes apart by their private members, and lets a member go when all that is left still fits.

import { join } from 'node:path';
import ts from 'typescript';
import { projectRoot, readEntries } from '../../../engine/tooling/entries.ts';
import { virtualProgram } from '../../support/virtual-program.ts';

/** Programs pass these back to the engine but never make one, so they may gain required members. */
const MADE_BY_ENGINE = new Set([
  'Client',
  'Component',
  'EntityList',
  'FrameContext',
  'Page',
  'ReadonlyWorld',
  'ScenarioContext',
  'Simulation',
  'TickContext',
  'World',
]);

/** Types that have no shape until they are given arguments. They are compared as text. */
const UNRESOLVED = ts.TypeFlags.Instantiable;
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

/** Where a type stands, and whether it is the program that makes its values. */
interface Place {
  path: string;
  isGiven: boolean;
}

const modifiersOf = ({ declarations }: ts.Symbol) => (declarations ? ts.getCombinedModifierFlags(declarations[0]) : 0);
const isOptional = ({ flags }: ts.Symbol) => (flags & ts.SymbolFlags.Optional) !== 0;
const isObject = (type: ts.Type) => (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) !== 0;
const choicesOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);

function isReadonly(member: ts.Symbol) {
  const lacksSetter = (member.flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  return lacksSetter || (modifiersOf(member) & ts.ModifierFlags.Readonly) !== 0;
}

/** The generic interface, class or tuple that a type is a use of. */
function genericOf(type: ts.Type) {
  const { target } = type as ts.TypeReference;
  return (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference && target !== type ? target : undefined;
}

/** An array's name, or all that a tuple says but its types and labels. */
function listKind(generic: ts.GenericType) {
  const { readonly, elementFlags } = generic as ts.TupleType;
  return generic.symbol?.name ?? `${readonly} ${elementFlags}`;
}

function createComparer(checker: ts.TypeChecker) {
  const compared = new Map<ts.Type, { now: ts.Type; isGiven: boolean; breaks: string[] }[]>();
  const textOf = (type: ts.Type) =>
    checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias);

  /** A pair that is met again gives its first result, which also ends the walk through a recursive type. */
  function compare(old: ts.Type, now: ts.Type, place: Place): string[] {
    if (old === now) return [];

    const pairs = compared.get(old) ?? [];
    const known = pairs.find((pair) => pair.now === now && pair.isGiven === place.isGiven);
    if (known) return known.breaks;

    const pair = { now, isGiven: place.isGiven, breaks: [] };
    compared.set(old, [...pairs, pair]);
    pair.breaks = [...new Set(compareShapes(old, now, place))];
    return pair.breaks;
  }

  function compareShapes(old: ts.Type, now: ts.Type, place: Place) {
    const changed = () => [`${place.path} was ${textOf(old)}, and is ${textOf(now)}`];
    const isMapped = (old as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped;
    const isShapeless = isMapped && old.getProperties().length + checker.getIndexInfosOfType(old).length === 0;

    if (old.isUnion() || now.isUnion()) return compareUnions(old, now, place) ?? changed();
    if (old.flags & UNRESOLVED || isShapeless) return textOf(old) === textOf(now) ? [] : changed();
    if (!isObject(old) || !isObject(now)) return changed();

    const [oldGeneric, nowGeneric] = [genericOf(old), genericOf(now)];
    if (!oldGeneric || !nowGeneric) return compareObjects(old, now, place);

    const [before, after] = [old, now].map((type) => checker.getTypeArguments(type as ts.TypeReference));
    const count = oldGeneric.typeParameters?.length ?? 0;
    const isList = checker.isArrayLikeType(old);
    if (after.length < count || (isList && listKind(oldGeneric) !== listKind(nowGeneric))) return changed();

    const operands = before.slice(0, count).flatMap((operand, index) => compare(operand, after[index], place));
    return [...(isList ? [] : compare(oldGeneric, nowGeneric, place)), ...operands];
  }

  /** A union may not widen either, since that breaks an exhaustive switch. */
  function compareUnions(old: ts.Type, now: ts.Type, place: Place) {
    const before = choicesOf(old).filter((choice) => !choicesOf(now).includes(choice));
    const after = choicesOf(now).filter((choice) => !choicesOf(old).includes(choice));
    if (before.length !== after.length) return undefined;

    const nearest = (choice: ts.Type) =>
      after.map((other) => compare(choice, other, place)).toSorted((a, b) => a.length - b.length)[0];
    return before.flatMap(nearest);
  }

  function compareObjects(old: ts.Type, now: ts.Type, place: Place) {
    const isEngines = old.isClass() || MADE_BY_ENGINE.has(old.symbol?.name);
    const inner = { ...place, isGiven: place.isGiven && !isEngines };
    const membersOf = (type: ts.Type) =>
      new Map(
        checker
          .getPropertiesOfType(type)
          .filter((member) => !(modifiersOf(member) & HIDDEN))
          .map((member) => [checker.symbolToString(member), member]),
      );
    const [before, after] = [membersOf(old), membersOf(now)];
    const demanded = [...after].filter(([name, member]) => inner.isGiven && !before.has(name) && !isOptional(member));

    return [
      ...[...before].flatMap(([name, member]) =>
        compareMembers(member, after.get(name), { ...inner, path: `${place.path}.${name}` }),
      ),
      ...demanded.map(([name]) => `${place.path}.${name} is new, and required`),
      ...compareOverloads(old.getCallSignatures(), now.getCallSignatures(), inner),
      ...compareOverloads(old.getConstructSignatures(), now.getConstructSignatures(), inner),
      ...checker.getIndexInfosOfType(old).flatMap(({ keyType, type }) => {
        const kept = checker.getIndexInfosOfType(now).find((index) => index.keyType === keyType);
        return kept ? compare(type, kept.type, { ...inner, path: `${place.path}[]` }) : [`${place.path}[] is gone`];
      }),
    ];
  }

  function compareMembers(old: ts.Symbol, now: ts.Symbol | undefined, place: Place) {
    if (!now) return [`${place.path} is gone`];
    if (isOptional(old) !== isOptional(now))
      return [`${place.path} is now ${isOptional(now) ? 'optional' : 'required'}`];
    if (isReadonly(now) && !isReadonly(old)) return [`${place.path} is now read-only`];

    return compare(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), place);
  }

  function compareOverloads(before: readonly ts.Signature[], after: readonly ts.Signature[], place: Place) {
    return before.flatMap((old) => {
      const results = after.map((now) => compareSignatures(old, now, place));
      return results.toSorted((a, b) => a.length - b.length)[0] ?? [`${place.path} can no longer be called`];
    });
  }

  function compareSignatures(old: ts.Signature, now: ts.Signature, { path, isGiven }: Place) {
    const needed = ({ parameters }: ts.Signature) =>
      parameters.filter(({ valueDeclaration }) => {
        const parameter = valueDeclaration as ts.ParameterDeclaration;
        return !parameter?.questionToken && !parameter?.dotDotDotToken;
      }).length;
    const boundOf = (type?: ts.Type) => type?.getConstraint() ?? checker.getUnknownType();

    if (now.parameters.length < old.parameters.length) return [`${path}() takes fewer arguments`];
    if (needed(now) > needed(old)) return [`${path}() needs more arguments`];

    return [
      ...(old.typeParameters ?? []).flatMap((type, index) =>
        compare(boundOf(type), boundOf(now.typeParameters?.[index]), { path: `${path}<${textOf(type)}>`, isGiven }),
      ),
      ...old.parameters.flatMap((parameter, index) =>
        compare(checker.getTypeOfSymbol(parameter), checker.getTypeOfSymbol(now.parameters[index]), {
          path: `${path}(${parameter.name})`,
          isGiven: !isGiven,
        }),
      ),
      ...compare(old.getReturnType(), now.getReturnType(), { path: `${path}()`, isGiven }),
    ];
  }

  return compare;
}

/** Each version is declaration text by path, such as `engine/index.d.ts`. Gives one line for each break. */
export function findBreakingChanges(released: Map<string, string>, current: Map<string, string>): string[] {
  const placed = (folder: string, texts: Map<string, string>) =>
    [...texts].map(([path, text]) => [join(projectRoot, folder, path), text] as const);
  const program = virtualProgram(new Map([...placed('released', released), ...placed('current', current)]), {
    types: [],
  });
  const checker = program.getTypeChecker();
  const compare = createComparer(checker);

  function exportsOf(folder: string, path: string) {
    const source = program.getSourceFile(join(projectRoot, folder, path));
    const aliases = source ? checker.getExportsOfModule(checker.getSymbolAtLocation(source)) : [];

    return new Map(
      aliases.map((alias) => {
        const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
        const isValue = symbol.flags & ts.SymbolFlags.Value && !ts.isTypeOnlyExportDeclaration(alias.declarations[0]);
        const value = isValue ? checker.getTypeOfSymbol(symbol) : undefined;
        const type = symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
        return [alias.name, { value, type }];
      }),
    );
  }

  const breaks = [...readEntries().values()].flatMap((file) => {
    const path = file.replace(/\.ts$/, '.d.ts');
    const today = exportsOf('current', path);

    return [...exportsOf('released', path)].flatMap(([name, old]) =>
      (['value', 'type'] as const).flatMap((meaning) => {
        const now = today.get(name)?.[meaning];
        if (!old[meaning]) return [];
        return now ? compare(old[meaning], now, { path: name, isGiven: false }) : [`${name} is gone`];
      }),
    );
  });
  return [...new Set(breaks)];
}
