import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { rereadLevel } from '../../../../../engine/level/reading/read-level.ts';
import { levelFormat } from '../../../../../game/sim/level/format.ts';
import { Model, modelOf, normal } from './model.ts';
import { format, open } from './open.ts';

const YARD = `// The yard, with [brackets], "quotes" and commas
{
  "version": 2,
  "name": "Yard",
  "player": { "at": [0, 0, 5] }, // by the gate
  "gates": [
    { "at": [0, 1, 9], "opens": "door", "guards": [{ "kind": "guard", "at": [1, 0, 9] }, { "kind": "dog", "at": [2, 0, 9] }] },
    /* Not in use */
    { "at": [4, 1, 9] }
  ],
  "posts": [
    [1, 0, 1], [2, 0, 2], // north
    [3, 0, 3], { "at": [4, 0, 4], "turn": 90 }
  ],
  "staff": [], // none yet
  "joints": [
    { "kind": "rope", "at": [0, 1, 0], "body": "door", "base": "lift", "baseAt": [5, 1, 0] } // http://example.com
  ],
  "objects": [
    // Ground
    { "prefab": "block", "at": [0, -1.0, 0], "scale": [4e1, 1, 40], "pitch": 0 },

    // What moves
    { "prefab": "block", "name": "door", "at": [0, 0, 0], "mass": 5 }, // heavy
    {
      "prefab": "block", // for now
      "name": "lift",
      "at": [5, /* level */ 0, 0],
      // Slowly
      "move": { "to": [5, 4, 0], "seconds": 8 }
    },
    { "prefab": "coin", "at": [1, 1, 1], "worth": 3 }
    // More to come
  ]
}
`;

const spread = (indent) => JSON.stringify({ version: 2, ...modelOf(YARD) }, null, indent);
const numbered = (text) => text.replace(/$/gm, (_, offset) => ` // note ${offset}`);

/** Each with its format and how many runs it gets. */
const FILES = {
  'one object per line': [YARD, format, 25],
  'CRLF, tabs and a BOM': [`\uFEFF${YARD.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`, format, 12],
  'one value per line, each with a comment': [numbered(spread(4)), format, 12],
  'trailing commas': [spread(2).replace(/(?<![[{,])\n(?= *[\]}])/g, ',\n'), format, 8],
  'one line': [spread(0), format, 8],
  'version 1': [readFileSync('tests/fixtures/level-v1.json', 'utf8'), levelFormat, 5],
  'the city': [readFileSync('assets/levels/city.json', 'utf8'), levelFormat, 3],
};

const number = fc.integer({ min: -300, max: 300 }).map((each) => each / 7);
const steps = fc.array(
  fc.record({
    kind: fc.noBias(fc.nat(1000)),
    picks: fc.array(fc.noBias(fc.nat(10_000)), { minLength: 1, maxLength: 4 }),
    point: fc.tuple(number, number, number),
    resets: fc.boolean(),
  }),
  { minLength: 10, maxLength: 20 },
);

const pick = (list, index) => list[index % list.length];

/** The name of a method of the model with its arguments, and the same edit of the document. */
function editOf(document, { kind, picks, point, resets }) {
  const { objects, level } = document;
  const some = (fits = (_) => true) => {
    // By list first, or the city's 600 solids would get every edit.
    const fitting = objects.filter(fits);
    const keys = [...new Set(fitting.map(({ path }) => path[0]))];
    const lists = keys.map((key) => fitting.filter(({ path }) => path[0] === key));
    return lists.length > 0 ? [...new Set(picks.map((each) => pick(pick(lists, each), each >> 3).id))] : [];
  };
  const isEntry = ({ id }) => id !== 'player';
  const isSolid = ({ prefab }) => !prefab.marker && !prefab.values;

  const set = (ids, key, value) => [
    ['set', ids, key, value],
    () =>
      document.set(
        'Set',
        ids.map((id) => ({ id, field: [key], value })),
      ),
  ];
  const onSelected = (ids, action) => () => {
    document.select(ids);
    action();
  };
  const place = (prefab, owner) => [
    ['place', prefab, point, owner],
    () => document.place(prefab, { at: point }, owner),
  ];

  const [entries, solids] = [some(isEntry), some(isSolid)];
  const prefabs = ['block', 'sphere', ...Object.values(level.format.lists).map((held) => pick(held, picks[0]).name)];
  const shape = level.prefabs.get(resets ? 'block' : 'ramp');
  const by = resets ? -1 : 2;
  const children = objects.flatMap(({ id, prefab }) =>
    Object.entries(prefab.values ?? {}).flatMap(([field, { shape }]) =>
      (shape.prefabs ?? []).map((child) => place(child, { id, field })),
    ),
  );

  const edits = [
    set(some(), 'at', point),
    set(some(), 'turn', resets ? 0 : point[0]),
    set(solids, 'scale', resets ? [1, 1, 1] : point.map((part) => Math.abs(part) + 1)),
    set(solids, 'move', resets ? undefined : { to: point.map(Math.ceil).map(Math.abs), seconds: 3 }),
    set(entries.slice(0, 1), 'name', pick(['door', 'Café "//"', 'bell', ''], picks[0])),
    place(level.prefabs.get(pick(prefabs, picks.at(-1)))),
    children.length > 0 && pick(children, picks[0]),
    [['duplicate', entries, point], onSelected(entries, () => document.duplicateSelected(point))],
    [['remove', entries], onSelected(entries, () => document.removeSelected())],
    [['replacePrefab', solids, shape], onSelected(solids, () => document.replacePrefab(shape))],
    entries.length > 0 && [['reorder', entries[0], by], () => document.reorder(entries[0], by)],
    [['rename', `Yard ${picks[0]}`], () => document.rename(`Yard ${picks[0]}`)],
  ];
  return kind % 50 === 49 ? [['clear'], () => document.clear()] : pick(edits.filter(Boolean), kind);
}

