// What a trial match finds wrong with a level.

import { describe, expect, test } from 'vitest';
import { inspectLevel } from '../../../../../engine/devtools/editor/problems/inspect-level.ts';
import { levelScenario } from '../../../../../engine/level/scenario.ts';
import { Match } from '../../../../../engine/sim/simulation.ts';
import { rules as overrun } from '../../../../../game/sim/overrun.ts';
import { HALT, LOWER } from '../../../game/halt.ts';
import { block, gem, levelWith, starter } from '../runs/page.ts';

/** From -4 to 4, with its top at 0. */
const FLOOR = block([0, -1, 0], [8, 1, 8]);
const START = { at: [0, 0, 3] };

async function inspect(sim, options) {
  const match = await Match.create(sim, options);
  const steps = inspectLevel(match);
  let step = steps.next();

  while (!step.done) step = steps.next();
  match.dispose();
  return [...step.value.problems.map(({ text }) => text), ...step.value.unreached.map(() => 'unreached')];
}

const problemsOf = (objects, start = START, sim = starter) =>
  inspect(sim, { level: levelWith([FLOOR, gem([1, 1, 3]), ...objects], start) });

const pillar = (height) => [block([0, 0, -2], [2, height, 2]), gem([0, height + 1, -2])];
const island = (gap, top = 0) => [block([0, top - 1, -7 - gap], [6, 1, 6]), gem([0, top + 1, -9 - gap])];
const ferry = (at, to) => block(at, [2, 0.3, 2], { move: { to, seconds: 4 } });

/** A wall across the whole floor and far beyond, with a door of this width, and a gem just behind the wall. */
const wall = (door, sill = 0) => [
  block([-9.87 - door / 2, 0, 0], [20, 6, 0.1]),
  block([10.13 + door / 2, 0, 0], [20, 6, 0.1]),
  block([0, sill + 1.6, 0], [4, 6, 0.1]),
  block([0, sill - 1, 0], [4, 1, 0.1]),
  gem([3, 1, -0.7]),
];

test.each([
  ['the starter', starter, 'island'],
  ['the city', overrun, 'campaign'],
  ['the range', overrun, 'range'],
  ['the horde', overrun, 'horde'],
  ['the station', overrun, 'station'],
])('%s has no problems', async (_name, sim, scenario) => {
  expect(await inspect(sim, { scenario })).toEqual([]);
});

test('a lift that a prefab makes is a way up', async () => {
  const objectives = [{ kind: 'breaker', at: [-5, 0, 7.7], restores: 'hall' }];
  const fromBelow = (objects) => {
    const text = JSON.stringify({ ...HALT, player: { at: [0, LOWER, -32] }, objects, objectives });
    return inspect(overrun, { level: { name: 'halt.json', text } });
  };

  expect(await fromBelow(HALT.objects)).toEqual([]);
  expect(await fromBelow(HALT.objects.filter(({ prefab }) => prefab !== 'lift'))).toEqual(['unreached']);
});

