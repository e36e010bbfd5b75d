// Matches that the release recorded, with mods and changes of every kind, play tick for tick as they did then.

import { expect, test } from 'vitest';
import { sim as starter } from '../../../engine/cli/starter/src/sim.ts';
import { sim as overrun } from '../../../game/overrun.ts';
import { sim as boxes } from '../../fixtures/release-cf35518/boxes.ts';
import { sim as releasedStarter } from '../../fixtures/release-cf35518/starter/sim.ts';
import { readFrozen } from './frozen.ts';
import { playFrozen } from './play-frozen.ts';

const endings = JSON.parse(readFrozen('endings.json'));

const play = (definition, name) => playFrozen(definition, readFrozen(`${name}.replay`));

test.each([
  ['starter', "the release's starter", releasedStarter],
  ['boxes', 'a world of loose bodies', boxes],
])('%s.replay is exact under %s', async (name, _, definition) => {
  expect(await play(definition, name)).toEqual({ divergedAt: null, notes: [], ending: endings[name] });
});

// Their players have a `Rider`, which is in the state from the start.
test.each([
  ['starter', "today's starter", starter],
  ['range', "today's Overrun", overrun],
  ['horde', "today's Overrun", overrun],
])('%s.replay plays all its input under %s, and is known to differ at once', async (name, _, definition) => {
  const { divergedAt, notes, ending } = await play(definition, name);

  expect(divergedAt).toBe(0);
  expect([notes, ending.ticks]).toEqual([[], endings[name].ticks]);
});

test('a slight change of the rules is noticed', async () => {
  const tuning = { name: 'tuning.json', values: { 'engine.Physics': { gravity: 18.001 } } };

  expect((await play({ ...boxes, tuning }, 'boxes')).divergedAt).toBe(1);
});
