// The faults of pacing that other engines have shipped, each as the right result on a fake display.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLoop } from '../../../../engine/client/loop/loop.ts';
import { FakeDisplay, seededNoise } from '../../../support/fake-display.ts';

const TICK_MS = 1000 / 60;

/** `drawn` is the position in ticks of something that moves at a constant speed. */
function launch(startMs = 0) {
  const display = new FakeDisplay();
  const log = { ticks: 0, tickCostMs: 0, drawn: [], alphas: [], batches: [], windows: [], early: 0 };
  let stampMs = 0;

  const loop = createLoop(display, {
    beginFrame(ms) {
      stampMs = Math.max(stampMs, ms);
    },
    tick(windowEndMs) {
      log.ticks += 1;
      log.windows.push(windowEndMs);
      if (windowEndMs > stampMs) log.early += 1;
      display.nowMs += log.tickCostMs;
    },
    render(alpha) {
      log.alphas.push(alpha);
      log.drawn.push(log.ticks - 1 + alpha);
    },
    endFrame: (frame) => log.batches.push(frame.ticks),
  });

  display.nowMs = startMs;
  loop.resume();
  return { display, loop, log };
}

const steps = (values) => values.slice(1).map((value, index) => value - values[index]);
const spread = (values) => Math.max(...values) - Math.min(...values);

function jitter(seed, amplitudeMs = 0.3) {
  const random = seededNoise(seed);
  return () => (random() * 2 - 1) * amplitudeMs;
}

test.each([null, 30, 60])('200 launches at random clock phases count the same ticks and frames (cap %s)', (cap) => {
  const random = seededNoise(1);
  const logs = Array.from({ length: 200 }, (_, seed) => {
    const { display, loop, log } = launch(random() * 1e7);
    loop.frameCap = cap;
    display.run(60, 5, jitter(seed));
    return log;
  });

  for (const log of logs) {
    expect(Math.abs(log.ticks - 300)).toBeLessThanOrEqual(1);
    expect(Math.abs(log.drawn.length - 5 * (cap ?? 60))).toBeLessThanOrEqual(1);
  }
});

test.each([1, 2, 3])('a noisy 59.94 Hz display gives 7,200 ticks in 120 s and steady motion (seed %i)', (seed) => {
  const { display, log } = launch();
  display.run(59.94, 120, jitter(seed));

  // The beat cannot be told from the noise until some frames have been seen.
  const speeds = steps(log.drawn.slice(30)).map((step) => step / (60 / 59.94));

  expect(Math.abs(log.ticks - 7200)).toBeLessThanOrEqual(1);
  expect(Math.min(...speeds)).toBeGreaterThan(0.99);
  expect(Math.max(...speeds)).toBeLessThan(1.01);
});

test('a noisy 60 Hz display runs exactly one tick in every frame', () => {
  const { display, log } = launch();
  display.run(60, 20, jitter(4));

  expect(new Set(log.batches)).toEqual(new Set([1]));
});

test.each([75, 144, 240])('at %i Hz no drawn position repeats, and every step is the same', (hertz) => {
  const { display, log } = launch();
  display.run(hertz, 10);

  expect(log.drawn.length).toBe(hertz * 10);
  expect(Math.min(...steps(log.drawn))).toBeCloseTo(60 / hertz, 6);
  expect(spread(steps(log.drawn))).toBeLessThan(1e-6);
});

const capsAndDisplays = [30, 60, 120].flatMap((cap) =>
  [30, 59.94, 60, 75, 120, 144, 165, 240].filter((hertz) => hertz > cap - 0.5).map((hertz) => [cap, hertz]),
);

test.each(capsAndDisplays)('a cap of %i holds within 0.5 fps at %s Hz, and leaves the ticks alone', (cap, hertz) => {
  const { display, loop, log } = launch();
  loop.frameCap = cap;
  display.run(hertz, 20, jitter(5));

  expect(Math.abs(log.drawn.length / 20 - cap)).toBeLessThan(0.5);
  expect(Math.abs(log.ticks - 1200)).toBeLessThanOrEqual(1);
});

