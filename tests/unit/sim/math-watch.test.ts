import { expect, test } from 'vitest';
import { defineSystem } from '../../../engine/index.ts';
import { watchMath } from '../../../engine/sim/checks/math-watch.ts';
import { Match } from '../../../engine/sim/simulation.ts';

async function watched(run) {
  const math = Object.fromEntries(Object.getOwnPropertyNames(Math).map((name) => [name, Math[name]]));
  const gameOf = () => ({ tick: { act: [defineSystem('wave', () => run(math))] }, scenarios: { empty() {} } });
  const match = await Match.create(gameOf());
  const calls = [];

  watchMath(
    math,
    () => match,
    (call) => calls.push(call),
  );
  return { math, match, calls, save: () => match.setDefinition(gameOf()) };
}

test('each function is reported once, with a stack that leads to the call, and again after a save', async () => {
  const { match, calls, save } = await watched((math) => math.pow(2, math.random()) + math.sqrt(2));

  match.step();
  match.step();
  expect(calls.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^The system "wave" calls Math.random, which cannot be replayed/),
    expect.stringMatching(/^The system "wave" calls Math.pow, whose results differ/),
  ]);
  expect(calls[0].stack).toContain('math-watch.test.ts');

  save();
  match.step();
  expect(calls).toHaveLength(4);
});

test('the bot and the view may call what they like, and get the usual results', async () => {
  const { math, match, calls } = await watched(() => {});

  match.step(() => math.cos(1));
  expect([math.hypot(2, 3, 6), math.atan2(1, 2), calls]).toEqual([7, Math.atan2(1, 2), []]);
});
