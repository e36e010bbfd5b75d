import { defineResource, defineSim, defineSystem, Transform } from 'retake-engine';
import { addBody, castRay, createHit, heightfield, loadPhysics } from 'retake-engine/physics';
import { expect, test } from 'vitest';
import { sim as starter } from '../../../engine/cli/starter/src/sim.ts';
import { applyChange } from '../../../engine/sim/changes/apply-change.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { readState, saveState } from '../../../engine/state/saved-state.ts';
import { readStateHeader } from '../../../engine/state/state-file.ts';
import { sim as overrun } from '../../../game/overrun.ts';
import { sim as quarry } from '../../fixtures/state-v1-game.ts';

function play(match, ticks) {
  return Array.from({ length: ticks }, () => {
    match.step(match.definition.bot);
    return match.world.checksum();
  });
}

/** Each joiner has only been built. It must go through the same ticks as the first match. */
async function expectJoinersToFollow(sim, options, joinTicks, ticksAfter) {
  const first = await Match.create(sim, options);
  const checksums = [];
  const states = [];

  for (const tick of joinTicks) {
    checksums.push(...play(first, tick - first.world.tick));
    states.push(await saveState(first));
  }
  checksums.push(...play(first, ticksAfter));
  first.dispose();

  for (const [index, tick] of joinTicks.entries()) {
    const joiner = await Match.create(sim, options);

    joiner.restore(await readState(joiner, states[index]));
    expect(play(joiner, ticksAfter), `from tick ${tick}`).toEqual(checksums.slice(tick, tick + ticksAfter));
    joiner.dispose();
  }
}

test('a joiner follows a match whose bodies, joints, vehicle and scenery come and go', async () => {
  // Scenery has just gone at 100, and a jointed body at 300.
  await expectJoinersToFollow(quarry, { players: 2 }, [0, 21, 100, 300], 70);
});

test('a joiner follows the starter', async () => {
  await expectJoinersToFollow(starter, {}, [200], 100);
});

test.each(['campaign', 'range'])("a joiner follows Overrun's %s", async (scenario) => {
  await expectJoinersToFollow(overrun, { scenario }, [60], 40);
});

test("a level's large meshes add nothing to a state, unless it is to stand alone", async () => {
  const heights = Array.from({ length: 65 * 65 }, (_, index) => Math.sin(index * index));
  async function hills({ world }) {
    await loadPhysics();
    for (const x of [0, 100]) {
      const ground = world.spawn();
      world.add(ground, Transform, { position: [x, 0, 0] });
      addBody(world, ground, { type: 'static', colliders: [heightfield({ heights, columns: 65, spacing: 1 })] });
    }
  }
  const sim = defineSim({ tick: {}, scenarios: { hills } });
  const [first, joiner] = [await Match.create(sim), await Match.create(sim)];
  const [bytes, alone] = [await saveState(first), await saveState(first, undefined, { standsAlone: true })];
  expect([bytes.length < 2000, alone.length > 50_000]).toEqual([true, true]);

  // The joiner may have lost one of them meanwhile, as after a desync.
  joiner.world.despawn(1);
  joiner.restore(await readState(joiner, bytes));

  for (const x of [3.3, 103.3]) {
    const [own, joined] = [first, joiner].map(({ world }) => {
      const hit = createHit();
      return castRay(world, [x, 5, 0.4], [0, -1, 0], 10, hit) && hit;
    });
    expect(own).toBeTruthy();
    expect(joined).toEqual(own);
  }
});

