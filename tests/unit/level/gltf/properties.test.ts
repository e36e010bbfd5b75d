import { defineLevelFormat, definePrefab, levelOf, Value } from 'retake-engine/level';
import { Joint } from 'retake-engine/physics';
import { describe, expect, test } from 'vitest';
import { linearColor } from '../../../../engine/client/level/lights.ts';
import { hexColor } from '../../../../engine/level/gltf/blender-values.ts';
import { CUBE, named, play, read, turned } from './scene.ts';

const pointer = (name) => ({ name, type: 'Object' });
const textsOf = (level) => level.warnings.map(({ text }) => text.replace('yard.gltf, object ', ''));

describe('values', () => {
  const values = {
    flag: Value.flag(),
    number: Value.number(0),
    text: Value.text(),
    color: Value.color(),
    point: Value.point(),
    size: Value.size(),
    other: Value.name(),
  };
  const format = defineLevelFormat({
    prefabs: [definePrefab('thing', { marker: true, values })],
    traits: { surface: Value.choice(['stone', 'wood']) },
  });

  test.each([
    ['flag', 1, true],
    ['flag', 'False', false],
    ['number', 0.10000000149011612, 0.1],
    ['number', 123_456_789, 123_456_789],
    ['number', ' 2.5', 2.5],
    ['text', 7, '7'],
    ['color', [1, 0.2158605, 0, 1], '#ff8000'],
    ['color', 'FF8000FF', '#FF8000'],
    ['point', [1, 2, 3], [1, 3, -2]],
    ['point', pointer('Start'), [0, 0, 15]],
    ['point', 'Start', [0, 0, 15]],
    ['size', [1, 2, 3], [1, 3, 2]],
    ['other', pointer('Floor'), 'Floor'],
  ])('%s written as %j is %j', async (key, written, expected) => {
    const level = await read([{ name: 'It', extras: { prefab: 'thing', [key]: written } }], {}, format);

    expect(named(level, 'It').values[key]).toEqual(expected);
    expect(level.warnings).toEqual([]);
  });

  test.each(['', ' ', null])('a property that is %j is not set', async (blank) => {
    const blanks = (...keys) => Object.fromEntries(keys.map((key) => [key, blank]));
    const nodes = [
      { name: 'It', extras: { prefab: 'thing', ...blanks(...Object.keys(values)) } },
      { name: 'Box', mesh: CUBE, extras: blanks('prefab', 'mass', 'move', 'tint', 'collider', 'surface') },
    ];
    const level = await read(nodes, { meshExtras: { collider: 'box' } }, format);

    expect(named(level, 'It').values).toEqual({ flag: false, number: 0, text: '', color: '#ffffff', size: [2, 2, 2] });
    expect(named(level, 'Box')).toMatchObject({ body: { type: 'static' }, prefab: { generateCollider: 'box' } });
    expect(level.warnings).toEqual([]);
  });

  test('every colour comes back from its linear form', () => {
    const greys = Array.from({ length: 256 }, (_, byte) => `#${byte.toString(16).padStart(2, '0').repeat(3)}`);
    expect(greys.map((grey) => hexColor(linearColor(grey)))).toEqual(greys);
  });

  test('a size is the box that an empty or a mesh shows', async () => {
    const extras = { prefab: 'thing' };
    const nodes = [
      { name: 'Empty', scale: [1, 2, -3], extras },
      { name: 'Mesh', mesh: CUBE, scale: [1, 2, 3], extras },
    ];
    const level = await read(nodes, {}, format);

    expect(nodes.map(({ name }) => `${named(level, name).values.size}`)).toEqual(['2,4,6', '1,2,3']);
  });

  test("a mesh has the game's traits, from itself or a parent", async () => {
    const level = await read([{ extras: { surface: 'wood' }, children: [{ name: 'Plank', mesh: CUBE }] }], {}, format);
    expect(level.objects.map(({ prefab }) => prefab.traits.surface)).toEqual(['stone', 'wood']);
  });
});

