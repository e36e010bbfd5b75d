import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { marksOf } from '../../../engine/devtools/timeline/timeline-marks.ts';
import {
  defineComponent,
  defineEvent,
  defineResource,
  defineSystem,
  f32,
  f64,
  Transform,
  u32,
} from '../../../engine/index.ts';
import type { Change } from '../../../engine/sim/changes/change.ts';
import { SystemFault } from '../../../engine/sim/checks/fault.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { sim as overrun } from '../../../game/overrun.ts';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { walk } from '../../fixtures/tiny-game/walk.ts';

const Beat = defineEvent('test.Beat', {});
const withSystems = (...systems) => ({ ...sim, tick: { move: [walk, ...systems] } });
const speed = (value): Change => ({ kind: 'tuning', tuning: 'tiny.Walk', field: 'speed', value });

async function record(definition, ticks, maxBytes?) {
  const match = await Match.create(definition);
  const timeline = new Timeline(match, maxBytes);
  const hashes = [match.hash()];

  function run(count) {
    for (let done = 0; done < count; done++) {
      timeline.step(sim.bot);
      hashes[match.world.tick] = match.hash();
    }
  }

  run(ticks);
  return { match, timeline, hashes, run };
}

describe('seeking', () => {
  test('in Overrun, across mod switches, tuning changes and edits, gives the hashes first recorded', async () => {
    const match = await Match.create(overrun, { seed: 3 });
    const timeline = new Timeline(match);
    const [{ id: entity }] = match.world.copyEntities('game.Player');
    const changes = new Map<number, Change>([
      [45, { kind: 'mods', names: ['dash', 'low-gravity'] }],
      [120, { kind: 'tuning', tuning: 'game.Move', field: 'runSpeed', value: 9 }],
      [170, { kind: 'spawn', prefab: 'barrel', at: [0, 3, 0] }],
      [200, { kind: 'slot', slot: 'movement', choice: 'quake-movement' }],
      [240, { kind: 'mods', names: ['swarm-ai', 'projectile-rifle'] }],
      [301, { kind: 'field', entity, component: 'game.Health', field: 'current', value: 55 }],
      [350, { kind: 'tuning', tuning: 'game.Move', field: 'runSpeed', value: null }],
    ]);
    const hashes = [match.hash()];

    while (match.world.tick < 420) {
      timeline.step(overrun.bot);
      if (changes.has(match.world.tick)) timeline.change(changes.get(match.world.tick));
      hashes.push(match.hash());
    }

    const ticks = [...fc.sample(fc.integer({ min: 0, max: 420 }), { seed: 6, numRuns: 25 }), ...changes.keys(), 0, 420];
    for (const tick of ticks) {
      timeline.seek(tick);
      expect(match.hash(), `tick ${tick}`).toBe(hashes[tick]);
    }
    expect([timeline.divergedAt, timeline.skipped.size]).toEqual([null, 0]);
    match.dispose();
  });

  test('delivers no events and times no system, where playing does both', async () => {
    const { match, timeline } = await record(withSystems(defineSystem('beat', ({ emit }) => emit(Beat, {}))), 130);
    const nextEvent = match.events.cursor();
    const timed = [];
    match.observer = { before() {}, after: (name) => timed.push(name) };

    timeline.seek(100);
    expect([nextEvent(), timed]).toEqual([undefined, []]);
    timeline.play();
    expect([nextEvent().tick, timed]).toEqual([100, ['walk', 'beat']]);
    expect(marksOf(timeline).map(({ tick, label }) => [tick, label])).toEqual(
      [1, 61, 121].map((tick) => [tick, 'test.Beat']),
    );
  });

  test('reaches every tick of ten minutes within the memory cap', async () => {
    const cap = 1_000_000;
    const Ballast = defineComponent(
      'test.Ballast',
      Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`f${index}`, f64()])),
    );
    const yard = (context) => {
      sim.scenarios.yard(context);
      for (let count = 0; count < 60; count++) context.world.add(context.world.spawn(), Ballast);
    };
    const match = await Match.create({ ...sim, scenarios: { yard } });
    const timeline = new Timeline(match, cap);
    const hashes = new Map([[0, match.hash()]]);

    while (match.world.tick < 36_000) {
      timeline.step(sim.bot);
      if (match.world.tick % 4999 === 0) hashes.set(match.world.tick, match.hash());
    }
    expect(timeline.bytes).toBeLessThanOrEqual(cap);
    expect(timeline.bytes).toBeGreaterThan(cap * 0.9);

    for (const [tick, hash] of hashes) {
      timeline.seek(tick);
      expect(match.hash()).toBe(hash);
    }
    expect(() => timeline.seek(36_001)).toThrow('The recording holds ticks 0 to 36000');
  });

  test('runs the code and the components of that time, and taking over brings back the new', async () => {
    const Old = defineComponent('test.Count', { ticks: u32(), gone: u32() });
    const New = defineComponent('test.Count', { ticks: u32(), added: f32(2) });
    const counting = (Count, field) =>
      withSystems(
        defineSystem('count', ({ world }) => {
          if (!world.has(1, Count)) world.add(1, Count);
          world.store(Count).ticks[1]++;
          world.store(Count)[field][1]++;
        }),
      );
    const { match, timeline, hashes, run } = await record(counting(Old, 'gone'), 90);

    timeline.today = counting(New, 'added');
    run(60);
    expect(match.world.get(1, Old)).toEqual({ ticks: 150, added: 62 });

    for (const tick of [30, 140, 75, 100, 90]) {
      timeline.seek(tick);
      expect(match.hash(), `tick ${tick}`).toBe(hashes[tick]);
    }
    timeline.seek(10);
    run(1);
    expect(match.world.get(1, New)).toEqual({ ticks: 11, added: 3 });
  });

  test('goes back to a bookmark, with the changes after it still to come', async () => {
    const { match, timeline, hashes, run } = await record(sim, 70);
    timeline.change(speed(5));
    run(10);

    timeline.seek(65);
    const back = timeline.bookmark();
    timeline.playQuietly(75);
    back();
    expect(match.hash()).toBe(hashes[65]);
    timeline.playQuietly(80);
    expect([match.hash(), timeline.divergedAt]).toEqual([hashes[80], null]);
  });

  test('simulates at most a hundredth of an hour whose keyframes weigh as much as the campaign’s', async () => {
    const bytes = new Uint8Array(340_000);
    const Weight = defineResource('test.Weight', { create: () => bytes, save: () => bytes, restore() {} });
    const match = await Match.create({ tick: {}, scenarios: { heavy: ({ world }) => void world.resource(Weight) } });
    const timeline = new Timeline(match);
    while (match.world.tick < 216_000) timeline.step();

    function longestWay(from) {
      const ticks = Array.from({ length: (216_000 - from) / 60 }, (_, second) => from + second * 60 + 59);
      return Math.max(...ticks.map((tick) => timeline.seekKeyframe(tick) ?? tick - match.world.tick));
    }

    expect(timeline.bytes).toBeLessThanOrEqual(timeline.maxBytes);
    expect(longestWay(0)).toBeLessThan(2160);
    expect(longestWay(216_000 - 3600)).toBeLessThan(300);
  });
});

