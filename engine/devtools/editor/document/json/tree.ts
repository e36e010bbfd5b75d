// A JSON text as a tree that keeps every character, so that it can be changed in many places and printed once.

import { type Node, parseTree } from 'jsonc-parser';

/** A string, number, boolean or null. */
export interface Scalar {
  readonly text: string;
}

/** An array's element or an object's property. Its text is these parts in order, with a comma after `tail`. */
export interface Item {
  /** Whole lines of comments, and blank ones. Each starts with its line break. */
  above: string;
  /** A line break and indentation, or else spaces. */
  lead: string;
  /** Comments before it on its line, and its key and colon. */
  readonly head: string;
  value: Tree;
  tail: string;
  /** The rest of the line, if the item is the last on it. */
  after: string;
  readonly key?: string;
}

export interface Container {
  readonly brackets: '[]' | '{}';
  /** Of the line on which it opens. */
  readonly indent: string;
  /** The rest of that line, if no item is on it. */
  opening: string;
  readonly items: Item[];
  hasTrailingComma: boolean;
  /** As an item's, for the closing bracket. */
  readonly end: Pick<Item, 'above' | 'lead'>;
}

export type Tree = Scalar | Container;

export interface JsonText {
  readonly before: string;
  readonly root: Container;
  readonly after: string;
  readonly lineBreak: string;
}

/** All but spaces that can lie between two values. */
const GAP_PARTS = /\/\/.*|\/\*[\s\S]*?\*\/|\r\n?|\n|,/g;

export const isContainer = (tree: Tree | undefined): tree is Container => tree !== undefined && 'items' in tree;
export const startsLine = (text: string): boolean => /^[\r\n]/.test(text);
export const indentOf = (lead: string): string => lead.replace(/[\r\n]/g, '');

/** Cuts a gap at its comma and at its first and last line break. */
function splitGap(gap: string) {
  const parts = [...gap.matchAll(GAP_PARTS)];
  const comma = parts.find(([part]) => part === ',')?.index ?? -1;
  const breaks = parts.filter(({ 0: part, index }) => index > comma && startsLine(part)).map(({ index }) => index);
  const [first = comma + 1, last = first] = [breaks[0], breaks.at(-1)];
  const note = gap.slice(last).trimStart();

  return {
    hasComma: comma >= 0,
    tail: gap.slice(0, Math.max(comma, 0)),
    after: gap.slice(comma + 1, first),
    above: gap.slice(first, last),
    lead: gap.slice(last, gap.length - note.length),
    note,
  };
}

function readTree(text: string, node: Node, indent: string): Tree {
  const end = node.offset + node.length;
  if (!node.children) return { text: text.slice(node.offset, end) };

  const items: Item[] = [];
  let [from, opening, lineIndent] = [node.offset + 1, '', indent];

  const readGap = (to: number) => {
    const gap = splitGap(text.slice(from, to));

    if (items.length > 0) Object.assign(items[items.length - 1], { tail: gap.tail, after: gap.after });
    else opening = gap.after;
    return gap;
  };

  for (const child of node.children) {
    const [key, value] = child.type === 'property' && child.children ? child.children : [undefined, child];
    const { above, lead, note } = readGap(child.offset);
    const head = note + text.slice(child.offset, value.offset);

    if (startsLine(lead)) lineIndent = indentOf(lead);
    items.push({ above, lead, head, key: key?.value, value: readTree(text, value, lineIndent), tail: '', after: '' });
    from = value.offset + value.length;
  }

  const { above, lead, note, hasComma } = readGap(end - 1);
  const brackets = node.type === 'array' ? '[]' : '{}';
  const comment = note && lead + note.trimEnd();
  const closing = { above, lead: (lead + note).slice(comment.length) };

  // A comment just before the bracket is about the item on that line.
  if (startsLine(lead)) closing.above += comment;
  else if (items.length > 0) items[items.length - 1][hasComma ? 'after' : 'tail'] = comment;
  else opening = comment;

  return { brackets, indent, opening, items, hasTrailingComma: hasComma, end: closing };
}

/** The text must be an object or an array that reads without errors. */
export function readJson(text: string): JsonText {
  const node = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true }) as Node;

  return {
    before: text.slice(0, node.offset),
    root: readTree(text, node, '') as Container,
    after: text.slice(node.offset + node.length),
    lineBreak: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
  };
}

function endsInLineComment(gap: string): boolean {
  return gap.includes('//') && !!gap.match(GAP_PARTS)?.at(-1)?.startsWith('//');
}

function printTree(tree: Tree, lineBreak: string): string {
  if (!isContainer(tree)) return tree.text;

  const { brackets, items, end } = tree;
  let [text, rest, lineLead] = [brackets[0], tree.opening, lineBreak + tree.indent];

  // What an edit has put behind a line comment must move to the next line.
  const printGap = ({ above, lead }: Container['end']): void => {
    if (startsLine(lead)) lineLead = lead;
    text += rest + above + (endsInLineComment(above || rest) ? lineLead : lead);
  };

  for (const item of items) {
    printGap(item);
    text += item.head + printTree(item.value, lineBreak) + item.tail;
    if (item !== items.at(-1) || tree.hasTrailingComma) text += ',';
    rest = item.after;
  }

  printGap(end);
  return text + brackets[1];
}

export function printJson({ before, root, after, lineBreak }: JsonText): string {
  return before + printTree(root, lineBreak) + after;
}

export function plainOf(tree: Tree): unknown {
  if (!isContainer(tree)) return JSON.parse(tree.text);
  if (tree.brackets === '[]') return tree.items.map(({ value }) => plainOf(value));
  return Object.fromEntries(tree.items.map(({ key, value }) => [key, plainOf(value)]));
}

export function itemOf(tree: Tree | undefined, step: string | number): Item | undefined {
  if (!isContainer(tree)) return undefined;
  return typeof step === 'number' ? tree.items[step] : tree.items.find(({ key }) => key === step);
}

export function hasComments(tree: Tree): boolean {
  if (!isContainer(tree)) return false;

  const gaps = tree.items.map(({ above, head, tail, after }) => above + head + tail + after);
  return (
    [tree.opening, tree.end.above, ...gaps].join('').includes('/') || tree.items.some(({ value }) => hasComments(value))
  );
}
