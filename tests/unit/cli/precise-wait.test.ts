// The precise wait on simulated timers, which wake a sleeper only at their next step.

import { afterEach, expect, test, vi } from 'vitest';

const TICK_MS = 1000 / 60;
/** What reading the clock, or a turn of the event loop, takes. */
const READ_MS = 0.01;

afterEach(() => {
  vi.restoreAllMocks();
  vi.resetModules();
});

/** Waits for 200 ticks. Gives the worst lateness, the share of time asleep, and the longest that events were held up. */
async function pace(timerStepMs, blockStepMs) {
  let nowMs = 0;
  let sleptMs = 0;
  let turnMs = 0;
  let longestHeldMs = 0;

  function sleep(lengthMs, stepMs) {
    const wakeMs = lengthMs > 0 ? Math.ceil((nowMs + lengthMs) / stepMs) * stepMs : nowMs;
    sleptMs += wakeMs - nowMs;
    nowMs = wakeMs;
  }

  async function turn(lengthMs) {
    longestHeldMs = Math.max(longestHeldMs, nowMs - turnMs);
    sleep(lengthMs, timerStepMs);
    turnMs = nowMs;
  }

  vi.doMock('node:timers/promises', () => ({ setTimeout: turn, setImmediate: () => turn(0) }));
  const { waitUntil } = await import('../../../engine/cli/precise-wait.ts');
  // Not a spy, which would keep every call.
  vi.stubGlobal('performance', { now: () => (nowMs += READ_MS) });
  vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, lengthMs) => sleep(lengthMs, blockStepMs));

  await waitUntil(0);
  const startMs = nowMs;
  let lateMs = 0;
  sleptMs = longestHeldMs = 0;
  turnMs = nowMs;

  for (let tick = 1; tick <= 200; tick++) {
    await waitUntil(startMs + tick * TICK_MS);
    lateMs = Math.max(lateMs, nowMs - startMs - tick * TICK_MS);
  }
  vi.unstubAllGlobals();
  return { lateMs, asleepShare: sleptMs / (nowMs - startMs), longestHeldMs };
}

test.each([
  ['Linux', 1, 0.05],
  ['Windows', 15.625, 15.625],
  ['a system with only its timers coarse', 15.625, 0.05],
  ['a system with 4 ms steps', 4, 4],
])('on %s ticks are on time, and events are held up for at most 3 ms', async (_, timerStepMs, blockStepMs) => {
  const { lateMs, longestHeldMs } = await pace(timerStepMs, blockStepMs);

  expect(lateMs).toBeLessThan(0.1);
  expect(longestHeldMs).toBeLessThan(3.1);
});

test('with fine timers it sleeps for nearly all of the time', async () => {
  expect((await pace(1, 0.05)).asleepShare).toBeGreaterThan(0.95);
});