describe('a change at tick 0', () => {
  async function editedAtStart() {
    const recording = await record(sim, 0);
    recording.timeline.change({ kind: 'spawn', prefab: 'block', at: [1, 2, 3] });
    recording.run(10);
    return recording;
  }

  test('is undone by a rewind to the start, and made again as the recording plays', async () => {
    const { match, timeline, hashes } = await editedAtStart();

    timeline.seekStart();
    expect([match.hash(), timeline.canRewind]).toEqual([hashes[0], false]);
    timeline.playQuietly(10);
    expect([match.hash(), timeline.divergedAt]).toEqual([hashes[10], null]);
  });

  test('is forgotten by taking over there', async () => {
    const { match, timeline, run } = await editedAtStart();

    timeline.seekStart();
    run(10);
    timeline.seek(5);
    expect([match.hash(), timeline.entries]).toEqual([(await record(sim, 5)).match.hash(), []]);
  });

  test('is undone before any tick has run, unless it was made part of the start', async () => {
    const { match, timeline } = await record(sim, 0);
    timeline.change(speed(3));
    timeline.keepChanges();
    const kept = match.hash();
    timeline.change(speed(7));
    expect(timeline.canRewind).toBe(true);

    timeline.seekStart();
    timeline.takeOver();
    expect([match.hash(), timeline.entries.length]).toEqual([kept, 1]);
  });
});

