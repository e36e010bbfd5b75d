// The bot's check of a level.

import { defineComponent, defineSystem, u32 } from 'retake-engine';
import { expect, test } from 'vitest';
import { Gem, Player } from '../../../../../engine/cli/starter/src/rules.ts';
import { block, FLOOR, gem, openPage, starter } from './page.ts';

const AHEAD = [FLOOR, gem([0, 1, -8])];

const withSystem = (run, more = {}) => ({
  ...starter,
  tick: { ...starter.tick, act: [defineSystem('extra', run)] },
  ...more,
});

async function check(objects, sim = starter) {
  const page = await openPage(objects, { sim });

  page.runs.check();
  await page.runs.lastCheck.ended;
  return { ...page, ...page.runs.lastCheck.finding };
}

test('a level that the bot wins has its time, and can be watched to the same end', async () => {
  const page = await check(AHEAD);
  expect(page.text).toBe('Won in 0:02.6.');

  await page.runs.reportOf(page.runs.lastCheck).action.run();
  expect(page.editor.play).toHaveBeenCalledOnce();
  page.watch();
  expect([page.controller.outcome, page.log.returns, page.runs.canRetake]).toEqual(['won', 1, false]);

  page.add(block([5, 0, 5], [1, 1, 1]));
  expect(page.report()).toMatch('The level has been edited since.');
});

test('a result is dated by a new export of the glTF', async () => {
  const page = await check(AHEAD);
  expect(page.report()).not.toMatch('edited since');

  await page.exportAgain();
  expect(page.report()).toMatch('edited since');
});

test('a fall is a loss, with its place', async () => {
  const { text, at } = await check([FLOOR, gem([0, 1, -30])]);

  expect(text).toMatch(/^Lost at 0:03/);
  expect(at[2]).toBeLessThan(-10);
});

test('a bot that stands at a wall is stuck there', async () => {
  const { text, at } = await check([...AHEAD, block([0, 0, 0], [20, 3, 1])]);

  expect(text).toMatch(/^Stuck at 0:01.\d: for 20 s/);
  expect(at[2]).toBeCloseTo(0.9, 1);
});

test('a bot that paces to and fro is stuck', async () => {
  const bot = (command, { tick }) => Object.assign(command, { moveY: tick % 180 < 90 ? 127 : -127 });
  expect((await check(AHEAD, { ...starter, bot })).text).toMatch(/^Stuck at 0:0/);
});

test('a bot that stands still while a goal counts up is not stuck', async () => {
  const Hold = defineComponent('test.Hold', { ticks: u32() });
  const hold = ({ world }) => {
    const goal = world.first(Gem);

    if (!world.has(goal, Hold)) world.add(goal, Hold);
    if (++world.store(Hold).ticks[goal] < 30 * 60) return;

    world.despawn(goal);
    world.store(Player).gems[world.first(Player)]++;
  };

  expect((await check(AHEAD, withSystem(hold, { bot() {} }))).text).toBe('Won in 0:30.0.');
});

test('a fight earns patience, but not for ever', async () => {
  const Foe = defineComponent('test.Foe');
  const fight = ({ world }) => {
    if (world.tick % 300 === 0) world.add(world.spawn(), Foe);
    if (world.tick % 300 === 9) world.despawn(world.first(Foe));
  };

  expect((await check(AHEAD, withSystem(fight, { bot() {} }))).text).toMatch('for 120 s');
});

test("a system's fault is named", async () => {
  const failing = withSystem(({ world }) => {
    if (world.tick === 30) throw new Error('Broken.');
  });
  expect((await check(AHEAD, failing)).text).toBe('The system "extra" failed at tick 30: Broken.');
});

test('a game is told what it lacks', async () => {
  const page = await check(AHEAD, { ...starter, bot: undefined });

  expect(page.text).toMatch(/give defineSim a "bot"[^"]*$/);
  expect((await check(AHEAD, { ...starter, outcome: undefined })).text).toMatch('give defineSim an "outcome"');
});

test('a check can be stopped', async () => {
  const page = await openPage(AHEAD);

  page.runs.check();
  expect(page.report()).toMatch('Playing…');
  page.runs.stop();
  await page.runs.lastCheck.ended;
  expect(page.report()).toMatch('Stopped at 0:00.0.');
});
