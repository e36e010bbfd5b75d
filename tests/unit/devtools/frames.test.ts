// Whole frames from the span log: the history, the spike trap, the trace and the re-run of a tick.

import { expect, test } from 'vitest';
import { chromeTrace } from '../../../engine/devtools/profile/chrome-trace.ts';
import { measureResolutionMs } from '../../../engine/devtools/profile/clock-resolution.ts';
import { FrameHistory, KEPT_FRAMES, slowestTick } from '../../../engine/devtools/profile/frame-history.ts';
import { rerunTick, runUpStart } from '../../../engine/devtools/profile/rerun.ts';
import { sliceFrame } from '../../../engine/devtools/profile/slices.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { profiledMatch } from '../../support/profiled-match.ts';

const SPIKE_TICK = 21;

const systems = {
  think(spend, { span }) {
    span('paths', () => span('search', () => spend(0.013)));
    span('sight', () => spend(0.007));
  },
  walk: (spend, { world }) => spend(world.tick === SPIKE_TICK ? 30.03 : 0.03),
};

test('the history freezes on the first frame over the limit, which names its slowest tick', async () => {
  const { log, frame } = await profiledMatch(systems);
  const history = Object.assign(new FrameHistory(), { spikeMs: 25 });

  for (let count = 0; count < 10; count++) frame(2);
  expect(history.read(log)).toBeUndefined();

  for (let count = 0; count < 5; count++) frame(3);
  const spike = history.read(log);
  expect(slowestTick(spike)).toBe(SPIKE_TICK);
  expect(history.frames.at(-1)).toBe(spike);
  expect(history.frames).toHaveLength(11);

  frame(1, 100);
  expect(history.read(log)).toBeUndefined();
  history.frozen = false;
  frame(1, 90);
  expect(history.read(log).intervalMs).toBe(90);
});

test('redraws of a paused game are left out, and the history stays bounded when the log has wrapped', async () => {
  const { log, frame, frames } = await profiledMatch(systems, { capacity: 2048 });
  const history = new FrameHistory();

  frames(1000);
  frame(0, 0);
  history.read(log);

  expect(history.frames.map(slowestTick)).toEqual(
    Array.from({ length: KEPT_FRAMES }, (_, index) => 1000 - KEPT_FRAMES + index),
  );
});

test('a frame is laid out as ticks, systems and sections, in order', async () => {
  const { log, frame, profiler } = await profiledMatch(systems);
  const history = new FrameHistory();
  profiler.timesSections = true;
  frame(2);
  history.read(log);

  const outline = ({ name, inner }) => (inner.length > 0 ? `${name}(${inner.map(outline).join(' ')})` : name);
  const tick = 'think(paths(search) sight) walk';
  expect(outline(sliceFrame(history.frames[0]))).toBe(`frame(tick 0(${tick}) tick 1(${tick}) frame systems(render))`);
});

test.each([0.005, 0.1])(
  'under a %d ms clock the trace holds complete events that nest, in microseconds',
  async (stepMs) => {
    const { log, frames, profiler } = await profiledMatch(systems, { stepMs });
    const history = new FrameHistory();
    profiler.timesSections = true;
    frames(50);
    history.read(log);

    const { traceEvents } = JSON.parse(chromeTrace(history.frames, 'Test "game"'));
    const slices = traceEvents.filter(({ ph }) => ph === 'X');
    expect(traceEvents[0]).toEqual({ ph: 'M', pid: 1, tid: 1, name: 'process_name', args: { name: 'Test "game"' } });
    expect(slices).toHaveLength(50 * 9);
    expect(slices.find(({ name, dur }) => name === 'walk' && dur > 1000).dur / 30_030).toBeCloseTo(1, 2);

    // Perfetto drops a slice that starts inside another and ends outside it.
    let openEnds: number[] = [];
    let lastStart = 0;
    for (const { ts, dur, pid, tid } of slices) {
      openEnds = openEnds.filter((end) => end > ts);
      expect([ts, dur, pid, tid].every(Number.isInteger)).toBe(true);
      expect(ts).toBeGreaterThanOrEqual(lastStart);
      expect(ts + dur).toBeLessThanOrEqual(Math.min(...openEnds));
      openEnds.push(ts + dur);
      lastStart = ts;
    }
  },
);

test('re-running a tick repeats its spike, resolves costs below the clock, and leaves the recording alone', async () => {
  const { match, nowMs, profiler } = await profiledMatch(
    { think: systems.think, walk: (spend, { world }) => spend(world.tick === SPIKE_TICK ? 1.234 : 0.03) },
    { stepMs: 0.1, readingMs: 0.0001 },
  );
  const timeline = new Timeline(match);
  while (match.world.tick < 40) timeline.step();

  timeline.seek(runUpStart(timeline, SPIKE_TICK));
  const { runs, costs } = rerunTick(timeline, SPIKE_TICK, nowMs);
  expect(runs).toBe(500);
  expect(Math.abs(costs[0].meanMs / 0.02 - 1)).toBeLessThan(0.2);
  expect(costs[1].meanMs).toBeCloseTo(1.234, 1);
  expect([match.world.tick, timeline.lastTick, profiler.cost('walk').calls]).toEqual([SPIKE_TICK, 40, 40]);
});

test.each([
  ['one tick of 300 ms', (tick) => (tick === SPIKE_TICK ? 299 : 0.1), 5],
  ['ticks that all take 100 ms', () => 100, 3],
  ['a tick of 2 s', (tick) => (tick === SPIKE_TICK ? 2000 : 0.1), 1],
])('a re-run of %s ends within 1.5 s, or after one run', async (_, costMs, runs) => {
  const { match, nowMs } = await profiledMatch({ slow: (spend, { world }) => spend(costMs(world.tick)) });
  const timeline = new Timeline(match);
  while (match.world.tick < 40) timeline.step();
  timeline.seek(runUpStart(timeline, SPIKE_TICK));

  const startMs = nowMs();
  expect(rerunTick(timeline, SPIKE_TICK, nowMs).runs).toBe(runs);
  expect(nowMs() - startMs).toBeLessThan(Math.max(1500, costMs(SPIKE_TICK) + 1));
});

test.each([0.005, 0.1, 1])('a clock that steps by %d ms is found out', async (stepMs) => {
  const { nowMs } = await profiledMatch({}, { stepMs, readingMs: 0.0001 });
  expect(measureResolutionMs(nowMs)).toBeCloseTo(stepMs, 6);
});
