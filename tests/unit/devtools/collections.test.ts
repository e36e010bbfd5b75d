// Garbage collections on the frame graph, with real collections at chosen moments.

import { setTimeout as nextTask } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { chromeTrace } from '../../../engine/devtools/profile/chrome-trace.ts';
import { CollectionWatch } from '../../../engine/devtools/profile/collection-watch.ts';
import { FrameHistory } from '../../../engine/devtools/profile/frame-history.ts';
import { profiledMatch } from '../../support/profiled-match.ts';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');
/** With earlier tests' registries collected, Node 20 does not call the newest one back. */
const keptWatches = [];

/** `walk` takes 1 ms, and at `collectingTick` 3 ms more for a collection. */
async function watchedMatch(collectingTick = -1) {
  const { log, frame } = await profiledMatch({
    think: (spend) => spend(2),
    walk(spend, { world }) {
      if (world.tick === collectingTick) collect();
      spend(world.tick === collectingTick ? 4 : 1);
    },
  });
  const history = new FrameHistory();
  // After this, no collection of V8's own is due for the length of a test.
  collect();
  const watch = new CollectionWatch();
  log.probe = watch;
  keptWatches.push(watch);

  async function play({ ticks = 1, intervalMs = 16, before = () => {} } = {}) {
    await nextTask();
    before();
    frame(ticks, intervalMs);
    history.read(log);
    watch.renew();
    return history.frames.at(-1).collection;
  }

  for (let count = 0; count < 5; count++) await play();
  return { history, play };
}

test('a collection is put down to its system, with the time by which that ran over', async () => {
  const { history, play } = await watchedMatch(7);

  expect(await play()).toBeUndefined();
  expect(await play({ ticks: 2 })).toMatchObject({ span: { name: 'walk', tick: 7 }, pauseMs: expect.closeTo(3) });
  expect(await play()).toBeUndefined();

  const marks = JSON.parse(chromeTrace(history.frames, 'Game')).traceEvents.filter(({ ph }) => ph === 'i');
  expect(marks).toMatchObject([{ name: 'garbage collection', args: { system: 'walk' } }]);
});

test('one between frames has no system and no length, and one in a paused game is left out', async () => {
  const { play } = await watchedMatch();

  expect(await play({ before: collect })).toEqual({});
  expect(await play({ before: collect, intervalMs: 0 })).toBeUndefined();
});

test('one that spares the newest objects, as a full collection does, is marked once and soon after', async () => {
  const { play } = await watchedMatch();

  // This is still the task that made them.
  collect();
  const marks = [await play(), await play(), await play(), await play()];
  expect(marks.filter(Boolean)).toEqual([{}]);
});

test('one late in a frame of very many ticks is still counted, and blames no system', async () => {
  const { play } = await watchedMatch(40);

  expect(await play({ ticks: 40 })).toEqual({});
});
