// The frozen state, and the frozen replay with every optional part. These modules have never played the game before.

import { readFileSync } from 'node:fs';
import { Transform } from 'retake-engine';
import { addBody, heightfield, loadPhysics } from 'retake-engine/physics';
import { replayTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { openReplay, replayOf } from '../../../engine/replay/replay.ts';
import { decodeReplay, encodeReplay } from '../../../engine/replay/replay-file.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { readState } from '../../../engine/state/saved-state.ts';
import { readStateHeader } from '../../../engine/state/state-file.ts';
import { sim } from '../../fixtures/state-v1-game.ts';

const STATE = readFileSync(new URL('../../fixtures/state-v1.state', import.meta.url));
const REPLAY = new URL('../../fixtures/replay-v2-start.replay', import.meta.url);

async function otherGround({ world }) {
  await loadPhysics();
  const ground = world.spawn();
  world.add(ground, Transform);
  addBody(world, ground, {
    type: 'static',
    colliders: [heightfield({ heights: new Float32Array(41 * 41), columns: 41, spacing: 1.5 })],
  });
}

const relevelled = { ...sim, scenarios: { quarry: otherGround } };

test('a match that has only been built goes on from the state as the one that saved it did', async () => {
  const header = await readStateHeader(STATE);
  const match = await Match.create(sim, header.options);
  expect(header).toMatchObject({ game: 'Quarry', release: 'b2c70a5', tick: 200, options: { seed: 5, players: 2 } });

  match.restore(await readState(match, STATE));
  expect([match.hash(), match.mods, match.seats]).toEqual(['4812b66be0396799', ['hail'], [0, 1]]);

  while (match.world.tick < 500) match.step(sim.bot);
  expect(match.hash()).toBe('c932d92dd5e510b4');
});

test("the state only names the scenario's large mesh, so a match with another refuses it", async () => {
  const match = await Match.create(relevelled, { seed: 5 });

  await expect(readState(match, STATE)).rejects.toThrow('a mesh that this level does not have');
});

test('the replay is a test that passes, even after the level has been changed', replayTest(relevelled, REPLAY));

test('the replay opens whole, and is saved as it came', async () => {
  const replay = await decodeReplay('frozen', readFileSync(REPLAY));
  const { timeline } = await openReplay(sim, replay);
  const { match } = timeline;

  expect([timeline.firstTick, timeline.lastTick, match.seats]).toEqual([200, 320, [0, 1]]);
  expect(replay.desync).toEqual({ tick: 300, field: 'quarry.Tally.enters', entity: 9, own: '31', agreed: '30' });

  timeline.playQuietly(320);
  expect([match.hash(), match.seats, match.mods, timeline.divergedAt]).toEqual(['1c22722ee21a59af', [0, 2], [], null]);

  const again = await decodeReplay('again', Buffer.from(await encodeReplay(replayOf(timeline))));
  expect({ ...again, start: await again.start.save() }).toEqual({ ...replay, start: await replay.start.save() });
});
