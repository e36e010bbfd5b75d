import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAutoQuality } from '../../../../engine/client/quality/auto-quality.ts';
import { type Browser, gpuCost, simulate } from '../../../support/simulated-gpu.ts';

const FRAME_MS = 1000 / 60;
const BEST = 'high 1';

const BROWSERS: Browser[] = [true, false].flatMap((timers) => [
  { timers, vsync: 'strict' },
  { timers, vsync: 'queued' },
]);

const between = (frames, from, to = Infinity) => frames.filter(({ second }) => second >= from && second < to);
const levels = (frames) => [...new Set(frames.map(({ level }) => level))];
const fps = (frames) => (1000 * frames.length) / frames.reduce((sum, { intervalMs }) => sum + intervalMs, 0);

/** How often the level is left, and the share of frames drawn away from it. */
function departures(frames) {
  const [{ level: home }] = frames;
  const count = frames.filter(({ level }, index) => level !== home && frames[index - 1].level === home).length;

  return { count, share: frames.filter(({ level }) => level !== home).length / frames.length };
}

describe.each(BROWSERS)('with timers $timers and $vsync vsync', (browser) => {
  test.each([60, 75, 144])('a fast GPU at %i Hz is left at the best level, hitches or not', (hertz) => {
    let frame = 0;
    const frames = simulate(() => ({ gpuMs: 6, hertz, hitchMs: ++frame % 100 ? 0 : 400 }), browser, 60);

    expect(levels(frames)).toEqual([BEST]);
  });

  test.each([2, 4])('a GPU too slow by %i× settles within 3 s, at 60 fps, and wastes little', (factor) => {
    for (let seed = 0; seed < 20; seed++) {
      const settled = between(
        simulate(() => ({ gpuMs: factor * FRAME_MS }), { ...browser, seed }, 10),
        3,
      );

      expect(levels(settled)).toHaveLength(1);
      expect(fps(settled)).toBeGreaterThan(browser.vsync === 'strict' ? 59.5 : 57);
      expect(gpuCost(factor * FRAME_MS, settled[0])).toBeGreaterThan(0.7 * FRAME_MS);
    }
  });

  test.each([2, 4])('a GPU too slow by %i× does not oscillate in five minutes', (factor) => {
    const { count, share } = departures(
      between(
        simulate(() => ({ gpuMs: factor * FRAME_MS }), browser, 303),
        3,
      ),
    );

    // Only a brief try now and then can show that there is room to climb.
    expect(count).toBeLessThanOrEqual(7);
    expect(share).toBeLessThan(0.02);
  });

  test('a little too slow costs render scale and keeps the tier', () => {
    const frames = simulate(() => ({ gpuMs: 21 }), browser, 10);

    expect([0.8, 0.9]).toContain(frames.at(-1).renderScale);
    expect(frames.every(({ tier }) => tier === 'high')).toBe(true);
  });

  test('the steady state does not depend on the first second', () => {
    const firstSecond = fc.record({ gpuMs: fc.integer({ min: 1, max: 300 }), cpuMs: fc.integer({ min: 1, max: 100 }) });

    // Without noise, which alone could tip a level that is on the edge either way.
    fc.assert(
      fc.property(firstSecond, fc.constantFrom(8, 22, 42, 75), (launch, gpuMs) => {
        const steadyLevels = (first) =>
          levels(
            between(
              simulate((second) => (second < 1 ? first : { gpuMs }), { ...browser, noise: 0 }, 8),
              3.5,
            ),
          );

        expect(steadyLevels(launch)).toEqual(steadyLevels({ gpuMs }));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('a GPU that is slow only at launch never leaves the best level', () => {
    expect(levels(simulate((second) => ({ gpuMs: second < 1 ? 50 : 8 }), browser, 10))).toEqual([BEST]);
  });

  test('a launch that stays slow at every level for six seconds does not fix the game at 20 fps', () => {
    const frames = simulate((second) => ({ gpuMs: 22, hitchMs: second < 6 ? 25 : 0 }), browser, 40);

    expect(fps(between(frames, 30))).toBeGreaterThan(58);
  });

  test('a 30 Hz display keeps the best level', () => {
    const settled = between(
      simulate(() => ({ gpuMs: 10, hertz: 30 }), browser, 303),
      3,
    );

    expect(settled[0].level).toBe(BEST);
    expect(departures(settled).count).toBeLessThanOrEqual(browser.timers ? 0 : 3);
    expect(departures(settled).share).toBeLessThan(0.005);
  });

  test('a battery saver allows a better level, and 60 fps returns when it ends', () => {
    const frames = simulate((second) => ({ gpuMs: 22, hertz: second < 10 ? 30 : 60 }), browser, 40);

    expect(levels(between(frames, 3, 6))).toEqual([BEST]);
    expect(fps(between(frames, 27))).toBeGreaterThan(58);
  });

  test('a frame cap of 30 is not mistaken for slowness', () => {
    expect(levels(simulate(() => ({ gpuMs: 25, frameCap: 30 }), browser, 60))).toEqual([BEST]);
  });

  test.each([18, 28, 45])('a game that needs %i ms of CPU keeps its resolution', (cpuMs) => {
    expect(levels(simulate(() => ({ gpuMs: 10, cpuMs }), browser, 60))).toEqual([BEST]);
  });

  test.each([10, 100])('a heavy scene is met within 3 s, and after %i s of it the level climbs back', (length) => {
    const end = 10 + length;
    const frames = simulate((second) => ({ gpuMs: second > 10 && second < end ? 75 : 8 }), browser, end + 50);

    expect(fps(between(frames, 13, 19))).toBeGreaterThan(59.5);
    expect(levels(between(frames, end + (browser.timers ? 3 : 35)))).toEqual([BEST]);
  });

  describe.each([
    { busyShare: 0.85, lagMs: 30 },
    { busyShare: 0.85, lagMs: 150 },
    { busyShare: 0.8, lagMs: 400 },
    { busyShare: 0.92, lagMs: 100 },
  ])('a GPU that slows its clock to stay $busyShare busy, within $lagMs ms,', (governor) => {
    test.each([5, 100])('is back at the best level soon after a load of %i s', (length) => {
      const end = 10 + length;

      for (const gpuMs of [8, 11, 13]) {
        const machineAt = (second) => ({ gpuMs: second > 10 && second < end ? 75 : gpuMs, governor });
        const frames = simulate(machineAt, { ...browser, seed: gpuMs }, end + 80);

        expect(between(frames, end - 1)[0].tier).toBe('low');
        expect(levels(between(frames, end + 40)), `${gpuMs} ms`).toEqual([BEST]);
      }
    });

    test.each([2, 4])('and is too slow by %i× holds 60 fps, and wastes little', (factor) => {
      const frames = simulate(() => ({ gpuMs: factor * FRAME_MS, governor }), browser, 120);
      const settled = between(frames, 30);
      const workMs = settled.map((frame) => gpuCost(factor * FRAME_MS, frame));

      expect(fps(settled)).toBeGreaterThan(57);
      expect(Math.min(...workMs)).toBeGreaterThan(0.7 * FRAME_MS);
    });
  });

  test('a hopeless GPU gets the lowest tier', () => {
    expect(
      levels(
        between(
          simulate(() => ({ gpuMs: 300 }), browser, 10),
          5,
        ),
      ),
    ).toEqual(['low 0.5']);
  });

  test('any GPU that some level suits is held near 60 fps, and rarely disturbed', () => {
    for (let gpuMs = 10; gpuMs <= 110; gpuMs += 1) {
      const settled = between(
        simulate(() => ({ gpuMs }), { ...browser, seed: gpuMs }, 124),
        4,
      );
      const changes = settled.filter(({ level }, index) => index > 0 && level !== settled[index - 1].level);

      expect(fps(settled), `${gpuMs} ms`).toBeGreaterThan(55);
      expect(changes.length, `${gpuMs} ms`).toBeLessThanOrEqual(browser.timers ? 16 : 26);
    }
  });
});

test('sample reports each change, and ignores frames with no interval', () => {
  const quality = createAutoQuality();
  const describeLevel = () => `${quality.tier} ${quality.renderScale}`;

  for (let frame = 0; frame < 500; frame++) expect(quality.sample(0, 1, 90, null)).toBe(false);

  for (let frame = 0; frame < 100; frame++) {
    const before = describeLevel();
    const costMs = gpuCost(60, quality);

    expect(quality.sample(Math.max(costMs, FRAME_MS), 1, costMs, null)).toBe(describeLevel() !== before);
  }
  expect(quality.tier).toBe('low');
});

test.each([22, 42, 75])('a timer that answers late leads a GPU of %i ms to the same level', (gpuMs) => {
  const settled = (timerLag) =>
    levels(
      between(
        simulate(() => ({ gpuMs }), { timers: true, vsync: 'strict', noise: 0, timerLag }, 8),
        5,
      ),
    );

  expect(settled(6)).toEqual(settled(1));
});
