import { describe, expect, test } from 'vitest';
import { cueReplay, replayOf } from '../../../engine/replay/replay.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { bot, climbing, controlledMatch, failingAt, movingLeft, speed } from './controlled-match.ts';

async function openedReplay(ticks) {
  const game = await controlledMatch({ ticks });
  const replay = replayOf(game.controller.timeline);

  game.controller.load(await Match.create(sim));
  game.controller.playReplay((timeline) => cueReplay(timeline, replay));
  game.controller.resume();
  game.heard();
  return game;
}

describe('a live match', () => {
  test('records each tick, and announces nothing about it', async () => {
    const { controller, run, heard, place } = await controlledMatch();

    run(60);
    expect([controller.mode, controller.timeline.lastTick, heard()]).toEqual(['live', 60, []]);
    expect(place()[0]).toBeCloseTo(1);
  });

  test('announces new rules for a mod, and none for a number', async () => {
    const { controller, heard } = await controlledMatch();

    controller.change(speed(2));
    expect(heard()).toEqual([]);
    controller.change({ kind: 'mods', names: ['hover'] });
    expect(heard()).toEqual(['rules']);
  });

  test('announces new rules for a swap that brings the same simulation, as a saved view does', async () => {
    const { controller, heard } = await controlledMatch();

    controller.swap(sim);
    expect(heard()).toEqual(['swap', 'rules']);
  });

  test('announces its outcome once, and again when a seek undoes it', async () => {
    const definition = { ...sim, outcome: (world) => (world.tick >= 3 ? 'won' : 'playing') };
    const { controller, run, heard } = await controlledMatch({ definition });

    run(5);
    expect(heard()).toEqual(['outcome: won']);
    await controller.seek(1);
    expect(heard()).toContain('outcome: playing');
  });

  test('is replaced by a loaded one, which runs if the old one did', async () => {
    const { controller, heard, tick } = await controlledMatch({ ticks: 30 });

    await controller.startRetake(0, 10);
    controller.resume();
    heard();
    controller.load(await Match.create(sim, { seed: 2 }));

    expect(heard()).toEqual(['mode: live', 'match']);
    expect([tick(), controller.match.world.seed, controller.paused]).toEqual([0, 2, false]);
  });
});

describe('a seek', () => {
  test('pauses in playback, and announces the jump and the rules of that time', async () => {
    const { controller, run, heard, tick } = await controlledMatch({ ticks: 10 });

    controller.change({ kind: 'mods', names: ['hover'] });
    controller.resume();
    run(10);
    heard();

    expect(await controller.seek(5)).toBe(true);
    expect(heard()).toEqual(['mode: playback', 'pause', 'jump', 'rules']);
    expect([tick(), controller.rules.mods]).toEqual([5, []]);
  });

  test('to the end is live again', async () => {
    const { controller } = await controlledMatch({ ticks: 10 });

    await controller.seek(3);
    await controller.seek(10);
    expect(controller.mode).toBe('live');
  });

  test('past the recording is refused, and nothing happens', async () => {
    const { controller, heard } = await controlledMatch({ ticks: 10 });

    await expect(controller.seek(11)).rejects.toThrow('The recording holds ticks 0 to 10.');
    expect([controller.mode, heard()]).toEqual(['live', []]);
  });

  async function longSeek(definition = sim) {
    const game = await controlledMatch({ definition, ticks: 50 });

    game.timers.stepMs = 30;
    const arrived = game.controller.seek(40);
    expect(game.tick()).toBeLessThan(40);
    return { ...game, arrived };
  }

  test('that is long goes on in slices, runs no tick meanwhile, and keeps a resume for its arrival', async () => {
    const { controller, timers, run, tick, arrived } = await longSeek();
    const reached = tick();

    controller.resume();
    run(1, movingLeft);
    expect([tick(), controller.paused, controller.seeking.to]).toEqual([reached, true, 40]);

    timers.runAll();
    expect([await arrived, tick(), controller.paused, controller.seeking]).toEqual([true, 40, false, undefined]);
  });

  test('that arrives at an ending stays paused if the menus pause for it', async () => {
    const outcome = (world) => (world.tick === 40 ? 'lost' : 'playing');
    const { controller, timers } = await longSeek({ ...sim, outcome });

    controller.on('outcome', () => controller.pause());
    controller.resume();
    timers.runAll();
    expect(controller.paused).toBe(true);
  });

  test('that is stopped stays where it got to, paused', async () => {
    const { controller, timers, tick, arrived } = await longSeek();
    const reached = tick();

    controller.resume();
    controller.seeking.stop();
    expect([await arrived, tick(), controller.paused, timers.waiting.size]).toEqual([false, reached, true, 0]);
  });

  test('is finished before a change, which is meant for the tick that was sought', async () => {
    const { controller } = await longSeek();

    controller.change(speed(3));
    expect(controller.timeline.entries).toEqual([{ tick: 40, change: speed(3) }]);
  });
});

