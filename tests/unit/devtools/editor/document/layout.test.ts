import { describe, expect, test } from 'vitest';
import { withField } from '../../../../../engine/devtools/editor/document/edit-text.ts';
import { dog, guard } from '../../../level/yard.ts';
import { open } from './open.ts';

const LINES = `// The yard
{
  "version": 2,
  "name": "Yard", // for now
  "player": { "at": [0, 0, 5] },
  "gates": [
    { "at": [0, 1, 0] }
  ],
  "posts": [[1, 0, 1], [2, 0, 2]],
  "objects": [
    // Ground
    { "prefab": "block", "at": [0, -1.0, 0.12345], "scale": [4e1, 1, 40] }, // wide

    // Loot
    { "prefab": "coin", "at": [1, 1, 1], "turn": 90 }, /* first */
    { "prefab": "coin", "at": [2, 1, 1] } // last
  ]
}
`;

const STYLES = {
  'as it is': (text) => text,
  'with tabs': (text) => text.replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length / 2)),
  'with CRLF and a BOM': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with trailing commas': (text) =>
    text.replace(/([\]}])((?: \/[/*].*)?(?:\n+ *\/\/.*)*\n *[\]}])(?=,?\n)/g, '$1,$2').replace(/\](\n\}\n)$/, '],$1'),
};

const remove = (id) => (document) => {
  document.select([id]);
  document.removeSelected();
};

/** What each edit replaces in the text. */
const EDITS = {
  'changes one number, and keeps the spelling of the others': [
    (document) => document.setField('objects[0]', 'at', [0.1 + 0.2, -1, 0.12345]),
    ['[0, -1.0, 0.12345]', '[0.3, -1.0, 0.12345]'],
  ],
  'rounds to millimetres and hundredths of a degree, with no -0': [
    (document) =>
      document.set('Move', [
        { id: 'objects[1]', field: ['at'], value: [-0.0001, 1.23456, 1] },
        { id: 'objects[1]', field: ['turn'], value: 33.33333 },
      ]),
    ['[1, 1, 1], "turn": 90', '[0, 1.235, 1], "turn": 33.33'],
  ],
  'puts a new field in its usual place': [
    (document) =>
      document.set('Set', [
        { id: 'objects[0]', field: ['move'], value: { to: [1, 2, 3], seconds: 2 } },
        { id: 'objects[0]', field: ['turn'], value: 5 },
        { id: 'objects[0]', field: ['name'], value: 'Café "A"' },
      ]),
    ['"block", ', '"block", "name": "Café \\"A\\"", '],
    ['"scale": [4e1, 1, 40]', '"turn": 5, "scale": [4e1, 1, 40], "move": { "to": [1, 2, 3], "seconds": 2 }'],
  ],
  'sets a part of a field that has its default': [
    (document) => document.set('Scale', [{ id: 'objects[2]', field: ['scale', 1], value: 3 }]),
    ['[2, 1, 1] }', '[2, 1, 1], "scale": [1, 3, 1] }'],
  ],
  'removes a field that returns to its default': [
    (document) => document.setField('objects[1]', 'turn', -0.001),
    [', "turn": 90', ''],
  ],
  'keeps a bare place bare': [(document) => document.setField('posts[1]', 'at', [3, 0, 2]), ['[2, 0, 2]', '[3, 0, 2]']],
  'gives a bare place braces when it needs them': [
    (document) => document.setField('posts[0]', 'turn', 45),
    ['[1, 0, 1]', '{ "at": [1, 0, 1], "turn": 45 }'],
  ],
  'adds a bare place beside bare ones': [
    (document) => document.place(document.prefab('post'), { at: [3, 0, 3], turn: 0 }),
    ['[2, 0, 2]', '[2, 0, 2], [3, 0, 3]'],
  ],
  'adds an object on a line of its own': [
    (document) => document.place(document.prefab('ramp'), { scale: [2, 1, 2], at: [5, 0, 5] }),
    ['} // last', '}, // last\n    { "prefab": "ramp", "at": [5, 0, 5], "scale": [2, 1, 2] }'],
  ],
  'makes a list that is not there': [
    (document) => document.place(guard, { at: [5, 0, 5], mood: 'angry' }),
    ['  "objects"', '  "staff": [\n    { "kind": "guard", "at": [5, 0, 5], "mood": "angry" }\n  ],\n  "objects"'],
  ],
  "makes an owner's value on the owner's line": [
    (document) => document.place(dog, { at: [5, 0, 5] }, { id: 'gates[0]', field: 'guards' }),
    ['[0, 1, 0] }', '[0, 1, 0], "guards": [{ "kind": "dog", "at": [5, 0, 5] }] }'],
  ],
  'moves the start when the player is placed': [
    (document) => document.place(document.prefab('player'), { at: [7, 0, 5], turn: 90 }),
    ['[0, 0, 5]', '[7, 0, 5], "turn": 90'],
  ],
  "removes an entry with its line's comment, and leaves the one above": [
    remove('objects[1]'),
    ['    { "prefab": "coin", "at": [1, 1, 1], "turn": 90 }, /* first */\n', ''],
  ],
  'removes the last entry with the comma before it': [
    remove('objects[2]'),
    [', /* first */\n    { "prefab": "coin", "at": [2, 1, 1] } // last', ' /* first */'],
  ],
  'removes the first of a line': [remove('posts[0]'), ['[1, 0, 1], ', '']],
  'closes a list that is empty': [remove('gates[0]'), ['[\n    { "at": [0, 1, 0] }\n  ]', '[]']],
  'puts a copy on the line after its original': [
    (document) => {
      document.select(['objects[1]']);
      document.duplicateSelected([0.5, 0, 0]);
    },
    ['/* first */', '/* first */\n    { "prefab": "coin", "at": [1.5, 1, 1], "turn": 90 },'],
  ],
  "reorders entries with their lines' comments": [
    (document) => document.reorder('objects[2]', -1),
    ['[1, 1, 1], "turn": 90 }, /* first */', '[2, 1, 1] }, // last'],
    ['[2, 1, 1] } // last', '[1, 1, 1], "turn": 90 } /* first */'],
  ],
  'renames the level': [(document) => document.rename('Court'), ['"Yard"', '"Court"']],
};

describe.each(Object.entries(STYLES))('an edit of a file with one object per line, %s,', (_name, styled) => {
  test.each(Object.entries(EDITS))('%s', async (_title, [edit, ...replacements]) => {
    const document = await open(styled(LINES));

    edit(document);
    expect(document.text).toBe(styled(replacements.reduce((text, [old, fresh]) => text.replace(old, fresh), LINES)));
  });
});

describe.each([0, 1, 4, '\t'])('a file that JSON.stringify wrote with the indent %j', (indent) => {
  test('stays as that would write it', async () => {
    const plain = { version: 2, name: 'Yard', player: { at: [0, 0, 5] }, gates: [{ at: [0, 1, 0] }], objects: [] };
    const document = await open(JSON.stringify(plain, null, indent));

    document.place(document.prefab('block'), { at: [1, 2, 3] });
    document.setField('objects[0]', 'move', { to: [4, 5, 6], seconds: 2 });
    document.duplicateSelected([1, 0, 0]);
    document.place(dog, { at: [7, 8, 9] }, { id: 'gates[0]', field: 'guards' });
    document.place(document.prefab('light'), { at: [0, 3, 0] });
    document.setField('player', 'turn', 90);

    expect(document.text).toBe(JSON.stringify(JSON.parse(document.text), null, indent));
    expect(Object.keys(JSON.parse(document.text))).toEqual(['version', 'name', 'player', 'gates', 'lights', 'objects']);
    expect(document.objects).toHaveLength(6);
  });
});

describe('comments in awkward places', () => {
  const level = (posts) => `{ "version": 2, "name": "Yard", "player": { "at": [0, 0, 5] },\n  "posts": ${posts} }`;
  const add = (document) => document.place(document.prefab('post'), { at: [9, 9, 9] });

  test.each([
    ['[[1, 1, 1], // one\n    [2, 2, 2]]', remove('posts[1]'), '[[1, 1, 1] // one\n  ]'],
    ['[[1, 1, 1], [2, 2, 2] // both\n  ]', remove('posts[1]'), '[[1, 1, 1] // both\n  ]'],
    ['[\n    [1, 1, 1], [2, 2, 2] // both\n  ]', remove('posts[0]'), '[\n    [2, 2, 2] // both\n  ]'],
    ['[\n    // Only\n    [1, 1, 1]]', remove('posts[0]'), '[\n    // Only\n  ]'],
    ['[ // none\n  ]', add, '[ // none\n    [9, 9, 9]\n  ]'],
    ['[\n    // Put them here\n  ]', add, '[\n    // Put them here\n    [9, 9, 9]\n  ]'],
    ['[[1, 1, 1] // one, two\n  ]', add, '[[1, 1, 1], // one, two\n  [9, 9, 9]\n  ]'],
    ['[[1, 1, 1] /* http://a */]', add, '[[1, 1, 1] /* http://a */, [9, 9, 9]]'],
  ])('survive in %j', async (before, edit, after) => {
    const document = await open(level(before));

    edit(document);
    expect(document.text).toBe(level(after));
  });
});

test('withField sets one field after another, and leaves the document alone', async () => {
  const { level, text } = await open(LINES);
  const moved = withField(level, text, { id: 'player', field: ['at'], value: [1, 2, 3] });

  expect(withField(level, moved, { id: 'player', field: ['turn'], value: 10 })).toBe(
    LINES.replace('[0, 0, 5]', '[1, 2, 3], "turn": 10'),
  );
  expect(level.file.text).toBe(LINES);
});
