import { expect, test } from 'vitest';
import { waitUntil } from '../../../engine/cli/precise-wait.ts';
import { runRealtime } from '../../../engine/cli/realtime.ts';

/** The times of `count` steps on a fake clock that always wakes 1 ms late. `costOf(step)` is each step's work. */
async function stepTimes(count, costOf) {
  const timesMs = [];
  let nowMs = 0;

  const waiter = {
    now: () => nowMs,
    async waitUntil(deadlineMs) {
      nowMs = Math.max(nowMs, deadlineMs + 1);
    },
  };

  await runRealtime(() => {
    timesMs.push(nowMs);
    nowMs += costOf(timesMs.length);
    return timesMs.length < count;
  }, waiter);

  return timesMs;
}

test('late wake-ups, work and a short lag do not add up to drift', async () => {
  const timesMs = await stepTimes(600, (step) => (step === 100 ? 200 : 5));

  expect(timesMs).toHaveLength(600);
  expect(timesMs.at(-1)).toBeCloseTo(10_001);
});

test('after a stall the pace resumes, with no race to catch up', async () => {
  const timesMs = await stepTimes(62, (step) => (step === 1 ? 300_000 : 0));

  expect(timesMs[61] - timesMs[1]).toBeCloseTo(1001);
});

test('an error in a step ends the run', async () => {
  await expect(
    runRealtime(() => {
      throw new Error('planted');
    }),
  ).rejects.toThrow('planted');
});

test.each([-5, 0.2, 1.5, 3.3, 12])('a wait of %s ms never ends early, and lets other events run', async (lengthMs) => {
  const deadlineMs = performance.now() + lengthMs;
  let otherEventRan = false;
  setImmediate(() => {
    otherEventRan = true;
  });

  await waitUntil(deadlineMs);

  expect(performance.now()).toBeGreaterThanOrEqual(deadlineMs);
  expect(otherEventRan).toBe(true);
});

test('other events run even when the thread is held up past the timer', async () => {
  await waitUntil(0);
  // Timers come next after this part of the event loop, before input and output.
  await new Promise((resume) => setImmediate(resume));
  let otherEventRan = false;
  setImmediate(() => {
    otherEventRan = true;
  });

  const waiting = waitUntil(performance.now() + 3.9);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  await waiting;

  expect(otherEventRan).toBe(true);
});
