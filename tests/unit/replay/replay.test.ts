import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { defineSystem, Transform } from '../../../engine/index.ts';
import { openReplay, replayOf } from '../../../engine/replay/replay.ts';
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from '../../../engine/replay/replay-file.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { replayTest } from '../../../engine/testing/index.ts';
import { sim } from '../../fixtures/tiny-game/sim.ts';
import { walk } from '../../fixtures/tiny-game/walk.ts';

const FROZEN_FILE = new URL('../../fixtures/replay-v1.replay', import.meta.url);
const FROZEN = readFileSync(FROZEN_FILE, 'utf8');
const FROZEN_HASH = '3a672f4abdaaa063';

const decode = (text: string) => decodeReplay('run.replay', new TextEncoder().encode(text));
const altered = (fields) => JSON.stringify({ ...JSON.parse(FROZEN), ...fields });
const nudge = defineSystem('nudge', ({ world }) => world.tick === 41 && world.set(1, Transform, { scale: [2, 1, 1] }));
const otherRules = { ...sim, tick: { move: [walk, nudge] } };

async function play(definition, text, options?) {
  const { timeline, notes } = await openReplay(definition, await decode(text), options);
  timeline.playQuietly(timeline.lastTick);

  const { match, divergedAt, skipped } = timeline;
  return { ticks: match.world.tick, hash: match.hash(), divergedAt, notes: [...notes, ...skipped] };
}

describe('a replay file', () => {
  test.each([
    ['as frozen', FROZEN],
    ['with a byte-order mark and CRLF', `\uFEFF${FROZEN.replaceAll('\n', '\r\n')}`],
    ['laid out by a formatter', JSON.stringify(JSON.parse(FROZEN), null, 4)],
  ])('of version 1, %s, plays with its tuning changes, edits and switches', async (_, text) => {
    expect(await play(sim, text)).toEqual({ ticks: 200, hash: FROZEN_HASH, divergedAt: null, notes: [] });
  });

  test('can end at a tick in the past, with the changes up to it', async () => {
    const { timeline } = await openReplay(sim, await decode(FROZEN));
    timeline.playQuietly(200);

    for (const tick of [0, ...timeline.entries.map((entry) => entry.tick), 199]) {
      timeline.seek(tick);
      const expected = { ticks: tick, hash: timeline.match.hash(), divergedAt: null, notes: [] };
      expect(await play(sim, await encodeReplay(replayOf(timeline, tick)))).toEqual(expected);
    }
  });

  test('keeps every bit of every command', async () => {
    const whole = (min, max) => fc.integer({ min, max });
    const command = fc.record({
      moveX: whole(-127, 127),
      moveY: whole(-127, 127),
      yaw: whole(0, 65535),
      pitch: whole(-14563, 14563),
      held: whole(0, 2 ** 32 - 1),
      pressed: whole(0, 2 ** 32 - 1),
    });

    await fc.assert(
      fc.asyncProperty(fc.array(command, { maxLength: 40 }), async (commands) => {
        const recorder = new Timeline(await Match.create(sim));
        for (const each of commands) recorder.step((next) => Object.assign(next, each));

        const { timeline } = await openReplay(sim, await decode(await encodeReplay(replayOf(recorder))));
        for (const each of commands) {
          timeline.play();
          expect(timeline.match.command).toEqual(each);
        }
        expect([timeline.inPast, timeline.divergedAt]).toEqual([false, null]);
      }),
      { seed: 6, numRuns: 20 },
    );
  });

  test('holds ten minutes from tick 0 in about 200 kB, though no keyframe was kept', async () => {
    const timeline = new Timeline(await Match.create(sim), 0);
    while (timeline.lastTick < 36_000) timeline.step(sim.bot);
    const text = await encodeReplay(replayOf(timeline));

    expect(text.length).toBeLessThan(205_000);
    expect(await play(sim, text)).toMatchObject({ ticks: 36_000, hash: timeline.match.hash(), divergedAt: null });
  });

  test("holds a user's level, without its folder", async () => {
    const level = { name: '/home/me/mine.json', text: '{ "blocks": [] }', url: 'file:///home/me/mine.json' };
    const timeline = new Timeline(await Match.create(sim, { level }));
    timeline.step(sim.bot);
    const text = await encodeReplay(replayOf(timeline));

    expect(text).not.toContain('home');
    expect(await play(sim, text)).toMatchObject({ hash: timeline.match.hash(), divergedAt: null });
  });
});