describe('a goal', () => {
  test.each([
    ['on a ledge within a jump', pillar(1.7)],
    ['in the air within a jump', [gem([0, 3.2, 0])]],
    ['up steps', [...pillar(4), block([2, 0, -2], [2, 2.7, 2]), block([2, 0, 0], [2, 1.4, 2])]],
    ['up a ramp', [...pillar(3), { prefab: 'ramp', at: [0, 0, 0.5], scale: [2, 3, 3] }]],
    ['up from a crate', [...pillar(3), { prefab: 'crate', at: [0, 0, 0], scale: [1.5, 1.5, 1.5] }]],
    ['through a door just wide enough', wall(0.85)],
    ['through a window', wall(1, 1)],
    ['across a gap', island(4)],
    ['across a gap aslant', [block([9, -1, -9], [5, 1, 5]), gem([11, 1, -11])]],
    ['down a long jump', island(6, -6)],
    ['over a gap', [gem([0, 2, -7])]],
    ['by a ferry', [...island(20), ferry([0, -0.3, -6], [0, -0.3, -22])]],
    ['by a lift that starts at the top', [...pillar(8), ferry([2, 8, -2], [2, 0, -2])]],
  ])('can be reached %s', async (_name, objects) => {
    expect(await problemsOf(objects)).toEqual([]);
  });

  test.each([
    ['on a 5 m pillar', pillar(5)],
    ['on a ledge just too high', [block([0, 0, -2], [8, 2, 4]), gem([0, 3, -3])]],
    ['high in the air', [gem([0, 4, 0])]],
    ['behind a closed wall', wall(0)],
    ['through a slit', wall(0.25)],
    ['inside a block', [block([0, 0, -2], [3, 3, 3]), gem([0, 1, -2])]],
    ['above a ceiling', [block([0, 2, 0], [30, 0.2, 30]), gem([0, 2.9, 0])]],
    ['up a slope too steep', [...pillar(8), { prefab: 'ramp', at: [0, 0, 0.5], scale: [2, 8, 3] }]],
    ['on a far island', island(7)],
    ['by a ferry that never comes near', [...island(20), ferry([0, -0.3, -14], [0, -0.3, -22])]],
  ])('cannot be reached %s', async (_name, objects) => {
    expect(await problemsOf(objects)).toEqual(['unreached']);
  });

  test("is judged by the format's jump", async () => {
    const { format, file } = starter.scenarios.island;
    const jumping = (jump) => ({ ...starter, scenarios: { island: levelScenario({ ...format, jump }, file) } });

    expect(await problemsOf(pillar(5), START, jumping({ height: 5, distance: 4 }))).toEqual([]);
    expect(await problemsOf(island(7), START, jumping({ height: 1, distance: 8 }))).toEqual([]);
    expect(await problemsOf(pillar(1.7), START, jumping({ height: 0, distance: 0 }))).toEqual(['unreached']);
    expect(
      await problemsOf(
        [...pillar(3), { prefab: 'ramp', at: [0, 0, 0.5], scale: [2, 3, 3] }],
        START,
        jumping({ height: 0, distance: 0 }),
      ),
    ).toEqual([]);
  });
});

test('a start inside a solid or over nothing is the only thing said', async () => {
  expect(await problemsOf([block([0, 0, 3], [1, 2, 1])])).toEqual([expect.stringMatching('start is inside a solid')]);
  expect(await problemsOf([], { at: [30, 0, 0] })).toEqual([expect.stringMatching('no ground below the start')]);
});

test.each([
  [{ prefab: 'crate', name: 'box', at: [0, 0, 3] }, 'The crate "box"'],
  [block([0, 0, 3], [2, 2, 2], { move: { to: [0, 5, 3], seconds: 4 } }), 'This block'],
])('a start inside what can move names that object (%#)', async (object, name) => {
  expect(await problemsOf([object])).toEqual([`${name} has the start inside it. Move one of them clear.`]);
});

test('a start may be on a crate, or beside one', async () => {
  expect(await problemsOf([{ prefab: 'crate', at: [0, 0, 3], scale: [1, 1, 1] }], { at: [0, 1, 3] })).toEqual([]);
  expect(await problemsOf([{ prefab: 'crate', at: [-1, 0, 3], scale: [1, 1, 1] }])).toEqual([]);
});

test('a start may be in the air, or on a platform', async () => {
  expect(await problemsOf([], { at: [0, 5, 0] })).toEqual([]);
  expect(await problemsOf([ferry([0, -0.3, 20], [0, -0.3, 6])], { at: [0, 0, 20] })).toEqual([]);
});

test('a prop inside a solid is named, and one that rests against it is not', async () => {
  const crates = [
    { prefab: 'crate', name: 'sunk', at: [2, 0, -2] },
    { prefab: 'crate', at: [0.5, 0, -2] },
  ];
  expect(await problemsOf([block([2, 0, -2], [2, 2, 2]), ...crates])).toEqual([
    expect.stringMatching('The crate "sunk" is inside a solid'),
  ]);
});

test('platforms that no system moves are a problem', async () => {
  const move = starter.tick.move.filter(({ name }) => name !== 'platforms');
  const sim = { ...starter, tick: { ...starter.tick, move } };

  expect(await problemsOf([ferry([0, 1, 0], [0, 3, 0])], START, sim)).toEqual([
    expect.stringMatching('List "platforms"'),
  ]);
});