describe('changes', () => {
  test('made in the past forget the future', async () => {
    const { match, timeline, hashes, run } = await record(sim, 100);
    timeline.change(speed(5));
    run(100);

    timeline.seek(50);
    timeline.change(speed(2));
    expect(timeline.lastTick).toBe(50);

    run(100);
    timeline.seek(130);
    expect(match.hash()).toBe(hashes[130]);
    expect(match.world.get(1, Transform).position[0]).toBeCloseTo((50 + 80 * 2) / 60);
  });

  test('of one slider in one tick are kept as one', async () => {
    const { timeline } = await record(sim, 5);

    for (const value of [2, 3, 4]) timeline.change(speed(value));
    expect(marksOf(timeline)).toEqual([{ tick: 5, kind: 'change', label: 'tiny.Walk.speed = 4' }]);
  });

  const steps = { kind: 'field', entity: 1, component: 'tiny.Walker', field: 'steps' };
  const position = { kind: 'field', entity: 1, component: 'engine.Transform', field: 'position' };

  test.each([
    [speed(11), 'tiny.Walk.speed cannot be 11. Give a number from 0 to 10.'],
    [{ ...speed(1), field: 'sped' }, 'Did you mean "speed"?'],
    [{ kind: 'mods', names: ['hovr'] }, 'Did you mean "hover"?'],
    [{ kind: 'slot', slot: 'walk', choice: 'fly' }, 'Choose from: off, base, hover.'],
    [{ ...steps, value: -1 }, 'Give a whole number that fits a u32.'],
    [{ ...steps, entity: 2, value: 1 }, 'Entity 2 has no tiny.Walker.'],
    [{ ...position, value: [1, Number.NaN, 3] }, 'Give 3 numbers.'],
    [{ ...position, value: [1, 1e60, 3] }, 'Give 3 numbers.'],
    [{ kind: 'spawn', prefab: 'blok', at: [0, 0, 0] }, 'Did you mean "block"?'],
    [{ kind: 'spawn', prefab: 'block', at: [0, 0] }, 'Give three numbers.'],
    [speed(undefined), 'tiny.Walk.speed cannot be undefined.'],
    [{ kind: 'mods', names: [1] }, 'Unknown mod "1".'],
    [{ kind: 'despawn', entity: 40 }, 'There is no entity 40.'],
    [{ kind: 'tunning' }, 'Did you mean "tuning"?'],
  ])('refuse %j, and lose neither the state nor the future', async (change, message) => {
    const { match, timeline, hashes } = await record(sim, 20);

    timeline.seek(10);
    expect(() => timeline.change(change as Change)).toThrow(message);
    expect([match.hash(), timeline.lastTick]).toEqual([hashes[10], 20]);
  });
});

describe('a faulty system', () => {
  const Wide = defineComponent('test.Wide', { value: f64() });
  const atTick70 = (spoil) => defineSystem('culprit', ({ world }) => world.tick === 70 && spoil(world));
  const fussy = defineSystem('fussy', ({ world }) => {
    if (Number.isNaN(world.store(Transform).position[3])) throw new Error('Somebody gave me NaN.');
  });

  function faultOf(run) {
    try {
      run();
    } catch (error) {
      return error;
    }
  }

  test.each([
    ['throws', (world) => world.spawn().missing(), 'is not a function'],
    [
      'writes NaN that a later system trips over',
      (world) => world.set(1, Transform, { position: [Number.NaN, 0, 0] }),
      'engine.Transform.position of entity 1',
    ],
    [
      'writes NaN and trips over it itself',
      (world) => world.set(2, Transform, { scale: [Number.NaN, 1, 1] }) ?? world.missing(),
      'engine.Transform.scale of entity 2',
    ],
    ['writes NaN to a wide field', (world) => world.add(2, Wide, { value: Number.NaN }), 'test.Wide.value of entity 2'],
    [
      'fills a column with NaN',
      (world) => world.store(Transform).scale.fill(Number.NaN, 6, 7),
      'engine.Transform.scale of entity 2',
    ],
  ])('that %s is named, and the match stays on the last good tick', async (_, spoil, problem) => {
    const { match, timeline, hashes, run } = await record(withSystems(atTick70(spoil), fussy), 70);
    const fault = faultOf(() => run(1));

    expect(fault).toBeInstanceOf(SystemFault);
    expect(fault).toMatchObject({ system: 'culprit', tick: 70, problem: expect.stringContaining(problem) });
    expect([match.hash(), timeline.lastTick]).toEqual([hashes[70], 70]);

    timeline.today = sim;
    run(10);
    expect(match.hash()).toBe((await record(sim, 80)).match.hash());
  });

  test('is not suspected for an infinity', async () => {
    const { match } = await record(
      withSystems(atTick70((world) => world.set(2, Transform, { position: [-Infinity, Infinity, 0] }))),
      72,
    );
    expect(match.world.tick).toBe(72);
  });
});
