import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE_TICKS, InputQueue, MAX_CARRIED_PRESSES } from '../../../engine/relay/input-queue.ts';
import { command, fakeRelay } from './fake-relay.ts';

const FIRE = 1;
const JUMP = 2 ** 31;
const tap = (pressed: number, yaw = 0) => command({ pressed, held: pressed, yaw });
const seatsCommands = (client, from: number, seat = 0) =>
  client.frames.slice(from).map(({ commands }) => commands[seat] ?? null);

test('a frame waits for the clock, and for input that has been in time, but only 8 ticks and only once', () => {
  const { join, run } = fakeRelay();
  const player = join();
  player.input(0, command(), command(), command());
  run(1);
  expect(player.frames).toHaveLength(2);

  run(5);
  expect(player.frames).toHaveLength(3);
  player.input(3, command({ yaw: 3 }));
  run();
  expect(seatsCommands(player, 3)).toEqual([command({ yaw: 3 })]);

  run(5);
  expect(player.frames).toHaveLength(4);
  run(1);
  expect(player.frames).toHaveLength(13);
});

test('a player whose input is always late stalls nobody, and is awaited again once it is in time', () => {
  const { join, run } = fakeRelay();
  const slow = join();
  run(20);

  for (let clock = 20; clock < 40; clock++) {
    slow.input(clock - 3, command({ yaw: clock }));
    run(1);
    expect(seatsCommands(slow, clock + 1)).toEqual([command({ yaw: clock })]);
  }

  slow.input(41, command());
  run(4);
  expect(slow.frames).toHaveLength(42);
});

test('a seat is not awaited once it has dropped, nor for ticks that it has skipped', () => {
  const { join, run } = fakeRelay();
  const [player, other] = [join(), join()];
  player.input(0, command());
  player.input(5, command());
  run(5);
  expect(other.frames).toHaveLength(6);

  player.drop();
  run(1);
  expect(other.frames).toHaveLength(7);
});

test('late presses come once each, in successive frames, beside presses that are on time', () => {
  const { join, run } = fakeRelay();
  const player = join();
  run(9);

  player.input(7, tap(FIRE, 7), tap(FIRE + JUMP, 8), command({ yaw: 9 }), tap(FIRE, 10));
  player.input(11, ...Array(4).fill(command({ yaw: 11 })));
  run(5);
  expect(seatsCommands(player, 10)).toEqual([
    tap(FIRE + JUMP, 10),
    tap(FIRE, 11),
    tap(FIRE, 11),
    command({ yaw: 11 }),
    null,
  ]);
});

test('only so many presses of one action are carried', () => {
  const { join, run } = fakeRelay();
  const player = join();
  run(50);
  player.input(0, ...Array(40).fill(tap(FIRE)));
  run(40);

  expect(seatsCommands(player, 0).filter((sent) => sent?.[5])).toHaveLength(MAX_CARRIED_PRESSES);
});

test('however late and often it is sent, each press comes once and never early, and the newest command last', () => {
  const steps = fc.array(fc.record({ pressed: fc.constantFrom(0, 0, FIRE, JUMP, FIRE + JUMP), stalls: fc.boolean() }), {
    maxLength: MAX_CARRIED_PRESSES,
  });

  fc.assert(
    fc.property(steps, fc.nat(6), (played, delay) => {
      const queue = new InputQueue();
      const commands = played.map(({ pressed }, tick) => tap(pressed, tick));
      const taken = [];
      const count = (list, action) => list.filter((one) => one && one[5] & action).length;

      for (let tick = 0; tick < IDLE_TICKS; tick++) {
        const arrived = played[tick]?.stalls ? [] : commands.slice(0, Math.max(0, tick + 3 - delay));
        for (const [index, sent] of arrived.entries()) queue.add(index, sent, tick);

        taken.push(queue.take(tick, true));
        expect(count(taken, FIRE)).toBeLessThanOrEqual(count(commands.slice(0, tick + 1), FIRE));
      }

      for (const action of [FIRE, JUMP]) expect(count(taken, action)).toBe(count(commands, action));
      expect(taken.findLast(Boolean)?.slice(0, 5)).toEqual(commands.at(-1)?.slice(0, 5));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('input is ignored for a tick already given, too far ahead, and from a spectator', () => {
  const { join, run } = fakeRelay();
  const [player, watcher] = [join(), join({ spectates: true })];
  player.input(1, tap(FIRE));
  player.input(0, tap(JUMP), tap(JUMP), command());
  player.input(121, tap(JUMP));
  watcher.input(0, tap(JUMP));
  run(130);

  expect(player.frames.flatMap(({ commands }) => commands)).toEqual([tap(FIRE), command()]);
});

test.each([
  ['gone silent', false, IDLE_TICKS],
  ['dropped', true, 1],
])('a seat that has %s stops and lets go, once, and keeps its view and fields', (_, drops, tick) => {
  const { join, run } = fakeRelay();
  const [player, other] = [join(), join()];
  player.input(0, [127, -127, 500, -20, FIRE, FIRE, 99]);
  if (drops) player.drop();
  run(100);

  const later = [...seatsCommands(other, 0).entries()].filter(([at, sent]) => at > 0 && sent);
  expect(later).toEqual([[tick, [0, 0, 500, -20, 0, 0, 99]]]);
});

test('a command that only lacks the last press is null, and the same press again is not', () => {
  const { join, run } = fakeRelay();
  const player = join();
  player.input(0, tap(FIRE), tap(FIRE), command({ held: FIRE }), command());
  run(3);

  expect(seatsCommands(player, 0)).toEqual([tap(FIRE), tap(FIRE), null, command()]);
});
