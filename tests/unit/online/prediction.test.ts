import { entityOfSeat, Transform } from 'retake-engine';
import { describe, expect, test } from 'vitest';
import { MOST_PREDICTED_TICKS } from '../../../engine/net/session/predictor.ts';
import { expectInStep, restless, roomOf, withSystem } from './rooms.ts';
import { SimulatedRoom } from './simulated-room.ts';
import { Actions, Echoed, Runner, Shouted, tag } from './tag-game.ts';

describe('prediction', () => {
  test('a right guess is never rolled back', async () => {
    const steady = (command) => Object.assign(command, { moveY: 50 });
    const [room, first] = await roomOf({ pingMs: 80, player: restless() }, { pingMs: 80, player: steady });
    const { rollbacks } = first.session.meters;

    await room.run(5);
    expect([first.session.meters.rollbacks, first.session.confirmedTick > 300]).toEqual([rollbacks, true]);
  });

  test.each([
    [0, 0],
    [90, 0],
    [200, 3],
    [300, 6],
  ])('at a ping of %i ms the input delay is %i ticks, and no command comes late', async (pingMs, delayTicks) => {
    const [room, { session }] = await roomOf({ pingMs, player: restless() });
    const { rollbacks } = session.meters;

    await room.run(5);
    expect(session.meters.inputDelayTicks).toBeCloseTo(delayTicks, 0);
    expect([session.meters.rollbacks, session.confirmedTick > 300]).toEqual([rollbacks, true]);
  });

  test('clocks that drift apart share the prediction evenly, and run one tick in nearly every frame', async () => {
    const [room, fast, slow] = await roomOf({ pingMs: 60, drift: 0.01 }, { pingMs: 60, drift: -0.01 });
    await room.run(60);
    expect(Math.abs(fast.world.tick - slow.world.tick)).toBeLessThanOrEqual(2);

    const shown = () => fast.world.tick + fast.session.alpha;
    for (let frame = 0; frame < 60; frame++) {
      const before = shown();
      await room.run(0.1);
      expect(Math.abs(shown() - before - 6)).toBeLessThan(1.2);
    }
  });

  test('a stalled client waits at the limit, and holds nobody else up', async () => {
    const [room, stalled, other] = await roomOf({ pingMs: 40, player: restless() }, { pingMs: 40 });
    const before = other.world.tick;

    stalled.stalledUntilMs = room.nowMs + 3000;
    await room.run(2);
    expect([stalled.session.status, stalled.session.meters.predictedTicks]).toEqual(['waiting', MOST_PREDICTED_TICKS]);
    expect(other.world.tick - before).toBeGreaterThanOrEqual(119);
    expect(other.session.meters.predictedTicks).toBeLessThan(8);

    await room.run(3);
    expect(stalled.session.status).toBe('playing');
    expectInStep(stalled, other);
  });

  test("one's own press is heard at once, and not again when it reaches the relay late", async () => {
    let pressed = 0;
    const player = (command) => {
      [command.pressed, pressed] = [pressed, 0];
    };
    const [room, client] = await roomOf({ pingMs: 60, player });

    client.stalledUntilMs = room.nowMs + 1500;
    pressed = Actions.shout;
    await room.run(0.04);
    expect(client.heardOf(Shouted, 0)).toBe(1);

    await room.run(3);
    expect(client.heardOf(Echoed, 0)).toBe(1);
    expect([client.heardOf(Shouted, 0), client.world.get(entityOfSeat(client.world, 0), Runner).shouts]).toEqual([
      1, 1,
    ]);
  });

  test('an ending that only a wrong guess leads to is never announced', async () => {
    const game = { ...tag, outcome: (world) => (world.store(Transform).position.z(2) < -3 ? 'won' : 'playing') };
    let moveY = 0;
    const walker = (command, _) =>
      Object.assign(command, { yaw: 0, moveY: host.world.tick < stopTick ? moveY : -moveY });
    let stopTick = 0;
    const [room, host] = await roomOf(
      { game, pingMs: 200 },
      { game, pingMs: 100, player: (command) => moveY && walker(command) },
    );
    const announced = [];
    let isGuessed = false;

    host.controller.on('outcome', (outcome) => announced.push(outcome));
    [moveY, stopTick] = [127, host.world.tick + 38];
    for (let frame = 0; frame < 90; frame++) {
      await room.run(1 / 60);
      isGuessed ||= host.controller.match.outcome === 'won';
    }
    expect([isGuessed, announced]).toEqual([true, []]);
  });

  test('a fault that only a wrong guess leads to stops nothing, and a real one stops all at one tick', async () => {
    const failTick = 400;
    // The guest never gives the same command twice running, as a guess does.
    const game = withSystem(({ world, commands }) => {
      const { shouts } = world.store(Runner);
      const isGuess = world.tick > 200 && shouts[1] === commands[1].moveX;

      shouts[1] = commands[1].moveX;
      if (world.tick === failTick || isGuess) throw new Error('Broken.');
    });
    let count = 0;
    const room = new SimulatedRoom({ game });
    const host = await room.join({ pingMs: 50 });
    await room.run(0.2);
    const guest = await room.join({
      pingMs: 50,
      player: (command) => Object.assign(command, { moveX: count++ % 100 }),
    });

    await room.run(9);
    expect([host, guest].map(({ controller }) => controller.fault?.tick)).toEqual([failTick, failTick]);

    // The first save mends nothing.
    for (const [code, saved] of Object.entries({ second: game, third: tag })) {
      for (const { session, controller } of [host, guest]) session.offerCode({ code }, () => controller.swap(saved));
      await room.run(2);
    }
    expect(expectInStep(host, guest)).toBeGreaterThan(600);
  });
});
