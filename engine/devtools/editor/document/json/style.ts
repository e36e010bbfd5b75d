// Lays out new values as a file lays out those that it has.

import {
  type Container,
  type Item,
  indentOf,
  isContainer,
  itemOf,
  type JsonText,
  startsLine,
  type Tree,
} from './tree.ts';

/** A row is an array of scalars, such as a point. A list is any other array. */
type Shape = 'object' | 'row' | 'list';

function shapeOfTree({ brackets, items }: Container): Shape {
  if (brackets === '{}') return 'object';
  return items.some(({ value }) => isContainer(value)) ? 'list' : 'row';
}

function shapeOfValue(value: object): Shape {
  if (!Array.isArray(value)) return 'object';
  return value.some((part) => typeof part === 'object') ? 'list' : 'row';
}

const isFilled = (tree: Tree | undefined): tree is Container => isContainer(tree) && tree.items.length > 0;
export const spansLines = ({ items, end }: Container): boolean => startsLine((items[0] ?? end).lead);

/** The last filled container of this shape that is less deep than any other. */
function findExample(trees: readonly Tree[], shape: Shape, fits = (_: Container) => true): Container | undefined {
  const filled = trees.filter(isFilled);
  if (filled.length === 0) return undefined;

  const found = filled.findLast((tree) => shapeOfTree(tree) === shape && fits(tree));
  return found ?? findExample(filled.flatMap(partsOf), shape, fits);
}

const partsOf = ({ items }: Container): Tree[] => items.map(({ value }) => value);

export class Style {
  /** Between two items on one line. */
  readonly space: string;

  private readonly lineBreak: string;
  private readonly step: string;
  private readonly colon: string;
  private readonly hasTrailingCommas: boolean;
  private readonly spanning: Record<Shape, boolean>;
  /** Inside the brackets of what is on one line. */
  private readonly padding: Record<Shape, string>;

  constructor({ root, lineBreak }: JsonText) {
    const [first] = root.items;
    const parts = partsOf(root);
    const lists = parts.filter((part) => isFilled(part) && shapeOfTree(part) === 'list');
    const [object, row] = [findExample(lists, 'object') ?? findExample(parts, 'object'), findExample(parts, 'row')];
    const paddingOf = (shape: Shape) => findExample([root], shape, (tree) => !spansLines(tree))?.items[0].lead;

    this.lineBreak = lineBreak;
    this.step = (spansLines(root) && indentOf(first.lead)) || '  ';
    this.colon = /"( ?: ?) *$/.exec(first.head)?.[1] ?? ': ';
    this.space = this.colon.endsWith(' ') ? ' ' : '';
    this.hasTrailingCommas = root.hasTrailingComma;
    this.spanning = { object: !!object && spansLines(object), row: !!row && spansLines(row), list: true };
    this.padding = { object: paddingOf('object') ?? this.space, row: paddingOf('row') ?? '', list: '' };
  }

  /** Gives an empty container its first item, on a line of its own or not. */
  open(container: Container, spans: boolean, shape: Shape = 'list'): string {
    const lineLead = this.lineBreak + container.indent;

    container.end.lead = spans ? lineLead : this.padding[shape];
    container.hasTrailingComma = spans && this.hasTrailingCommas;
    return spans ? lineLead + this.step : this.padding[shape];
  }

  /** An item for `parent` that starts with `lead`. It is laid out as `like` is, or else as the file's others are. */
  item(parent: Container, lead: string, key: string | undefined, value: unknown, like?: Tree): Item {
    const head = key === undefined ? '' : JSON.stringify(key) + this.colon;
    return { above: '', lead, head, key, value: this.tree(parent, lead, value, like), tail: '', after: '' };
  }

  tree(parent: Container, lead: string, value: unknown, like?: Tree): Tree {
    if (typeof value !== 'object' || value === null) return { text: JSON.stringify(value) };

    const shape = shapeOfValue(value);
    const model = isFilled(like) && shapeOfTree(like) === shape ? like : undefined;
    const parts = Object.entries(value).filter(([, part]) => part !== undefined);
    const tree: Container = {
      brackets: shape === 'object' ? '{}' : '[]',
      indent: startsLine(lead) ? indentOf(lead) : parent.indent,
      opening: '',
      items: [],
      hasTrailingComma: false,
      end: { above: '', lead: '' },
    };
    if (parts.length === 0) return tree;

    const spans = model ? spansLines(model) : startsLine(lead) && this.spanning[shape];
    const firstLead = this.open(tree, spans, shape);
    if (model) tree.hasTrailingComma = model.hasTrailingComma;

    for (const [index, [name, part]] of parts.entries()) {
      const key = shape === 'object' ? name : undefined;
      const partLike = (itemOf(model, key ?? index) ?? model?.items.at(-1))?.value;
      tree.items.push(this.item(tree, spans || index === 0 ? firstLead : this.space, key, part, partLike));
    }
    return tree;
  }
}
