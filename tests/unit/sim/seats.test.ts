import {
  createSimulation,
  defineCommandField,
  defineComponent,
  defineSim,
  defineSystem,
  entityOfSeat,
  f32,
  i32,
  Seat,
} from 'retake-engine';
import { syncTest } from 'retake-engine/testing';
import { describe, expect, test } from 'vitest';
import { MatchController } from '../../../engine/match/match-controller.ts';
import { openReplay, replayOf } from '../../../engine/replay/replay.ts';
import { decodeReplay, encodeReplay } from '../../../engine/replay/replay-file.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';

const Runner = defineComponent('seats.Runner', { distance: i32(), fuel: f32(), luck: f32() });
const Throttle = defineCommandField('throttle', { min: 0, max: 1, step: 0.25 });

const running = defineSystem('running', ({ world, commandOf }) => {
  const { distance, fuel } = world.store(Runner);

  for (const runner of world.query(Runner)) {
    distance[runner] += commandOf(runner).moveY;
    fuel[runner] += Throttle.get(commandOf(runner));
  }
});

const race = defineSim({
  tick: { move: [running] },
  scenarios: {
    track({ command }) {
      command.pitch = 7;
    },
  },
  commandFields: [Throttle],
  seats: {
    max: 3,
    join({ world, seat, command, random }) {
      const runner = world.spawn();
      world.add(runner, Runner, { luck: random.between(0, 1) });
      command.yaw = 100 * seat;
      return runner;
    },
  },
});

function bySeat(command, world, seat) {
  command.moveY = seat + 1;
  if (world.tick % 7 === seat) Throttle.set(command, (world.tick % 5) / 4);
}

const runnerOf = ({ world }, seat) => world.get(entityOfSeat(world, seat), Runner);

/** Seat 2 joins at tick 20, the first seat leaves at tick 70, and is taken again at tick 90. */
async function recordRace() {
  const timeline = new Timeline(await Match.create(race, { players: 2 }));
  const hashes = [timeline.match.hash()];

  for (let tick = 0; tick < 130; tick++) {
    if (tick === 20 || tick === 90) timeline.match.join();
    if (tick === 70) timeline.match.leave(0);
    timeline.step(bySeat);
    hashes.push(timeline.match.hash());
  }
  return { timeline, hashes };
}