describe('a replay plays to its end, and says where it first differs,', () => {
  test('under other rules', async () => {
    expect(await play(otherRules, FROZEN)).toMatchObject({ ticks: 200, divergedAt: 42 });
  });

  test('on another level', async () => {
    const level = { name: 'other.json', text: '{ "blocks": [[1, 1, 1]] }' };
    expect(await play(sim, FROZEN, { level })).toMatchObject({ ticks: 200, divergedAt: 0 });
  });

  test('without a mod that it switches on', async () => {
    const result = await play({ ...sim, mods: [] }, FROZEN);
    expect(result).toMatchObject({ ticks: 200, divergedAt: 101 });
    expect(result.notes[0]).toContain('A change at tick 100 was left out. Unknown mod "hover".');
  });

  test('without the scenario, the mod and the level that it began with', async () => {
    const result = await play(
      sim,
      altered({ scenario: 'moon', mods: ['gone'], level: { name: 'old.json', text: '{' } }),
    );
    expect(result.ticks).toBe(200);
    expect(result.notes.join('\n')).toMatch(/no mod "gone".*\n.*no scenario "moon".*\n.*without its level/);
  });
});

describe('a refusal', () => {
  const bomb = gzipSync(new Uint8Array(20_000_000)).toString('base64');

  test.each([
    ['an empty file', '', 'the file is empty'],
    ['a level', '{ "version": 1, "objects": [] }', 'this is not a replay'],
    ['a picture', '\x89PNG\r\n', 'this is not a replay'],
    ['UTF-16', Buffer.from(FROZEN, 'utf16le').toString(), 'this is not UTF-8 text'],
    ['a truncated file', FROZEN.slice(0, -30), 'this replay is damaged: it is cut short'],
    ['a newer file', altered({ version: 3 }), 'this replay has version 3, and this engine reads up to 2'],
    ['a bad field', altered({ seed: 'one' }), 'this replay is damaged: seed is "one"'],
    [
      'too many ticks',
      altered({ ticks: 1e9 }),
      'this replay is damaged: ticks is 1000000000, where <=864000 is needed',
    ],
    ['missing input', altered({ ticks: 201 }), 'this replay is damaged: its input does not hold 201 ticks'],
    ['altered input', FROZEN.replace(/("input": ".{40})..../, '$1AAAA'), 'this replay is damaged: its input'],
    ['input that unpacks to far more', altered({ input: bomb }), 'this replay is damaged: its input'],
    [
      'changes out of order',
      altered({ changes: JSON.parse(FROZEN).changes.toReversed() }),
      'this replay is damaged: changes.0 is out of order',
    ],
  ])('of %s names the file and the cause', async (_, text, message) => {
    await expect(decode(text)).rejects.toThrow(`run.replay: ${message}`);
  });

  test('of an oversized file gives the limit', async () => {
    await expect(decodeReplay('big', new Uint8Array(MAX_REPLAY_BYTES + 1))).rejects.toThrow(
      'the limit for a replay is',
    );
  });

  test("of another game's replay names both games", async () => {
    await expect(play(sim, altered({ game: 'Overrun' }))).rejects.toThrow(
      'replay of "Overrun", and this game is "Tiny"',
    );
  });
});

describe('replayTest', () => {
  test('makes a test of a replay', replayTest(sim, FROZEN_FILE));

  test('names a file that is not there', async () => {
    await expect(replayTest(sim, 'gone.replay')()).rejects.toThrow('gone.replay: there is no such file');
  });

  test('fails at the first tick that differs, and names the release that recorded it', async () => {
    let lastTick = 0;
    const watch = defineSystem('watch', ({ world }) => {
      lastTick = world.tick + 1;
    });

    await expect(replayTest({ ...sim, tick: { move: [walk, nudge, watch] } }, FROZEN_FILE)()).rejects.toThrow(
      'first differs from the recording at tick 42. It was recorded by engine release cf35518 or earlier',
    );
    expect(lastTick).toBe(42);
  });

  test('names the release with a fault that the recording does not have', async () => {
    const trip = defineSystem('trip', () => {
      throw new Error('Tripped.');
    });

    await expect(replayTest({ ...sim, tick: { move: [trip] } }, FROZEN_FILE)()).rejects.toThrow(
      'Tripped.\nThe recording has no such fault. It was recorded by engine release cf35518 or earlier',
    );
  });

  test('of a run that ended in a fault fails with that fault, until it is fixed', async () => {
    const trip = defineSystem('trip', ({ command }) => {
      if (command.yaw === 25) throw new Error('Tripped.');
    });
    const faulty = { ...sim, tick: { move: [walk, trip] } };
    const timeline = new Timeline(await Match.create(faulty));
    const folder = mkdtempSync(join(tmpdir(), 'retake-replay-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));

    expect(() => {
      while (timeline.lastTick < 10) timeline.step(sim.bot);
    }).toThrow('Tripped.');
    writeFileSync(join(folder, 'trip.replay'), await encodeReplay(replayOf(timeline)));

    await expect(replayTest(faulty, join(folder, 'trip.replay'))()).rejects.toThrow(
      '"trip" failed at tick 5: Tripped.',
    );
    await replayTest(sim, join(folder, 'trip.replay'))();
  });

  test('leaves the verdict to a check, if it is given one', async () => {
    const widthIs = (width) =>
      replayTest(otherRules, FROZEN_FILE, ({ world }) => expect(world.get(1, Transform).scale[0]).toBe(width));

    await widthIs(2)();
    await expect(widthIs(1)()).rejects.toThrow('expected 2 to be 1');
  });
});
