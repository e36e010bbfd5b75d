// Matches that the release recorded, with mods and changes of every kind, play tick for tick as they did then.

import { expect, onTestFinished, test } from 'vitest';
import { sim as starter } from '../../../engine/cli/starter/src/sim.ts';
import { openReplay } from '../../../engine/replay/replay.ts';
import { decodeReplay } from '../../../engine/replay/replay-file.ts';
import { sim as overrun } from '../../../game/overrun.ts';
import { sim as boxes } from '../../fixtures/release-cf35518/boxes.ts';
import { sim as releasedStarter } from '../../fixtures/release-cf35518/starter/sim.ts';
import { readFrozen } from './frozen.ts';

const endings = JSON.parse(readFrozen('endings.json'));

async function play(definition, name) {
  const replay = await decodeReplay(name, new TextEncoder().encode(readFrozen(`${name}.replay`)));
  const { timeline, notes } = await openReplay(definition, replay);
  const { match } = timeline;

  onTestFinished(() => match.dispose());
  timeline.playQuietly(timeline.lastTick);
  return {
    divergedAt: timeline.divergedAt,
    notes: [...notes, ...timeline.skipped],
    ending: { ticks: match.world.tick, outcome: match.outcome, hash: match.hash() },
  };
}

test.each([
  ['starter', "the release's starter", releasedStarter],
  ['starter', "today's starter", starter],
  ['boxes', 'a world of loose bodies', boxes],
  ['campaign', 'Overrun', overrun],
  ['range', 'Overrun', overrun],
  ['horde', 'Overrun', overrun],
])('%s.replay is exact under %s', async (name, _, definition) => {
  expect(await play(definition, name)).toEqual({ divergedAt: null, notes: [], ending: endings[name] });
});

test('a slight change of the rules is noticed', async () => {
  const tuning = { name: 'tuning.json', values: { 'engine.Physics': { gravity: 18.001 } } };

  expect((await play({ ...boxes, tuning }, 'boxes')).divergedAt).toBe(1);
});