test.each([59.94, 60.05])('a cap of 30 at %s Hz draws every second frame, never a first or third', (hertz) => {
  const { display, loop, log } = launch();
  loop.frameCap = 30;
  display.run(hertz, 60, jitter(6));

  expect(Math.abs(log.drawn.length - hertz * 30)).toBeLessThan(2);
  expect(spread(steps(log.drawn))).toBeLessThan(0.1);
});

test.each([true, false])('after a 300 s gap the next second runs 60 ticks (page hidden: %s)', (hidden) => {
  const { display, loop, log } = launch();
  display.run(60, 1);

  if (hidden) display.setHidden(true);
  display.nowMs += 300_000;
  if (hidden) display.setHidden(false);

  const before = log.ticks;
  display.run(60, 1);

  expect(Math.abs(log.ticks - before - 60)).toBeLessThanOrEqual(1);
  expect(Math.max(...log.batches)).toBe(1);
  expect(loop.meters.droppedMs).toBeCloseTo(hidden ? 0 : 300_000, -2);
});

test('a short lag is caught up in limited batches, with nothing dropped', () => {
  const { display, loop, log } = launch();
  display.run(60, 1);
  display.nowMs += 200;
  display.run(60, 1);

  expect(log.batches.slice(60, 63)).toEqual([8, 6, 1]);
  expect(log.ticks).toBe(132);
  expect(loop.meters.droppedMs).toBe(0);
});

test('25 ms ticks do not spiral: frames still draw, dropped time is counted, and recovery takes two frames', () => {
  const { display, loop, log } = launch();
  log.tickCostMs = 25;
  display.run(60, 10);
  const slowFrames = log.batches.length;

  log.tickCostMs = 0;
  display.run(60, 1);

  expect(Math.max(...log.batches.slice(0, slowFrames))).toBe(2);
  expect(slowFrames).toBeGreaterThanOrEqual(150);
  expect(new Set(log.batches.slice(slowFrames + 2))).toEqual(new Set([1]));
  expect(loop.meters.droppedMs).toBeGreaterThan(3000);
  expect(Math.abs(log.ticks * TICK_MS + loop.meters.droppedMs - display.nowMs)).toBeLessThan(2 * TICK_MS);
});

test.each([1, 16.67, 100].flatMap((grain) => [60, 144].map((hertz) => [grain, hertz])))(
  'a clock rounded to %s ms at %i Hz keeps alpha in range and 60 ticks a second',
  (grainMs, hertz) => {
    const { display, loop, log } = launch(3.7);
    display.read = (ms) => Math.floor(ms / grainMs) * grainMs;
    display.run(hertz, 30, jitter(7));

    expect(log.alphas.every((alpha) => alpha >= 0 && alpha <= 1)).toBe(true);
    expect(Math.abs(log.ticks / 30 - 60)).toBeLessThan(0.25);
    expect(Object.values(loop.meters).every(Number.isFinite)).toBe(true);
  },
);

test('whatever the stamps, repeated or backwards, the picture only moves forwards and no tick runs early', () => {
  const gaps = fc.array(
    fc.oneof(
      fc.constantFrom(0, -5, 4.17, 16.67),
      fc.integer({ min: -100, max: 400 }).map((tenths) => tenths / 10),
      fc.integer({ min: 0, max: 2000 }),
    ),
    { minLength: 1, maxLength: 200, size: 'max' },
  );

  fc.assert(
    fc.property(gaps, fc.constantFrom(0.1, 1, 8), (gapsMs, speed) => {
      const { display, loop, log } = launch(5000);
      loop.speed = speed;
      for (const gapMs of gapsMs) display.frame(display.nowMs + gapMs);

      expect(log.alphas.every((alpha) => alpha >= 0 && alpha <= 1)).toBe(true);
      expect(steps(log.drawn).every((step) => step > -1e-6)).toBe(true);
      expect(steps(log.windows).every((step) => step > 0)).toBe(true);
      expect(Math.max(...log.batches)).toBeLessThanOrEqual(Math.ceil(8 * speed));
      expect(log.early).toBe(0);
    }),
    { seed: 1 },
  );
});