describe('a playback', () => {
  test('plays the recording to its end, and goes on live', async () => {
    const { controller, run, tick } = await controlledMatch({ ticks: 20 });
    const hash = controller.match.hash();

    await controller.seek(5);
    controller.resume();
    run(15, { fill: movingLeft.fill });
    expect([controller.match.hash(), controller.mode, controller.paused]).toEqual([hash, 'live', false]);

    run(1);
    expect(tick()).toBe(21);
  });

  test("is taken over by the player's move, made looking where the recording looked", async () => {
    const { controller, run } = await controlledMatch({ ticks: 20 });

    await controller.seek(5);
    const { yaw } = controller.match.command;
    run(1, movingLeft);

    expect([controller.mode, controller.timeline.lastTick]).toEqual(['live', 6]);
    expect(controller.match.command).toMatchObject({ moveX: -127, yaw });
  });

  test('is taken over by a change, but not by one that is refused', async () => {
    const { controller } = await controlledMatch({ ticks: 20 });

    await controller.seek(5);
    expect(() => controller.change({ kind: 'mods', names: ['hovr'] })).toThrow('Did you mean "hover"?');
    expect([controller.mode, controller.timeline.lastTick]).toEqual(['playback', 20]);

    controller.change(speed(2));
    expect([controller.mode, controller.timeline.lastTick]).toEqual(['live', 5]);
  });

  test('keeps the old code through a swap, until it is taken over', async () => {
    const { controller, run, place } = await controlledMatch({ ticks: 20 });

    await controller.seek(5);
    controller.swap(climbing);
    run(5);
    expect(place()[1]).toBe(0);

    controller.takeOver();
    run(2);
    expect(place()[1]).toBe(2);
  });
});

describe('a replay', () => {
  test('ignores the player, and pauses at its end with a notice', async () => {
    const { controller, run, heard, place } = await openedReplay(60);

    run(59, movingLeft);
    expect([controller.mode, heard()]).toEqual(['replay', []]);

    run(1, movingLeft);
    expect(heard()).toEqual(['mode: live', 'pause', expect.stringContaining('notice: The replay has ended.')]);
    expect(place()[0]).toBeCloseTo(1);
  });

  test('stays one through a seek', async () => {
    const { controller, run } = await openedReplay(60);

    run(30);
    await controller.seek(10);
    expect(controller.mode).toBe('replay');
  });

  test('plays on under swapped code, and says once where it first differs', async () => {
    const { controller, run, heard, place } = await openedReplay(60);

    run(10);
    controller.swap(climbing);
    run(5);

    expect([controller.mode, place()[1]]).toEqual(['replay', 5]);
    expect(heard()).toEqual(['swap', 'rules', expect.stringContaining('first differs from its recording at tick 11.')]);
  });

  test('of no ticks leaves the match live', async () => {
    expect((await openedReplay(0)).controller.mode).toBe('live');
  });
});

