// Adds, removes, moves and rewrites the items of a JSON tree, and leaves the text around them as it is.

import { type Style, spansLines } from './style.ts';
import { type Container, type Item, isContainer, itemOf, plainOf, startsLine } from './tree.ts';

const BLANK_LINE = /^(\r\n|\r(?!\n)|\n)[ \t]*([\r\n]|$)/;

/** Whether two plain values are the same, with their keys in the same order. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** An element is laid out as the one before it. */
export function insertItem(style: Style, parent: Container, index: number, value: unknown, key?: string): Item {
  const { items, end } = parent;
  const neighbour: Item | undefined = items[index - 1] ?? items[0];
  let lead: string;

  if (!neighbour) lead = style.open(parent, spansLines(parent));
  else if (startsLine(neighbour.lead)) lead = items[1] && index === 1 ? items[1].lead : neighbour.lead;
  else lead = index === 0 ? neighbour.lead : style.space;

  const item = style.item(parent, lead, key, value, key === undefined ? neighbour?.value : undefined);

  if (!neighbour) [item.above, end.above] = [end.above, ''];
  else if (index === 0 && !startsLine(lead)) neighbour.lead = style.space;

  items.splice(index, 0, item);
  return item;
}

/** A comment goes too if the item has that line to itself. Those on other lines stay. */
export function removeItem(parent: Container, item: Item): void {
  const { items, end } = parent;
  const index = items.indexOf(item);
  const [previous, next]: (Item | undefined)[] = [items[index - 1], items[index + 1]];
  const following = next ?? end;

  if (next && !startsLine(next.lead) && (!previous || startsLine(item.lead))) next.lead = item.lead;
  if (previous && !startsLine(item.lead)) previous.after ||= item.after;
  if (!previous && !startsLine(item.lead) && parent.brackets === '{}') parent.opening ||= item.after;

  // Two blank lines would meet where a group has lost its last entry.
  const isBlank = item.above.trim() === '' && (!next || BLANK_LINE.test(next.above));
  following.above = (isBlank ? '' : item.above) + following.above;
  items.splice(index, 1);

  if (items.length === 0 && (parent.opening + end.above).trim() === '') {
    parent.opening = end.above = end.lead = '';
  }
}

/** A comment on the item's line moves with it. Those on other lines stay where they are. */
export function moveItem({ items }: Container, item: Item, index: number): void {
  const gaps = items.map(({ above, lead }) => ({ above, lead }));

  items.splice(items.indexOf(item), 1);
  items.splice(index, 0, item);
  for (const [place, each] of items.entries()) Object.assign(each, gaps[place]);
}

/** Rewrites only the parts that differ. */
export function rewriteItem(style: Style, parent: Container, item: Item, value: unknown): void {
  const tree = item.value;
  const old = plainOf(tree);
  if (isSame(old, value)) return;

  const keysOf = (each: unknown): string => String(Object.keys(Object(each)).sort());
  if (isContainer(tree) && typeof value === 'object' && keysOf(old) === keysOf(value)) {
    for (const [index, part] of tree.items.entries()) rewriteItem(style, tree, part, Object(value)[part.key ?? index]);
  } else {
    item.value = style.tree(parent, item.lead, value, tree);
  }
}

/** Undefined removes the property. A new one follows those that come before it in `order`. */
export function setProperty(
  style: Style,
  object: Container,
  key: string,
  value: unknown,
  order: readonly string[],
): void {
  const item = itemOf(object, key);

  if (item && value === undefined) removeItem(object, item);
  else if (item) rewriteItem(style, object, item, value);
  else if (value !== undefined) {
    const earlier = order.slice(0, order.indexOf(key));
    const index = object.items.findLastIndex((each) => earlier.includes(each.key ?? '')) + 1;
    insertItem(style, object, index, value, key);
  }
}
