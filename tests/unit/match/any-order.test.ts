import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cueReplay, replayOf } from '../../../engine/replay/replay.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { bot, climbing, controlledMatch, failingAt, movingLeft, speed } from './controlled-match.ts';

const tickAt = ({ timeline }, share) => Math.round(timeline.lastTick * share);

/** All that a user can do, each given a number from 0 to 1. */
const OPERATIONS = {
  tick: ({ step }, share) => step(Math.ceil(share * 80), bot),
  move: ({ step }) => step(1, movingLeft),
  pause: ({ controller }) => controller.pause(),
  resume: ({ controller }) => controller.resume(),
  beginStepping: ({ controller }) => controller.beginStepping(),
  seek: ({ controller }, share) => controller.seek(tickAt(controller, share)),
  cancelSeek: ({ controller }) => controller.seeking?.stop(),
  wait: ({ timers }) => timers.runAll(),
  takeOver: ({ controller }) => controller.takeOver(),
  tune: ({ controller }, share) => controller.change(speed(Math.round(share * 10))),
  switchMod: ({ controller }, share) => controller.change({ kind: 'mods', names: share < 0.5 ? ['hover'] : [] }),
  swap: ({ controller }, share) => controller.swap(share < 0.5 ? climbing : { ...sim }),
  breakCode: ({ controller }, share) => controller.swap(failingAt(tickAt(controller, share * 2))),
  stopRetake: ({ controller }) => void controller.stopRetake(),

  longSeek({ controller, timers }, share) {
    timers.stepMs = 30;
    controller.seek(tickAt(controller, share));
    timers.stepMs = 0;
  },

  async startRetake({ controller }, share) {
    const [from, to] = [tickAt(controller, share / 2), tickAt(controller, share)];
    if (from < to) await controller.startRetake(from, to);
  },

  async openOwnReplay({ controller }) {
    const replay = replayOf(controller.timeline);

    controller.load(await Match.create(controller.timeline.today));
    controller.playReplay((timeline) => cueReplay(timeline, replay));
  },
};

const sequences = fc.array(fc.tuple(fc.constantFrom(...Object.keys(OPERATIONS)), fc.nat(100)), {
  minLength: 10,
  maxLength: 40,
});

/** What a listener can know from the announcements alone. */
function follow(controller) {
  const known = { mode: 'live', paused: true, fault: undefined, tick: 0, mods: [] };
  const readTick = () => Object.assign(known, { tick: controller.match.world.tick });
  const readMods = () => Object.assign(known, { mods: controller.rules.mods });

  controller.on('mode', (mode) => Object.assign(known, { mode }));
  controller.on('pause', () => Object.assign(known, { paused: true }));
  controller.on('resume', () => Object.assign(known, { paused: false }));
  controller.on('fault', (fault) => Object.assign(known, { fault }));
  for (const name of ['match', 'jump']) controller.on(name, readTick);
  for (const name of ['match', 'rules']) controller.on(name, readMods);
  return known;
}

async function play(sequence, afterEach = () => {}) {
  const game = await controlledMatch();
  const { controller } = game;
  const known = follow(controller);

  function step(count, source) {
    for (let done = 0; done < count; done++) {
      controller.tick(source);
      // One tick forward is the only move that needs no announcement.
      if (controller.match.world.tick === known.tick + 1) known.tick++;
    }
  }

  step(30, bot);
  for (const [name, percent] of sequence) {
    await OPERATIONS[name]({ ...game, step }, percent / 100);
    afterEach(controller, known);
  }
  return controller;
}

test('whatever is done in whatever order, the mode fits the recording and a listener knows the whole state', async () => {
  const modesSeen = new Set();

  function check(controller, known) {
    const { mode, paused, fault, timeline, match, seeking } = controller;

    modesSeen.add(mode);
    expect(known).toMatchObject({ mode, paused, fault, tick: match.world.tick });
    if (fault || seeking) expect(paused).toBe(true);
    if (!seeking) expect(known.mods).toEqual(controller.rules.mods);
    if (mode !== 'retake') expect(timeline.inPast).toBe(mode !== 'live');
    if (mode === 'live') expect(match.definition).toBe(timeline.today);
  }

  await fc.assert(
    fc.asyncProperty(sequences, async (sequence) => void (await play(sequence, check))),
    { seed: 12, numRuns: 300 },
  );
  expect([...modesSeen].sort()).toEqual(['live', 'playback', 'replay', 'retake']);
});

test('whatever is done in whatever order, the recording leads from its start to the state on show', async () => {
  const property = fc.asyncProperty(sequences, async (sequence) => {
    const controller = await play(sequence);
    const { match, timeline } = controller;

    controller.takeOver();
    const hash = match.hash();
    timeline.seek(timeline.firstTick);
    timeline.playQuietly(timeline.lastTick);
    expect(match.hash()).toBe(hash);
  });

  await fc.assert(property, { seed: 12, numRuns: 300 });
});
