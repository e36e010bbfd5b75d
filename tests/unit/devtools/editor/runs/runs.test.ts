// Playing an edited level, the last run's trail, and retaking that run.

import { describe, expect, test, vi } from 'vitest';
import { retakeOf } from '../../../../../engine/devtools/editor/runs/run.ts';
import { Match } from '../../../../../engine/sim/simulation.ts';
import { block, FLOOR, forwards, gem, openPage } from './page.ts';

const AHEAD = [FLOOR, gem([0, 1, -8])];
const ASIDE = [FLOOR, gem([8, 1, 0])];
const SLOW = { kind: 'tuning', tuning: 'game.Moves', field: 'speed', value: 3 };

const says = (page, text) => expect.poll(page.report, { interval: 5, timeout: 20_000 }).toMatch(text);
const moveStart = ({ document }, at) =>
  document.set('Move', [{ id: document.level.start.id, field: ['at'], value: at }]);

describe('play', () => {
  test('goes on with the same match if the level is unchanged', async () => {
    const page = await openPage(AHEAD);
    const { match } = page.controller;

    page.run(30, forwards);
    await page.runs.play('on');
    expect(page.controller.match).toBe(match);
  });

  test('builds a changed level with the tuning as it was and every player where they stood', async () => {
    const page = await openPage(ASIDE, { players: 2 });
    page.controller.change(SLOW);
    page.run(60, (command) => Object.assign(command, { moveY: 127, yaw: 2048 }));
    const stood = page.place();

    page.add({ prefab: 'crate', at: [-5, 0, -5] });
    await page.runs.play('on');

    const { world } = page.controller.match;
    expect([world.tick, page.place(), page.log.view[0]]).toEqual([0, stood, Math.PI / 16]);
    expect(world.tuningTable.changes).toEqual({ 'game.Moves': { speed: 3 } });
    expect(page.controller.timeline.entries.filter(({ change }) => change.field === 'position')).toHaveLength(2);
  });

  test('begins at the start if that was moved, or if the match had ended', async () => {
    const page = await openPage(AHEAD);
    page.run(30, forwards);
    moveStart(page, [0, 0, 6]);
    await page.runs.play('on');
    expect(page.place()).toEqual([0, 0, 6]);

    page.run(600, forwards);
    expect(page.controller.outcome).toBe('won');
    await page.runs.play('on');
    expect(page.place()).toEqual([0, 0, 6]);
  });

  test('from the cursor leaves the document and a later restart alone', async () => {
    const page = await openPage(AHEAD);
    const { text } = page.document;

    await page.runs.play({ at: [4, 0, -2], turn: 90 });
    expect([page.place(), page.log.view[0], page.document.text]).toEqual([[4, 0, -2], Math.PI / 2, text]);

    await page.client.start(page.client.options);
    expect(page.place()).toEqual([0, 0, 8]);
  });

  test('rejects a level that does not build, and keeps the match', async () => {
    const page = await openPage(AHEAD);
    const { match } = page.controller;

    page.document.place(page.document.level.format.lists.joints[0], { at: [0, 1, 0] });
    await expect(page.runs.play('on')).rejects.toThrow('it holds nothing');
    expect(page.controller.match).toBe(match);
  });
});

describe('the last run', () => {
  test('has a trail for each seat, and ends where the player did', async () => {
    const page = await openPage(ASIDE, { players: 2 });
    page.run(60, forwards);
    page.runs.noteMatch();

    await says(page, 'Still playing at 0:01.0.');
    expect(page.runs.trails[0].seats).toEqual([0, 1]);
    expect(page.runs.trails[0].end).toEqual(page.place());
  });

  test('grows when the same match is played on, and is traced anew after a rewind', async () => {
    const page = await openPage(ASIDE);
    page.run(60, forwards);
    page.runs.noteMatch();
    await says(page, 'Still playing at 0:01.0.');
    const [trail] = page.runs.trails;

    page.controller.change(SLOW);
    page.run(60, forwards);
    page.runs.noteMatch();
    await says(page, /playing at 0:02.0.(?!.*may be off)/);
    expect(page.runs.trails[0]).toBe(trail);
    expect(trail.end).toEqual(page.place());

    await page.controller.seek(30);
    page.controller.takeOver();
    page.run(120, (command) => Object.assign(command, { moveX: -60 }));
    page.runs.noteMatch();
    await says(page, 'Still playing at 0:02.5.');
    expect(page.runs.trails[0].end).toEqual(page.place());
  });

  test('survives a restart and a look around', async () => {
    const page = await openPage(ASIDE);
    page.run(600, forwards);
    await page.client.start(page.client.options);
    page.run(60, (command) => Object.assign(command, { yaw: command.yaw + 99, pressed: 1 }));
    page.runs.noteMatch();

    await says(page, /Lost at 0:03/);
    const [{ at }] = page.runs.trails[0].deaths;
    expect(at[1]).toBe(-1);
    expect(at[2]).toBeLessThan(-10);
  });

  test.each([true, false])('is not replaced by the bot behind a title (in a new match: %s)', async (isNewMatch) => {
    const page = await openPage(ASIDE);
    const play = (ticks, botPlays) => {
      page.client.botPlays = botPlays;
      page.run(ticks, forwards);
      page.runs.lastRun.noteWhoPlays();
    };

    play(60, false);
    if (isNewMatch) await page.client.start(page.client.options);
    play(30, true);
    play(15, true);

    page.client.botPlays = false;
    await page.client.start(page.client.options);
    page.runs.noteMatch();
    await says(page, 'Still playing at 0:01.0.');
  });

  test.each([true, false])("is the bot's only if the address asks for the bot (%s)", async (bot) => {
    const page = await openPage(ASIDE);

    Object.assign(page.client, { botPlays: true, url: { bot } });
    page.run(60, forwards);
    page.runs.noteMatch();
    expect(page.runs.canRetake).toBe(bot);
  });

  test('keeps a death that a rewind took back', async () => {
    const page = await openPage(ASIDE);
    page.run(600, forwards);
    await page.controller.seek(60);
    page.controller.takeOver();
    page.runs.noteMatch();

    await says(page, 'Still playing at 0:01.0.');
    expect(page.runs.lastRun.current.seenDeaths).toHaveLength(1);
  });
});