test('objects come in the order of their names, whatever the order of the export', async () => {
  const level = await read(['Post 10', 'post 2', 'Post 1'].map((name) => ({ name, extras: { prefab: 'post' } })));
  expect(level.objects.map(({ name }) => name)).toEqual(['Floor', 'Post 1', 'post 2', 'Post 10']);
});

test('markers below an object that can hold them belong to it, and others to the level', async () => {
  const children = [
    { children: [{ translation: [0, 0, -2], extras: { prefab: 'dog' } }] },
    { extras: { prefab: 'post' } },
  ];
  const level = await read([{ name: 'Gate', rotation: turned(1, 90), extras: { prefab: 'gate' }, children }]);

  expect(named(level, 'Gate').values.guards).toMatchObject([{ at: [-2, 0, 0], turn: 90 }]);
  expect(level.objects.map(({ prefab }) => prefab.name)).toEqual(['Cube', 'gate', 'post']);
});

test("a joint in a collection holds its own instance's object, by name or as its child", async () => {
  const door = (name, x) => ({
    name,
    translation: [x, 1, 0],
    children: [
      { name: 'Leaf', mesh: CUBE, extras: { mass: 5 }, children: [{ name: 'Stop', extras: { prefab: 'ball' } }] },
      { name: 'Pin', extras: { prefab: 'hinge', body: pointer('Leaf') } },
    ],
  });
  const { world } = await play([door('A', -3), door('B', 3)]);
  const joints = levelOf(world).objects.filter(({ values }) => values.body);

  expect(joints.map(({ name, values }) => `${name} ${values.body}`)).toEqual([
    'A/Pin A/Leaf',
    'A/Stop A/Leaf',
    'B/Pin B/Leaf',
    'B/Stop B/Leaf',
  ]);
  expect(world.query(Joint)).toHaveLength(4);
});

test('a name that two equally near objects have is refused', async () => {
  const children = [{ name: 'Top' }, { name: 'Top' }, { name: 'Lift', mesh: CUBE, extras: { move: 'Top' } }];
  await expect(read([{ children }])).rejects.toThrow('no one object is called "Top"');
});

describe('lights', () => {
  test('a file with no strong light is read as unitless', async () => {
    const level = await read([{ name: 'Sun', light: 0 }], { lights: [{ type: 'directional', intensity: Math.PI }] });

    expect(named(level, 'Sun').values).toEqual({ colour: '#ffffff', intensity: 1 });
    expect(textsOf(level)).toEqual([expect.stringContaining('taken to be exported as Unitless')]);
  });

  test.each([0.25, 0.05])('a lone sun of strength %d stays weak', async (strength) => {
    const lights = [{ type: 'directional', intensity: strength * 683 }];
    const level = await read([{ name: 'Moon', light: 0 }], { lights });

    expect(named(level, 'Moon').values.intensity).toBeCloseTo(strength / Math.PI, 3);
    expect(level.warnings).toEqual([]);
  });

  test("a light's range and its custom properties win, and a mesh with a light gives both", async () => {
    const lights = [{ type: 'point', intensity: 1e9, range: 4 }];
    const nodes = [
      { name: 'Lamp', light: 0, extras: { intensity: 2 } },
      { name: 'Bulb', light: 0, mesh: CUBE },
    ];
    const level = await read(nodes, { lights });

    expect(named(level, 'Lamp').values).toMatchObject({ intensity: 2, range: 4 });
    expect(named(level, 'Bulb (light)').values).toMatchObject({ intensity: 1000, range: 4 });
    expect(named(level, 'Bulb').prefab.mesh).toBeDefined();
  });
});