describe('a retake', () => {
  async function looping() {
    const game = await controlledMatch({ ticks: 60 });

    expect(await game.controller.startRetake(10, 20)).toBe(true);
    game.heard();
    return game;
  }

  test('loops its span whatever the player does, and announces each return', async () => {
    const { controller, run, heard, tick } = await looping();

    run(10, movingLeft);
    expect([tick(), heard()]).toEqual([20, []]);
    run(1, movingLeft);
    expect([tick(), heard(), controller.mode, controller.timeline.lastTick]).toEqual([10, ['jump'], 'retake', 60]);
  });

  test('makes one take of a dragged slider, once it rests', async () => {
    const { controller, timers } = await looping();

    for (const value of [2, 3, 4]) controller.change(speed(value));
    expect(controller.retake.takes).toHaveLength(1);

    timers.runAll();
    expect(controller.retake.takes.map(({ label }) => label)).toEqual(['as recorded', 'tiny.Walk.speed = 4']);
    expect(controller.retake.playing.difference).toMatchObject({ tick: 11, field: 'engine.Transform.position' });
  });

  test('makes a take of new code', async () => {
    const { controller, run, place } = await looping();

    controller.swap(climbing);
    run(10);
    expect([controller.retake.playing.label, place()[1]]).toEqual(['new code', 10]);
  });

  test('stops at the present with its settings but not its spawns, and leaves no timer', async () => {
    const { controller, timers, tick } = await looping();

    controller.resume();
    controller.change({ kind: 'spawn', prefab: 'block', at: [0, 0, 0] });
    controller.change(speed(4));
    await controller.stopRetake();

    expect([controller.mode, tick(), controller.paused, timers.waiting.size]).toEqual(['live', 60, false, 0]);
    expect(controller.timeline.entries).toEqual([{ tick: 60, change: speed(4) }]);
  });

  test('that is taken over keeps the playing take up to the tick on show', async () => {
    const { controller, run, place } = await looping();

    controller.swap(climbing);
    run(4);
    controller.takeOver();
    expect([controller.mode, controller.timeline.lastTick, place()[1]]).toEqual(['live', 14, 4]);
  });

  test('announces no outcome', async () => {
    const { controller, run, heard } = await looping();

    controller.swap({ ...sim, outcome: (world) => (world.tick === 15 ? 'lost' : 'playing') });
    run(5);
    expect([controller.match.outcome, heard().join()]).toEqual(['lost', expect.not.stringContaining('outcome')]);
  });

  test('of a span outside the recording is refused', async () => {
    const { controller } = await controlledMatch({ ticks: 60 });

    await expect(controller.startRetake(50, 70)).rejects.toThrow('Mark a span within ticks 0 to 60.');
    expect(controller.mode).toBe('live');
  });
});

describe('a fault', () => {
  async function halted({ running }) {
    const game = await controlledMatch({ definition: failingAt(3) });

    if (running) game.controller.resume();
    game.heard();
    game.run(10);
    return game;
  }

  test('stops the match at the last good tick, and is announced once', async () => {
    const { controller, heard, tick } = await halted({ running: true });

    expect([tick(), controller.fault.system]).toEqual([3, 'extra']);
    expect(heard()).toEqual(['pause', 'fault: Error: The system "extra" failed at tick 3: Broken.', 'jump']);
  });

  test.each([true, false])('is cleared by a fix, which runs on if the match was running (%s)', async (running) => {
    const { controller, run, tick } = await halted({ running });

    controller.pause();
    controller.swap(sim);
    run(1);
    expect([controller.fault, controller.paused, tick()]).toEqual([undefined, !running, 4]);
  });

  test('comes back if the same tick is tried again', async () => {
    const { controller, run } = await halted({ running: true });

    controller.resume();
    expect(controller.fault).toBeUndefined();
    run(1);
    expect([controller.fault.tick, controller.paused]).toEqual([3, true]);
  });

  test('stays if the new code is refused, and so does the old code', async () => {
    const { controller } = await halted({ running: true });
    const { today } = controller.timeline;

    controller.checkRules = () => {
      throw new Error('No such frame system.');
    };
    expect(() => controller.swap(sim)).toThrow('No such frame system.');
    expect([controller.timeline.today === today, controller.fault.tick]).toEqual([true, 3]);
  });
});

test('a source whose commands come late predicts them, and corrects itself with a seek and a take-over', async () => {
  const truth = await controlledMatch();
  const remote = await controlledMatch();

  truth.run(20, bot);
  truth.run(10, movingLeft);
  remote.run(30, bot);
  expect(remote.controller.match.hash()).not.toBe(truth.controller.match.hash());

  remote.controller.seek(20);
  remote.controller.takeOver();
  remote.run(10, { fill: (command, world) => truth.controller.timeline.log.read(world.tick, command) });
  expect(remote.controller.match.hash()).toBe(truth.controller.match.hash());
});