describe('retake', () => {
  test('through an unchanged level ends on the original hash', async () => {
    const page = await openPage([...ASIDE, { prefab: 'crate', at: [0, 0, 4] }]);
    page.run(40, forwards);
    page.controller.change(SLOW);
    page.run(50, (command, world) => Object.assign(command, { moveY: 127, pressed: Number(world.tick === 60) }));
    const hash = page.controller.match.hash();

    page.runs.noteMatch();
    await page.runs.retake();
    expect(page.controller.match.world.tick).toBe(0);
    page.watch();

    expect(page.controller.match.hash()).toBe(hash);
    expect(page.log).toMatchObject({ returns: 1, notices: [] });
    expect(page.host.presenter.toolSystems).toHaveLength(1);
    await says(page, 'The path is the same.');
  });

  test('tells the outcome before and now, and where the paths part, again and again', async () => {
    const page = await openPage(AHEAD);
    page.run(600, forwards);
    page.runs.noteMatch();

    page.add(block([0, 0, 0], [6, 3, 1]));
    await page.runs.retake();
    page.watch();
    await says(page, /Won in 0:02.6.*Retake.*Still playing at 0:04.6.*The paths part at 0:01.3/);
    expect(page.runs.lastRetake.parting.at[2]).toBeCloseTo(0.9, 1);

    page.document.undo();
    await page.runs.retake();
    page.watch();
    await says(page, /Won in 0:02.6.*Retake.*Won in 0:02.6/);
    expect(page.log).toMatchObject({ returns: 2, notices: [] });
  });

  test('begins where the run began, though the start has moved and the ids have changed', async () => {
    for (const from of ['start', { at: [3, 0, 3], turn: 0 }]) {
      const page = await openPage(ASIDE);
      await page.runs.play(from);
      page.run(40, forwards);
      const end = page.place();
      page.runs.noteMatch();

      moveStart(page, [-4, 0, -4]);
      page.add({ prefab: 'crate', at: [-8, 0, 8] });
      await page.runs.retake();
      page.watch();
      expect(page.place()).toEqual(end.map((value) => expect.closeTo(value, 3)));
    }
  });

  test('leaves out changes of other entities after a new export of the glTF', async () => {
    const page = await openPage(ASIDE);
    page.run(30, forwards);
    page.runs.noteMatch();

    const { run } = page.runs.lastRun.current;
    const entries = [{ tick: 5, change: { kind: 'despawn', entity: 999 } }];
    const carriedFrom = (revision) =>
      retakeOf(
        { ...run, entries, level: { ...run.level, file: { ...run.level.file, revision } } },
        page.controller.match,
      ).entries;

    expect([carriedFrom(run.level.file.revision), carriedFrom('old')]).toEqual([entries, []]);
  });

  test('reports on the level that was shown, though the text changes during its build', async () => {
    const page = await openPage(AHEAD);
    page.run(600, forwards);
    page.runs.noteMatch();

    const building = page.runs.retake();
    page.add(block([0, 0, 0], [6, 3, 1]));
    await building;
    await says(page, /Retake.*Won in 0:02.6.*edited since/);
  });

  test('that is left early is not the last run, and play goes on from where the user stood', async () => {
    const page = await openPage(ASIDE);
    page.run(120, forwards);
    const stood = page.place();
    page.runs.noteMatch();

    await page.runs.retake();
    page.run(30);
    page.runs.noteMatch();
    await says(page, /Last run.*0:02.0.*Retake.*0:02.0/);
    expect(page.log.returns).toBe(0);

    await page.runs.play('on');
    expect(page.place()).toEqual(stood);

    page.run(30, forwards);
    page.runs.noteMatch();
    await says(page, /^(?!.*Retake).*0:00.5/);
  });
});

test('second matches are all disposed of, and leave the match of the page alone', async () => {
  const page = await openPage(AHEAD);
  page.run(60, forwards);
  const hash = page.controller.match.hash();
  const created = vi.spyOn(Match, 'create');
  const disposed = vi.spyOn(Match.prototype, 'dispose');

  page.runs.noteMatch();
  page.runs.check();
  page.runs.check();
  await says(page, /Still playing.*Won/);

  expect(created).toHaveBeenCalledTimes(3);
  for (const { value } of created.mock.settledResults) expect(disposed.mock.contexts.includes(value)).toBe(true);
  expect(page.controller.match.hash()).toBe(hash);
});