describe('warnings', () => {
  test.each([
    [{ mesh: CUBE, extras: { colider: 'box' } }, 'the property "colider" is ignored. Did you mean "collider"?'],
    [{ extras: { Prefab: 'coin' } }, 'the property "Prefab" is ignored. Did you mean "prefab"?'],
    [{ extras: { kind: 'dog' } }, 'the property "kind" is ignored. Did you mean "prefab"?'],
    [{ mesh: CUBE, extras: { worth: 2 } }, 'the property "worth" has no effect on an object with no "prefab".'],
    [{ extras: { prefab: 'dog', mass: 2 } }, 'the property "mass" has no effect on a "dog".'],
    [{ extras: { prefab: 'coin', collider: 'box' } }, 'the property "collider" has no effect on a "coin".'],
    [{ name: 'It-col', mesh: CUBE, extras: { prefab: 'post' } }, 'the property "collider" has no effect on a "post".'],
    [{ extras: { mass: 2 } }, 'it has no mesh and no "prefab", so there is nothing to move.'],
    [{ scale: [-1, 1, 1], extras: { prefab: 'coin' } }, 'a prefab cannot be mirrored'],
    [{ name: 'Light.001' }, 'Tick Include > Punctual Lights'],
  ])('%j: %s', async (node, text) => {
    const { warnings } = await read([{ name: 'It', ...node }]);
    expect(warnings).toEqual([{ objectId: `gltf:${node.name ?? 'It'}`, text: expect.stringContaining(text) }]);
  });

  test("add-ons' properties pass in silence", async () => {
    const extras = { data: 'wheel', type: 'box', ant_landscape: { seed: 1 }, constructor: 1, hops: null };
    expect((await read([{ mesh: CUBE, extras }, { extras: 'text' }])).warnings).toEqual([]);
  });

  test('copies share a warning, and a property on a material has one', async () => {
    const nodes = ['A', 'B', 'C'].map((name) => ({ name, mesh: CUBE, extras: { Mass: 1 } }));

    expect(textsOf(await read(nodes, { materials: [{ name: 'Ice', extras: { collider: 'box' } }] }))).toEqual([
      '"A" and 2 more: the property "Mass" is ignored. Did you mean "mass"?',
      'yard.gltf: The property "collider" has no effect on the material "Ice". Put it on an object.',
    ]);
  });
});

test.each([
  [{ prefab: 'coim' }, 'prefab: Unknown prefab "coim". Did you mean "coin"?'],
  [{ prefab: 'coin', worth: 50 }, 'worth: 50 is too large. Give at most 9.'],
  [{ prefab: 'guard', mood: 'angy' }, 'mood: Unknown value "angy". Did you mean "angry"?'],
  [{ prefab: 'gate', opens: 'Flor' }, 'opens: Unknown object "Flor". Did you mean "Floor"?'],
  [{ prefab: 'gate', guards: 2 }, 'guards: this cannot be a property. Make those markers children'],
  [{ prefab: 'player' }, 'a level has one start, and "Start" is one too. Remove one.'],
  [{ prefab: 'hinge', body: 'Floor' }, 'its body "Floor" cannot move. Give that object a "mass".'],
  [{ collider: 'hul' }, 'collider: Unknown value "hul". Did you mean "hull"?'],
  [{ mass: '2,5' }, 'mass: expected number, but found "2,5".'],
  [{ mass: 2, collider: 'mesh' }, 'collider: a loose prop cannot be a "mesh".'],
  [{ mass: 2, collider: 'none' }, 'collider: a loose prop needs a collider.'],
  [{ move: 'Top' }, 'move: no one object is called "Top".'],
  [{ move: [0, 0, 4], seconds: 0 }, 'seconds: 0 is too small.'],
  [{ tint: [255, 0, 0] }, 'tint: give a colour as "#rrggbb", or as three numbers from 0 to 1.'],
])('%j is a mistake that names the file, the object and the fix', async (extras, problem) => {
  await expect(play([{ name: 'Tür', mesh: CUBE, extras }])).rejects.toMatchObject({
    message: expect.stringContaining(`yard.gltf, object "Tür": ${problem}`),
    objectId: 'gltf:Tür',
  });
});
