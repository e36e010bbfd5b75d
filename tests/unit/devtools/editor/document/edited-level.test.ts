import { defineLevelFormat, definePrefab, Value } from 'retake-engine/level';
import { describe, expect, test, vi } from 'vitest';
import { History, MOST_CHARACTERS, MOST_STEPS } from '../../../../../engine/devtools/editor/document/history.ts';
import { dog, fileOf, guard } from '../../../level/yard.ts';
import { open } from './open.ts';

const DOOR = { prefab: 'block', name: 'door', at: [0, 0, 0], mass: 5 };
const LIFT = { prefab: 'block', name: 'lift', at: [5, 0, 0], move: { to: [5, 4, 0], seconds: 2 } };
const ROPE = { kind: 'rope', at: [0, 1, 0], body: 'door', base: 'lift', baseAt: [5, 1, 0] };
const GATE = { at: [0, 1, 9], opens: 'door', guards: [{ kind: 'guard', at: [1, 0, 9], mood: 'angry' }] };

const openWith = (fields: object, format = undefined) => open(fileOf(fields).text, format);
const openYard = () => openWith({ objects: [DOOR, LIFT], joints: [ROPE], gates: [GATE] });
const plain = (document) => JSON.parse(document.text);
const selection = (document) => document.selected.map(({ id }) => id);

describe('duplicating', () => {
  test('offsets points and children, names the copies and ties copied joints to them', async () => {
    const document = await openYard();

    document.select(document.objects.map(({ id }) => id));
    document.duplicateSelected([1, 0, 0]);

    expect(plain(document)).toMatchObject({
      objects: [
        DOOR,
        { ...DOOR, name: 'door 2', at: [1, 0, 0] },
        LIFT,
        { name: 'lift 2', at: [6, 0, 0], move: { to: [6, 4, 0], seconds: 2 } },
      ],
      joints: [ROPE, { at: [1, 1, 0], body: 'door 2', base: 'lift 2', baseAt: [6, 1, 0] }],
      gates: [GATE, { at: [1, 1, 9], opens: 'door 2', guards: [{ at: [2, 0, 9], mood: 'angry' }] }],
    });
    expect(selection(document)).toEqual(['objects[1]', 'objects[3]', 'gates[1]', 'joints[1]']);
  });

  test('leaves a copied joint on the body that was not copied', async () => {
    const document = await openYard();

    document.select(['joints[0]', 'objects[0]']);
    document.duplicateSelected([0, 0, 0]);
    document.duplicateSelected([0, 0, 0]);
    expect(plain(document).joints[2]).toMatchObject({ body: 'door 3', base: 'lift' });
  });

  test('keeps a name that several objects share', async () => {
    const document = await openWith({ objects: [DOOR, DOOR] });

    document.select(['objects[0]']);
    document.duplicateSelected([0, 0, 0]);
    expect(plain(document).objects).toEqual([DOOR, DOOR, DOOR]);
  });
});

describe('what refers to an object', () => {
  test('follows its new name, in one step', async () => {
    const document = await openYard();
    const { text } = document;

    document.setField('objects[0]', 'name', 'hatch');
    expect(plain(document)).toMatchObject({ joints: [{ body: 'hatch', base: 'lift' }], gates: [{ opens: 'hatch' }] });

    document.undo();
    expect(document.text).toBe(text);
  });

  test('goes with it if it is a joint, and is cleared otherwise', async () => {
    const document = await openYard();

    document.select(['objects[0]']);
    document.removeSelected();
    expect([plain(document).joints, plain(document).gates]).toEqual([[], [{ at: GATE.at, guards: GATE.guards }]]);
  });

  test('can be placed in the step that names it', async () => {
    const document = await openWith({ objects: [{ ...DOOR, name: undefined }] });
    const naming = { id: 'objects[0]', field: ['name'], value: 'door' };

    document.place(document.prefab('hinge'), { at: [0, 1, 0], body: 'door' }, undefined, [naming]);
    expect(plain(document)).toMatchObject({ objects: [DOOR], joints: [{ kind: 'hinge', body: 'door' }] });
  });
});

test("an owner's value goes with its last entry, and the start stays", async () => {
  const document = await openYard();

  document.select(['gates[0].guards[0]', 'player']);
  document.removeSelected();
  expect(plain(document)).toMatchObject({ player: { at: [0, 0, 5] } });
  expect(plain(document).gates).toEqual([{ at: GATE.at, opens: 'door' }]);
});

describe('another prefab', () => {
  test('keeps the place in the list and the fields that it accepts', async () => {
    const document = await openYard();

    document.select(['objects[0]', 'objects[1]']);
    document.replacePrefab(document.prefab('ramp'));
    document.select(['gates[0].guards[0]']);
    document.replacePrefab(dog);

    expect(plain(document).objects).toEqual([DOOR, LIFT].map((each) => ({ ...each, prefab: 'ramp' })));
    expect(plain(document).gates[0].guards).toEqual([{ kind: 'dog', at: [1, 0, 9] }]);
  });

  test('of another list takes the object there, and the selection follows', async () => {
    const document = await openYard();

    document.select(['objects[1]']);
    document.replacePrefab(guard);
    expect(plain(document)).toMatchObject({ objects: [DOOR] });
    expect(plain(document).staff).toEqual([{ kind: 'guard', name: 'lift', at: [5, 0, 0] }]);
    expect(selection(document)).toEqual(['staff[0]']);
  });
});