describe('seats', () => {
  test('each has its own command, and its own luck', async () => {
    const match = await createSimulation(race, { players: 3 });
    for (let tick = 0; tick < 10; tick++) match.step(bySeat);

    expect(match.seats.map((seat) => runnerOf(match, seat).distance)).toEqual([10, 20, 30]);
    expect(new Set(match.seats.map((seat) => runnerOf(match, seat).luck)).size).toBe(3);
  });

  test('one that joins keeps the command of the scenario and its join for a tick', async () => {
    const match = await Match.create(race);

    expect(match.join()).toBe(1);
    expect(match.seats).toEqual([0]);
    match.step(bySeat);
    expect(match.input.commands[1]).toMatchObject({ yaw: 100, pitch: 7, moveY: 0 });
    match.step(bySeat);
    expect(runnerOf(match, 1).distance).toBe(2);
  });

  test('one that leaves takes all its entities along, and is the next to be taken', async () => {
    const match = await createSimulation(race, { players: 3 });
    match.world.add(match.world.spawn(), Seat, { seat: 1 });

    expect(match.join()).toBeUndefined();
    match.leave(1);
    match.step();
    expect([match.seats, match.world.entityCount]).toEqual([[0, 2], 2]);
    expect(() => match.leave(1)).toThrow('Seat 1 is not taken.');
    expect(match.join()).toBe(1);
  });

  test.each([
    [race, 4, 'This game cannot start with 4 players. Give a number from 1 to 3.'],
    [race, 0, 'This game cannot start with 0 players.'],
    [{ ...race, seats: undefined }, 2, 'It has one seat: give defineSim "seats" for more.'],
    [{ ...race, seats: { ...race.seats, max: 9 } }, 1, 'A game cannot have 9 seats.'],
  ])('too many are refused (%#)', async (game, players, message) => {
    await expect(createSimulation(game, { players })).rejects.toThrow(message);
  });

  test('a rewind crosses joins and leaves in both directions', async () => {
    const { timeline, hashes } = await recordRace();

    for (const tick of [95, 10, 71, 70, 21, 130, 0]) {
      timeline.seek(tick);
      expect(timeline.match.hash()).toBe(hashes[tick]);
    }
    expect(timeline.divergedAt).toBeNull();
  });

  test('a replay holds them and the fields, and says that it needs them', async () => {
    const { timeline, hashes } = await recordRace();
    const text = await encodeReplay(replayOf(timeline));
    const opened = await openReplay(race, await decodeReplay('race.replay', new TextEncoder().encode(text)));

    opened.timeline.playQuietly(130);
    expect(opened.timeline.match.hash()).toBe(hashes[130]);
    expect(opened.timeline.divergedAt).toBeNull();
    expect(JSON.parse(text).needs).toEqual(['players', 'seats', 'commandFields']);
  });

  test('a retake runs the input of all of them again', async () => {
    const controller = new MatchController(await Match.create(race), { nowMs: () => 0, after: () => () => {} });
    for (let tick = 0; tick < 40; tick++) controller.tick({ fill: bySeat, taken: tick < 20 ? 0b001 : 0b101 });
    const hash = controller.match.hash();

    await controller.startRetake(10, 40);
    controller.retake.addTake('again');
    for (let tick = 10; tick < 40; tick++) controller.tick({ fill() {} });
    expect(controller.match.hash()).toBe(hash);
  });

  test('a join that throws is named, and leaves the match as it was', async () => {
    const join = ({ world, seat }) => {
      world.spawn();
      if (seat > 0) throw new Error('No room.');
    };
    const timeline = new Timeline(await Match.create({ ...race, seats: { max: 2, join } }));

    expect(() => timeline.step(undefined, 0b11)).toThrow(/seats\.join.*No room/s);
    expect([timeline.match.seats, timeline.match.world.entityCount]).toEqual([[0], 1]);
  });

  test('the sync test finds a join that remembers outside the world', async () => {
    let joins = 0;
    const join = ({ world }) => world.add(world.spawn(), Runner, { luck: joins++ });
    const options = { ticks: 20, source: bySeat, seating: (match) => match.world.tick === 5 && match.join() };

    await syncTest(race, options);
    await expect(syncTest({ ...race, seats: { max: 2, join } }, options)).rejects.toThrow('seats.Runner.luck');
  });
});

describe('a command field', () => {
  test('is rounded, clamped and kept until it is set again', async () => {
    const match = await createSimulation(race);

    for (const value of [0.3, undefined, 7, -1, Number.NaN]) {
      match.step((command) => value === undefined || Throttle.set(command, value));
    }
    expect(runnerOf(match, 0).fuel).toBe(0.25 + 0.25 + 1);
  });

  test('must be listed', async () => {
    const match = await createSimulation({ ...race, commandFields: [] });
    expect(() => match.step((command) => Throttle.set(command, 1))).toThrow('"throttle" was set, but is not listed');
  });

  test.each([
    ['yaw', { min: 0, max: 1, step: 1 }, 'cannot be named "yaw"'],
    ['constructor', { min: 0, max: 1, step: 1 }, 'cannot be named'],
    ['a.b', { min: 0, max: 1, step: 1 }, 'cannot be named'],
    ['far', { min: 0, max: 1e9, step: 0.01 }, 'cannot go from 0 to 1000000000 in steps of 0.01'],
    ['still', { min: 1, max: 1, step: 1 }, 'cannot go from'],
  ])('"%s" is refused', (name, range, message) => {
    expect(() => defineCommandField(name, range)).toThrow(message);
  });
});