function commentsOf(text) {
  const comments = [];
  visit(text, { onComment: (offset, length) => comments.push(text.slice(offset, offset + length)) });
  return comments.sort();
}

/** The offsets, as pairs, whose lines an edit at this path may change. */
function spansOf(text, tree, path) {
  let [node, depth] = [undefined, path.length + 1];
  while (!node) node = findNodeAtLocation(tree, path.slice(0, --depth));

  const whole = ({ offset, length }) => [offset, offset + length];
  const isBare = node.type === 'array' && node.children[0]?.type === 'number';
  const parent = node.parent?.type === 'property' ? node.parent.parent : node.parent;

  // The brackets of a list go with its last entry, and an entry's braces if only its place is left.
  const brackets = depth > 1 ? whole(parent).map((offset) => [offset, offset]) : [];
  if (depth === path.length || isBare || !text.slice(...whole(node)).includes('\n')) return [whole(node), ...brackets];

  // What is new gets a line of its own, unless its neighbours share theirs.
  const sharesLine = (child, index) =>
    index > 0 && !text.slice(whole(node.children[index - 1])[1], child.offset).includes('\n');
  return node.children.filter(sharesLine).map(whole);
}

/** The lines on which the edit has no business. A line may gain or lose its last comma. */
function unrelatedLines(text, touched) {
  const tree = parseTree(text.replace(/^\uFEFF/, ' '));
  const spans = [['version'], ...touched].flatMap((path) => spansOf(text, tree, path));

  return [...text.matchAll(/.*\S.*/g)]
    .filter(({ 0: line, index }) => !spans.some(([from, to]) => from <= index + line.length && to >= index))
    .map(([line]) => withoutLastComma(line));
}

const withoutLastComma = (line) => line.replace(/,(?= *(\/\/.*)?$)/, '');

function expectOnlyItsLines(before, after, model) {
  const lines = after.split(/\r?\n/).map(withoutLastComma);
  let from = 0;

  for (const line of unrelatedLines(before, model.touched)) {
    from = lines.indexOf(line, from) + 1;
    if (from === 0) expect.fail(`This line was changed or lost:\n${line}\nin\n${after}`);
  }

  if (!model.removes) expect(commentsOf(after)).toEqual(commentsOf(before));
  expect(/(?<!\r)\n/.test(after)).toBe(/(?<!\r)\n/.test(before));
}

/** Makes one edit and checks it. Gives its kind, or "refused". */
function checkEdit(document, step) {
  const [[kind, ...details], edit] = editOf(document, step);
  const before = document.text;
  const version = Number(/"version": ?(\d)/.exec(before)[1]);
  const model = new Model(modelOf(before), document);
  model[kind](...details);

  try {
    rereadLevel(document.level, JSON.stringify({ version, ...model.value }));
  } catch {
    expect(edit).toThrow();
    expect(document.text).toBe(before);
    return 'refused';
  }

  edit();
  expect(modelOf(document.text)).toEqual(normal(model.value));
  expectOnlyItsLines(before, document.text, model);
  return kind;
}

test.each(Object.entries(FILES))(
  'in a file with %s, any edits do what they say to their own lines alone, and undo and redo byte for byte',
  async (_name, [text, levelFormat, numRuns]) => {
    const kinds = new Set();

    const property = fc.asyncProperty(steps, async (run) => {
      const document = await open(text, levelFormat);
      const texts = [text];

      for (const step of run) {
        kinds.add(checkEdit(document, step));
        if (document.text !== texts.at(-1)) texts.push(document.text);
      }

      for (const earlier of texts.toReversed().slice(1)) {
        document.undo();
        expect(document.text).toBe(earlier);
      }
      expect(document.undoLabel).toBeUndefined();

      while (document.redoLabel) document.redo();
      expect(document.text).toBe(texts.at(-1));
    });

    await fc.assert(property, { seed: 1, numRuns });
    expect([...kinds]).toEqual(expect.arrayContaining(['set', 'place', 'duplicate', 'remove', 'reorder']));
  },
);
