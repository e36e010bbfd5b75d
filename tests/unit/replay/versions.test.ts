// Both versions of the replay file: what each keeps when it is opened, worked on and saved again.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineComponent, defineSystem } from '../../../engine/index.ts';
import { RELEASE } from '../../../engine/replay/release.ts';
import { openReplay, replayOf } from '../../../engine/replay/replay.ts';
import { decodeReplay, encodeReplay } from '../../../engine/replay/replay-file.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { sim as pond } from '../../fixtures/replay-v2-game.ts';
import { sim as tiny } from '../../fixtures/tiny-game/sim.ts';

const frozen = (version) => readFileSync(new URL(`../../fixtures/replay-v${version}.replay`, import.meta.url), 'utf8');
const decode = (text) => decodeReplay('run.replay', new TextEncoder().encode(text));
const save = (timeline, toTick?) => encodeReplay(replayOf(timeline, toTick));
const open = async (sim, text) => (await openReplay(sim, await decode(text))).timeline;

async function play(sim, text) {
  const timeline = await open(sim, text);

  timeline.playQuietly(timeline.lastTick);
  return { hash: timeline.match.hash(), divergedAt: timeline.divergedAt, skipped: [...timeline.skipped] };
}

function withExtraEntity(sim, tick) {
  const extra = defineSystem('extra', ({ world }) => world.tick === tick - 1 && world.spawn());
  return { ...sim, tick: { ...sim.tick, resolve: [extra] } };
}

describe.each([
  { version: 1, sim: tiny, hash: '3a672f4abdaaa063', release: 'cf35518 or earlier' },
  { version: 2, sim: pond, hash: 'ca8d77e5587eae22', release: '19fe855+698e60d' },
])('the frozen file of version $version', ({ version, sim, hash, release }) => {
  const text = frozen(version);

  test('plays as it was recorded', async () => {
    expect(await play(sim, text)).toEqual({ hash, divergedAt: null, skipped: [] });
  });

  test('names its release, and the first tick that differs', async () => {
    const timeline = await open(withExtraEntity(sim, 30), text);
    timeline.seek(100);

    expect(timeline.divergedAt).toBe(30);
    expect(timeline.source.releaseNote).toBe(`It was recorded by engine release ${release}, and this is ${RELEASE}.`);
  });

  test.each([0, 90, 200])('is saved as it came after %i ticks have been played', async (tick) => {
    const timeline = await open(sim, text);
    timeline.seek(tick);

    expect(await decode(await save(timeline))).toEqual(await decode(text));
  });

  test('keeps its own checksums and the mods that the game lacks, until all of it has played otherwise', async () => {
    const changed = withExtraEntity({ ...sim, mods: [] }, 30);
    const timeline = await open(changed, text);

    timeline.seek(60);
    expect(await decode(await save(timeline))).toEqual(await decode(text));

    timeline.seek(timeline.lastTick);
    expect(JSON.parse(await save(timeline))).toMatchObject({ version: 2, release: RELEASE });
    expect(await play(changed, await save(timeline))).toMatchObject({ divergedAt: null });
  });

  test('is saved as version 2 of this release once it has been taken over', async () => {
    const timeline = await open(sim, text);
    timeline.seek(150);
    for (let count = 0; count < 20; count++) timeline.step();

    expect(JSON.parse(await save(timeline))).toMatchObject({ version: 2, release: RELEASE, ticks: 170 });
    expect(await play(sim, await save(timeline))).toMatchObject({ hash: timeline.match.hash(), divergedAt: null });
  });

  test('raises no false alarm, whatever is done with it before it is saved', async () => {
    const spawn = { kind: 'spawn', prefab: Object.keys(sim.prefabs)[0], at: [1, 1, 1] } as const;
    const actions = {
      seek: (timeline, tick) => timeline.seek(tick),
      step: (timeline) => timeline.step(),
      change: (timeline) => timeline.change(spawn),
      takeOver: (timeline) => timeline.takeOver(),
      requeue(timeline) {
        timeline.setFuture(timeline.slice(timeline.match.world.tick, timeline.lastTick));
      },
      retake(timeline, to) {
        const from = Math.floor(to / 2);
        timeline.seek(from);

        const take = new Timeline(timeline.match);
        const { log, entries } = timeline.slice(from, to);
        take.setFuture({ log, entries });
        take.seek(to);
        expect(take.divergedAt).toBe(null);

        timeline.seek(from);
        timeline.setFuture(take);
        timeline.seek(to);
        timeline.takeOver();
      },
    };
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(actions)), fc.nat(1000)), { maxLength: 5 });

    await fc.assert(
      fc.asyncProperty(steps, fc.nat(1000), async (done, end) => {
        const timeline = await open(sim, text);
        const tickAt = (thousandths) => Math.round((timeline.lastTick * thousandths) / 1000);
        for (const [action, place] of done) actions[action](timeline, tickAt(place));

        const saved = await save(timeline, tickAt(end));
        timeline.seek(tickAt(end));
        expect(timeline.divergedAt).toBe(null);
        expect(await play(sim, saved)).toEqual({ hash: timeline.match.hash(), divergedAt: null, skipped: [] });
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

describe('version 2', () => {
  const file = JSON.parse(frozen(2));
  const altered = (fields) => JSON.stringify({ ...file, ...fields });

  test('notices a tag on another entity', async () => {
    const Tag = defineComponent('versions.Tag');
    const tagging = (entities) => {
      const tag = defineSystem('tag', ({ world }) => world.tick === 4 && entities.map((id) => world.add(id, Tag)));
      return { ...pond, tick: { act: [tag] } };
    };
    const timeline = new Timeline(await Match.create(tagging([1, 5, 9])));
    while (timeline.lastTick < 10) timeline.step();

    const text = await save(timeline);
    expect(await play(tagging([1, 6, 9]), text)).toMatchObject({ divergedAt: 5 });
    expect((await open(pond, text)).source.releaseNote).toContain(`${RELEASE}, which is this one`);
  });

  test('plays with a part that this engine does not know, if it does not need that part', async () => {
    const parts = { author: 'me', input: { ...file.input, roll: '' }, needs: [] };
    expect(await play(pond, altered(parts))).toMatchObject({ divergedAt: null });
  });

  test.each([
    [
      'a part that this engine lacks',
      { needs: ['voice'], voice: [], changes: [{ tick: 1, change: { kind: 'talk' } }] },
      'this replay needs "voice", which this engine does not have. It was recorded by engine release 19fe855+698e60d',
    ],
    ['needs that are no list', { needs: 'seats' }, 'this replay is damaged: needs is "seats"'],
    ['no release', { release: undefined }, 'this replay is damaged: release is undefined'],
    ['a release that is no name', { release: 'a\nb' }, 'this replay is damaged: release is'],
    ['a missing field', { input: { ...file.input, yaw: undefined } }, 'this replay is damaged: input.yaw is'],
    ['cut checksums', { checksums: file.checksums.slice(0, -8) }, 'this replay is damaged: its input does not hold'],
    ['too few ticks', { ticks: 239 }, 'this replay is damaged: its input does not hold 239 ticks'],
  ])('is refused with %s', async (_, fields, message) => {
    await expect(decode(altered(fields))).rejects.toThrow(`run.replay: ${message}`);
  });
});
