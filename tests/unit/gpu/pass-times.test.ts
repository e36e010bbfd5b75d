// GPU times stay believable when the driver's samples are not.

import { expect, test } from 'vitest';
import { PassTimes } from '../../../engine/gpu/pass-times.ts';
import { Timer } from '../../../engine/gpu/webgl2/timer.ts';

function summarise(...samples) {
  const times = new PassTimes();
  for (const sample of samples) times.add(...sample);
  times.finish(7, true);
  return times.latest;
}

test('overlapping passes are not summed, and idle gaps are left out', () => {
  expect(summarise(['scene', 2, 6], ['shadow', 0, 4], ['inside', 3, 4], ['post', 10, 11]).totalMs).toBe(7);
});

test('passes that share a label are reported together', () => {
  expect(summarise(['bloom', 0, 1], ['scene', 1, 4], ['bloom', 4, 6])).toEqual({
    frame: 7,
    totalMs: 6,
    passes: [
      { label: 'bloom', ms: 3 },
      { label: 'scene', ms: 3 },
    ],
  });
});

test('a frame that is timed only at its ends counts all between them, and lists no passes', () => {
  const times = new PassTimes();
  times.add('shadow', 1, 2);
  times.add('upscale', 9, 10);
  times.finish(7, false);

  expect(times.latest).toEqual({ frame: 7, totalMs: 9, passes: [] });
});

test('negative, NaN and absurd samples are dropped, and a frame of nothing else gives no time', () => {
  const bad = [
    ['negative', 5, 4],
    ['nan', 0, Number.NaN],
    ['wrapped', 0, 2 ** 64 / 1e6],
  ];

  expect(summarise(...bad, ['good', 0, 2])).toMatchObject({ totalMs: 2, passes: [{ label: 'good', ms: 2 }] });
  expect(summarise(...bad)).toBeNull();
});

test("WebGL2 frames in flight when the GPU's clock jumps are dropped", () => {
  const driver = { available: false, disjoint: false, nanoseconds: 0 };
  const gl = {
    QUERY_RESULT_AVAILABLE: 1,
    QUERY_RESULT: 2,
    isContextLost: () => false,
    createQuery: () => ({}),
    beginQuery: (_, query) => Object.assign(query, { nanoseconds: driver.nanoseconds }),
    endQuery: () => {},
    getQueryParameter: (query, name) => (name === 1 ? driver.available : query.nanoseconds),
    getParameter() {
      const { disjoint } = driver;
      driver.disjoint = false;
      return disjoint;
    },
  };
  const timer = new Timer(gl, {});
  const frame = (number, ms) => {
    driver.nanoseconds = ms * 1e6;
    timer.beginFrame(number, 'passes');
    timer.beginPass('scene');
    timer.endPass();
  };

  for (let number = 0; number < 10; number++) frame(number, 900);
  Object.assign(driver, { available: true, disjoint: true });
  frame(10, 3);
  expect(timer.times.latest).toBeNull();

  frame(11, 5);
  expect(timer.times.latest).toMatchObject({ frame: 10, totalMs: 3 });
});
