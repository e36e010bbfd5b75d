// The bot among teammates.

import { expect, onTestFinished, test } from 'vitest';
import { entityOfSeat, teleport } from '../../../engine/index.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { readState, saveState } from '../../../engine/state/saved-state.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Match as Tally } from '../../../game/sim/match.ts';
import { ObjectiveStarted } from '../../../game/sim/objectives/progress.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { spawnPickup } from '../../../game/sim/pickups.ts';
import { Revived } from '../../../game/sim/player/downed.ts';
import { PenTuning } from '../../../game/sim/range/pen.ts';
import { block } from './arena.ts';
import { openTeam } from './team.ts';

const RELAY = { kind: 'relay', name: 'Mast', at: [0, 0, -25], seconds: 3 };
const ROW = [
  [0, 0, 0],
  [2, 0, 0],
  [4, 0, 0],
];

/** A person plays seat 1. */
const beside =
  (person = {}) =>
  (command, world, seat) =>
    seat === 1 ? Object.assign(command, person) : bot(command, world, seat);

test('bots stay with a person, follow round a wall, and leave the objective alone even beside it', async () => {
  const team = await openTeam(ROW, { objectives: [RELAY], objects: [block([0, 0, -14], [24, 3, 1])] });
  const [first, person, third] = team.players;
  const furthest = () => Math.max(team.gap(first, person), team.gap(third, person));

  team.run(2, beside());
  expect(furthest()).toBeLessThan(5.5);
  teleport(team.world, person, [2, 0, -25]);
  team.until(() => furthest() < 5.5, 8, beside());

  teleport(team.world, first, [1.5, 0, -26]);
  team.run(1, beside());
  expect(team.seen(ObjectiveStarted)).toEqual([]);
  expect(team.gap(first, third)).toBeGreaterThan(1);
});

test('the nearest bot revives a person while they both fight, and they leave a retry to that person', async () => {
  const team = await openTeam(
    [
      [-12, 0, 0],
      [0, 0, 0],
      [6, 0, 0],
    ],
    { enemies: [{ kind: 'shambler', at: [0, 0, -14], count: 4 }] },
  );
  team.unleash();
  team.knockDown(team.players[1]);
  team.until(() => team.seen(Revived).length, 8, beside());
  expect(team.seen(Revived)[0].by).toBe(team.players[2]);
  expect(team.world.single(Tally).kills).toBeGreaterThan(1);

  team.knockDown(...team.players);
  team.run(4, beside());
  expect(team.match.outcome).toBe('lost');
  team.until(() => team.match.outcome === 'playing', 1, bot);
});

test('bots alone finish the mission together, though their first is down at the start', async () => {
  const team = await openTeam(ROW, { objectives: [RELAY] });
  team.knockDown(team.player);
  team.until(() => team.match.outcome === 'won', 15, bot);

  expect(team.seen(Revived)).toHaveLength(1);
  for (const player of team.players) expect(team.gap(player)).toBeLessThan(8);
});

// In the range, the gate opens between a bot's setting off for the pickup in it and the snapshot, which moves that goal.
test.each([
  ['campaign', 100],
  ['range', 30],
])(
  'in %s four bots give the same commands after a rewind, and in a new match that loads the state',
  async (scenario, ticks) => {
    const options = { scenario, players: 4 };
    const [match, late] = [await Match.create(rules, options), await Match.create(rules, options)];
    onTestFinished(() => [match, late].forEach((each) => void each.dispose()));

    function play(which, count) {
      return Array.from({ length: count }, () => {
        which.step(bot);
        return which.input.copy();
      });
    }

    match.world.tune(PenTuning, 'shutSeconds', 0.5);
    play(match, ticks);
    match.world.set(entityOfSeat(match.world, 1), Health, { current: 0 });
    match.world.set(entityOfSeat(match.world, 0), Health, { current: 10 });
    if (scenario === 'range') {
      spawnPickup(match.world, 'health', [14.1, 0, 21.3]);
      teleport(match.world, entityOfSeat(match.world, 0), [19, 0, 13]);
    }
    play(match, 30);

    const snapshot = match.snapshot();
    const saved = await saveState(match, snapshot);
    const commands = play(match, 90);
    match.restore(snapshot);
    late.restore(await readState(late, saved));

    expect(play(match, 90)).toEqual(commands);
    expect(play(late, 90)).toEqual(commands);
    expect(late.hash()).toBe(match.hash());
  },
);