test('the selection follows an object that is reordered, which stops at the end of its list', async () => {
  const document = await openWith({ objects: [DOOR], gates: [GATE, { at: [7, 7, 7] }] });

  document.select(['gates[0].guards[0]']);
  document.reorder('gates[0]', 5);
  expect([plain(document).gates[1], selection(document)]).toEqual([GATE, ['gates[1].guards[0]']]);
});

test('clearing leaves a floor under the start', async () => {
  const document = await openYard();

  document.clear();
  expect(plain(document)).toEqual({
    version: 2,
    name: 'Yard',
    player: { at: [0, 0, 0] },
    objects: [{ prefab: 'block', at: [0, -1, 0], scale: [40, 1, 40], tint: '#788878' }],
  });
});

test("a game's own number keeps its fine digits, and loses those of arithmetic", async () => {
  const fog = definePrefab('fog', { marker: true, values: { density: Value.number(0) } });
  const document = await openWith({}, defineLevelFormat({ prefabs: [fog] }));

  document.place(fog, { at: [0, 0, 0], density: 0.0001 + 0.0002 });
  expect(document.selected[0].values.density).toBe(0.0003);
});

test.each([
  [
    'a value out of range',
    (document) => document.setField('objects[0]', 'scale', [0, 1, 1]),
    'scale[0]: 0 is too small',
  ],
  ['no number', (document) => document.setField('objects[0]', 'turn', Number.NaN), '"turn" cannot be NaN'],
  ['an unknown field', (document) => document.setField('player', 'scale', [2, 2, 2]), 'no field "scale"'],
  [
    'a name that is taken',
    (document) => document.setField('objects[1]', 'name', 'door'),
    '2 objects are called "door"',
  ],
  ['no name for a body', (document) => document.setField('objects[0]', 'name', ''), '"door" needs a name'],
  ['an object that is gone', (document) => document.setField('objects[9]', 'turn', 5), 'no object "objects[9]"'],
  ['removing the start', (document) => document.removeSelected(), 'The start cannot be removed'],
  ['copying the start', (document) => document.duplicateSelected([1, 0, 0]), 'The start cannot be copied'],
  [
    'a child of the wrong kind',
    (document) => document.place(document.prefab('coin'), {}, { id: 'gates[0]', field: 'guards' }),
    'cannot hold a coin',
  ],
  [
    'one bad edit among good ones',
    (document) =>
      document.set(
        'Move',
        [9, 9999].map((x, index) => ({ id: `objects[${index}]`, field: ['at', 0], value: x })),
      ),
    '9999 is too large',
  ],
])('%s is refused, and changes nothing', async (_title, edit, words) => {
  const document = await openYard();
  const { level } = document;
  const listener = vi.fn();

  document.select(['player']);
  document.onChange(listener);

  expect(() => edit(document)).toThrow(words);
  expect(document.level).toBe(level);
  expect([document.undoLabel, selection(document), listener.mock.calls]).toEqual([undefined, ['player'], []]);
});

describe('the history', () => {
  const nudge = (document, x: number, id = 'objects[0]') =>
    document.set('Nudge', [{ id, field: ['at', 0], value: x }], true);

  function undoAll(document) {
    let steps = 0;
    for (; document.undoLabel; steps++) document.undo();
    return steps;
  }

  test('brings back the selection with the text', async () => {
    const document = await openYard();

    document.select(['objects[1]']);
    document.duplicateSelected([1, 0, 0]);
    document.select([]);

    document.undo();
    expect([selection(document), document.redoLabel]).toEqual([['objects[1]'], 'Duplicate "lift"']);
    document.redo();
    expect([selection(document), document.redoLabel]).toEqual([['objects[2]'], undefined]);
  });

  test('has no step for an edit that changes nothing, which keeps what can be redone', async () => {
    const document = await openWith({ objects: [{ prefab: 'block', at: [1, 2, 3], pitch: 0 }] });

    document.rename('Court');
    document.undo();
    document.setField('objects[0]', 'at', [1.0001, 2, 3]);
    document.setField('objects[0]', 'pitch', undefined);
    document.setField('objects[0]', 'scale', [1, 1, 1]);
    document.reorder('objects[0]', -1);
    document.removeSelected();

    expect([document.undoLabel, document.redoLabel]).toEqual([undefined, 'Rename the level']);
  });

  test('makes one step of nudges of the same object, and none if they cancel', async () => {
    const document = await openYard();

    for (const x of [1, 2, 3]) nudge(document, x);
    for (const x of [6, 7]) nudge(document, x, 'objects[1]');
    for (const x of [1, 0]) nudge(document, x, 'player');
    expect(undoAll(document)).toBe(2);
  });

  test('forgets the oldest steps beyond its limit', async () => {
    const document = await openWith({});

    for (let step = 0; step <= MOST_STEPS; step++) document.rename(`Step ${step}`);
    expect([undoAll(document), document.level.name]).toEqual([MOST_STEPS, 'Step 0']);
  });

  test('is shorter for a very large level', () => {
    const history = new History();
    const before = { text: 'x'.repeat(MOST_CHARACTERS / 25) };
    let steps = 0;

    for (let step = 0; step < 30; step++) history.add({ label: 'Edit', before, after: { text: '' } });
    for (; history.toUndo; steps++) history.undo();
    expect(steps).toBe(25);
  });
});
