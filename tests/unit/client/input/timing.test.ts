// The loop and the input together: what the ticks are told must not depend on when frames happen.

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLoop } from '../../../../engine/client/loop/loop.ts';
import { FakeDisplay, seededNoise } from '../../../support/fake-display.ts';
import { Actions, createFakePage, createPad } from '../../../support/fake-page.ts';

/** Plays `events` through frames at `stampsMs`, delivering each before the first frame after it, as a browser does. */
function play(events, stampsMs, settings = {}) {
  const page = createFakePage(settings);
  const display = new FakeDisplay();
  const queue = events.toSorted((a, b) => a.timeStamp - b.timeStamp);
  const ticks = [];

  const loop = createLoop(display, {
    tick: (windowEndMs) => ticks.push({ windowEndMs, command: page.tick(windowEndMs) }),
    render() {},
  });

  page.input.lookScale = (held) => (held & Actions.aim ? 0.5 : 1);
  page.setLocked(true);
  loop.resume();

  for (const stampMs of stampsMs) {
    while (queue[0]?.timeStamp <= stampMs) page.send(queue[0].type, queue.shift());
    display.frame(stampMs);
  }

  return ticks;
}

const steady = (hertz, seconds) => Array.from({ length: hertz * seconds }, (_, frame) => (frame * 1000) / hertz);

/** Stamps from 0 to past `endMs`, repeating `gapsMs`. */
function uneven(gapsMs, endMs) {
  const stampsMs = [0];
  while (stampsMs.at(-1) < endMs) stampsMs.push(stampsMs.at(-1) + gapsMs[stampsMs.length % gapsMs.length]);
  return stampsMs;
}

const tap = (code, atMs, lengthMs = 2) => [
  { type: 'keydown', code, timeStamp: atMs },
  { type: 'keydown', code, timeStamp: atMs + lengthMs / 2, repeat: true },
  { type: 'keyup', code, timeStamp: atMs + lengthMs },
];

/** A player who mashes everything for `lengthMs`. */
function randomLog(seed, lengthMs) {
  const random = seededNoise(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];

  return Array.from({ length: lengthMs / 5 }, () => ({
    type: pick(['keydown', 'keyup', 'mousedown', 'mouseup', 'mousemove', 'mousemove']),
    code: pick(['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'KeyC']),
    button: pick([0, 2]),
    movementX: Math.round(random() * 60 - 30),
    movementY: Math.round(random() * 60 - 30),
    timeStamp: random() * lengthMs,
  }));
}

function hashOf(ticks, count) {
  expect(ticks.length).toBeGreaterThanOrEqual(count);
  const commands = ticks.slice(0, count).map(({ command }) => command);

  return createHash('sha256').update(JSON.stringify(commands)).digest('hex');
}

const gaps = (maxMs) =>
  fc.array(
    fc.integer({ min: 10, max: maxMs * 10 }).map((tenths) => tenths / 10),
    { minLength: 1, maxLength: 40 },
  );

test.each([20, 240])('100 taps of 2 ms at %i fps are 100 presses, each in the tick of its timestamp', (hertz) => {
  const timesMs = Array.from({ length: 100 }, (_, index) => 30 + index * 37.3);
  const events = timesMs.flatMap((atMs) => tap('Space', atMs));
  const pressed = play(events, steady(hertz, 5)).filter(({ command }) => command.pressed === Actions.jump);

  expect(pressed.length).toBe(100);
  for (const [index, { windowEndMs }] of pressed.entries()) {
    expect(windowEndMs - timesMs[index]).toBeGreaterThanOrEqual(0);
    expect(windowEndMs - timesMs[index]).toBeLessThan(1000 / 60);
  }
});

test('one input log gives one hash at 30, 59.94, 60, 75 and 144 Hz, and another log gives another', () => {
  const hashAt = (hertz, seed) => hashOf(play(randomLog(seed, 10_000), steady(hertz, 11)), 600);

  expect(new Set([30, 59.94, 60, 75, 144].map((hertz) => hashAt(hertz, 1))).size).toBe(1);
  expect(hashAt(60, 2)).not.toBe(hashAt(60, 1));
});

test('the commands do not depend on frame timing, as long as no time is dropped', () => {
  fc.assert(
    fc.property(fc.nat(), gaps(130), fc.subarray(['aim', 'crouch']), (seed, gapsMs, toggles) => {
      const hashAt = (stampsMs) => hashOf(play(randomLog(seed, 2000), stampsMs, { toggles }), 120);

      expect(hashAt(uneven(gapsMs, 2200))).toBe(hashAt(steady(60, 3)));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('no press is lost or doubled, through stalls and with several in one tick', () => {
  const pauses = fc.array(fc.oneof(fc.integer({ min: 3, max: 10 }), fc.integer({ min: 3, max: 300 })), {
    maxLength: 60,
    size: 'max',
  });

  fc.assert(
    fc.property(pauses, gaps(900), (pausesMs, gapsMs) => {
      let atMs = 0;
      const events = pausesMs.flatMap((pauseMs) => {
        atMs += pauseMs;
        return tap('Space', atMs);
      });

      const during = uneven(gapsMs, atMs);
      const after = steady(60, 2).map((stampMs) => during.at(-1) + stampMs);
      const commands = play(events, [...during, ...after]).map(({ command }) => command);

      expect(commands.filter(({ pressed }) => pressed).length).toBe(pausesMs.length);
      expect(commands.at(-1).held).toBe(0);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('a held look stick turns the same at any frame rate', () => {
  const yaws = [20, 30, 60, 144].map((hertz) => {
    const { input, state, tick } = createFakePage();
    state.pads = [createPad()];

    for (const stampMs of steady(hertz, 2)) {
      if (stampMs >= 107) state.pads = [createPad({ axes: [0, 0, -1, 0], timestamp: 107 })];
      input.poll(stampMs);
    }

    input.dispose();
    return tick(1007).yaw;
  });

  // 200 degrees a second for 0.9 s is half a turn.
  expect(yaws).toEqual([32768, 32768, 32768, 32768]);
});

test('a long pause with a flood of movement loses neither presses nor turning', () => {
  const { send, tick, setLocked } = createFakePage();
  setLocked(true);

  for (const event of tap('Space', 1)) send(event.type, event);
  for (let index = 0; index < 10_080; index++) send('mousemove', { movementX: -1, movementY: 0, timeStamp: index });

  expect(tick()).toMatchObject({ pressed: Actions.jump, yaw: 32768 });
});