test('a state holds the seats, their commands, the mods, the choices of system and the tuning', async () => {
  const [first, joiner] = [await Match.create(quarry), await Match.create(quarry)];
  first.join();
  first.join();
  play(first, 95);
  first.leave(1);
  applyChange(first, { kind: 'mods', names: ['hail'] });
  applyChange(first, { kind: 'slot', slot: 'clear', choice: 'off' });
  applyChange(first, { kind: 'tuning', tuning: 'quarry.Pace', field: 'speed', value: 5 });
  play(first, 1);

  joiner.restore(await readState(joiner, await saveState(first)));

  expect([joiner.seats, joiner.mods, joiner.rules.systems]).toEqual([[0, 2], ['hail'], { clear: 'off' }]);
  expect(joiner.input.commands[2]).toEqual(first.input.commands[2]);
  expect(play(joiner, 60)).toEqual(play(first, 60));
  expect(joiner.hash()).toBe(first.hash());
});

test('saving an older snapshot and reading a state leave a running match as it was', async () => {
  const [undisturbed, match] = [await Match.create(quarry), await Match.create(quarry)];
  const expected = play(undisturbed, 160);
  play(match, 50);
  const [older, hash] = [match.snapshot(), match.hash()];
  play(match, 50);

  const saving = saveState(match, older);
  play(match, 10);
  const snapshot = await readState(match, await saving);
  expect(play(match, 50)).toEqual(expected.slice(110));

  match.restore(snapshot);
  expect(match.hash()).toBe(hash);
  expect(play(match, 110)).toEqual(expected.slice(50));
});

test('the header is read without a match, and is enough to build one', async () => {
  const level = { name: 'C:\\Users\\ana\\pit.json', text: '{}' };
  const sim = defineSim({ name: 'Pit', tick: {}, scenarios: { first() {}, second: (context) => void context.level } });
  const match = await Match.create(sim, { scenario: 'second', seed: 7, choices: { pace: 'slow' }, level });
  play(match, 3);

  const bytes = await saveState(match);
  const header = await readStateHeader(bytes);
  expect(header).toMatchObject({
    game: 'Pit',
    release: expect.any(String),
    tick: 3,
    hash: match.hash(),
    options: { scenario: 'second', seed: 7, players: 1, choices: { pace: 'slow' }, level: { name: 'pit.json' } },
  });
  await expect(readState(await Match.create(sim, header.options), bytes)).resolves.toBeDefined();
});

async function matchThatSaves(value) {
  const Kept = defineResource('test.Kept', {
    create: () => ({}),
    save: (box) => box.value,
    restore: (box, saved) => void Object.assign(box, { value: saved }),
  });
  const keep = defineSystem('keep', ({ world }) => void Object.assign(world.resource(Kept), { value }));
  const sim = defineSim({ tick: { act: [keep] }, scenarios: { empty() {} } });
  const match = await Match.create(sim);

  match.step();
  return { match, sim, Kept };
}

test("a game's resource comes back whole, with what it shares still shared", async () => {
  const room = { name: 'cellar' };
  const value = {
    numbers: [0, -0, Number.NaN, -Infinity, 5e-324, 2n ** 70n],
    nothing: [undefined, null, '', '\ud800'],
    rooms: new Map([[room, new Set([room, 1])]]),
    part: new Int16Array([1, 2, 3, 4]).subarray(1, 3),
    tagged: ['map', 1, 2],
  };
  const { match, sim, Kept } = await matchThatSaves(value);
  const joiner = await Match.create(sim);

  joiner.restore(await readState(joiner, await saveState(match)));

  const copy = joiner.world.resource(Kept).value;
  expect(copy).toEqual(value);
  for (const [key, set] of copy.rooms) expect(set.has(key)).toBe(true);
});

const loop = { next: {} };
loop.next = loop;

test.each([
  [{ rooms: [new (class Room {})()] }, 'it holds an object of class Room at rooms.0'],
  [{ open() {} }, 'it holds a function at open'],
  [new Date(0), 'it is an object of class Date'],
  [loop, 'it holds an object that contains itself at next'],
])('a resource that saves anything else is named, with the fix: %#', async (value, problem) => {
  const { match } = await matchThatSaves(value);

  await expect(saveState(match)).rejects.toThrow(
    `What the resource "test.Kept" saves cannot be sent or stored: ${problem}. Have its save return only`,
  );
});
