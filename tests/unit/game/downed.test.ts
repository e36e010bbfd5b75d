// Falling among teammates: being revived, bleeding out, coming back, and losing together.

import { expect, test } from 'vitest';
import { teleport, toTicks, Vec3 } from '../../../engine/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Hurt, Shield } from '../../../game/sim/damage.ts';
import { Director, DirectorTuning, Phase } from '../../../game/sim/director/director.ts';
import { Score, Match as Tally } from '../../../game/sim/match.ts';
import { ObjectiveStarted } from '../../../game/sim/objectives/progress.ts';
import { BledOut, Died, Downed, DownedTuning, Returned, Revived, WentDown } from '../../../game/sim/player/downed.ts';
import { Mark } from '../../../game/sim/player/marks.ts';
import { Fired } from '../../../game/sim/weapons/shooting.ts';
import { block } from './arena.ts';
import { only, openTeam, press } from './team.ts';

const NEAR = [
  [0, 0, 0],
  [1.5, 0, 0],
];
const FAR = [
  [0, 0, 0],
  [20, 0, 20],
];
const HELPING = only(1, { held: Actions.use });

test('a downed player can only look about and mark, and gets up when a teammate has held "use" long enough', async () => {
  const team = await openTeam(NEAR);
  const { world, players } = team;
  team.knockDown(players[0]);
  team.run(
    0.5,
    only(0, { moveY: 127, pitch: -4000, held: Actions.fire | Actions.use, pressed: Actions.mark | Actions.jump }),
  );
  expect([team.match.outcome, team.seen(WentDown).length, team.seen(Fired), team.at(players[0])[2]]).toEqual([
    'playing',
    1,
    [],
    0,
  ]);
  expect(world.has(players[0], Mark)).toBe(true);

  const { bleedTicks } = world.get(players[0], Downed);
  team.run(2, HELPING);
  expect(world.get(players[0], Downed)).toEqual({
    bleedTicks,
    revived: expect.closeTo(0.8),
    helper: world.ref(players[1]),
  });
  team.run(1);
  team.run(1, HELPING);
  expect(team.health()).toBe(0);

  team.until(() => team.health() > 0, 0.6, HELPING);
  expect([team.health(), world.has(players[0], Downed), world.has(players[0], Shield)]).toEqual([50, false, true]);
  expect(team.seen(Revived)).toMatchObject([{ player: players[0], by: players[1] }]);
  expect(players.map((player) => world.get(player, Score))).toMatchObject([
    { downs: 1, revives: 0 },
    { downs: 0, revives: 1 },
  ]);
});

test('"use" beside a relay revives first, and only the next press switches the relay on', async () => {
  const team = await openTeam(NEAR, { objectives: [{ kind: 'relay', name: 'Mast', at: [1.5, 0, -2], seconds: 9 }] });
  team.knockDown(team.player);
  team.step(press(1, Actions.use));
  team.until(() => team.health() > 0, 3, HELPING);
  expect(team.seen(ObjectiveStarted)).toEqual([]);

  team.step(press(1, Actions.use));
  expect(team.seen(ObjectiveStarted)).toHaveLength(1);
});

test.each([
  ['from afar', FAR, []],
  ['through a wall', NEAR, [block([0.75, 0, 0], [0.2, 3, 8])]],
])('nobody is revived %s', async (_, places, objects) => {
  const team = await openTeam(places, { objects });
  team.knockDown(team.player);
  team.run(0.2, HELPING);

  expect(team.world.get(team.player, Downed).revived).toBe(0);
});

test('one who bleeds out comes back beside a teammate after a wait, but not during a peak', async () => {
  const team = await openTeam(FAR, {}, 'campaign');
  const { world, players } = team;
  world.tune(DownedTuning, 'bleedSeconds', 1);
  world.tune(DownedTuning, 'returnSeconds', 1);
  world.tune(DirectorTuning, 'peakSeconds', 3);
  world.tune(DirectorTuning, 'perSecond', 0);
  world.single(Director).phase = Phase.peak;

  team.knockDown(players[0]);
  team.until(() => team.seen(Returned).length, 3.2);
  expect([team.seen(Died)[0].tick, team.seen(Returned)[0].tick]).toEqual([
    expect.closeTo(60, -1),
    expect.closeTo(180, -1),
  ]);
  expect([team.health(), world.has(players[0], BledOut)]).toEqual([50, false]);
  expect(team.gap(players[1])).toBeLessThan(2);
});

test('one who falls off the level is past reviving, and a finished objective brings them back at once', async () => {
  const relay = { kind: 'relay', name: 'Mast', at: [22, 0, 20], seconds: 1 };
  const team = await openTeam(FAR, { objectives: [relay, { ...relay, at: [-20, 0, 0] }] });
  teleport(team.world, team.player, [0, -40, 0]);
  team.step();
  expect([team.seen(Died).length, team.seen(WentDown).length]).toEqual([1, 0]);

  team.step(press(1, Actions.use));
  team.until(() => team.seen(Returned).length, 1.2);
  expect(team.gap(team.players[1])).toBeLessThan(2);
});

test('the match is lost when all are down, and any seat’s retry brings all back to the checkpoint', async () => {
  const team = await openTeam([
    [10, 0, 0],
    [20, 0, 20],
    [-20, 0, 0],
  ]);
  const { match, world, players } = team;
  team.knockDown(players[0], players[2]);
  expect(match.outcome).toBe('playing');
  team.knockDown(players[1]);
  expect([match.outcome, world.single(Tally).deaths]).toEqual(['lost', 1]);

  team.step(press(2, Actions.retry));
  team.step();
  expect([match.outcome, world.first(Downed), ...players.map(team.health)]).toEqual(['playing', 0, 100, 100, 100]);
  for (const player of players) expect(Vec3.length(team.at(player))).toBeLessThan(2);
});

test('it is lost too when the last who stands leaves', async () => {
  const team = await openTeam(NEAR);
  team.knockDown(team.player);
  team.match.leave(1);
  team.step();

  expect(team.match.outcome).toBe('lost');
});

test('a player who joins a fight cannot be hurt for two seconds', async () => {
  const team = await openTeam([[0, 0, 0]], { enemies: [{ kind: 'runner', at: [0, 0, -4], count: 8 }] });
  team.unleash();
  team.match.leave(0);
  team.step();
  team.match.join();
  team.until(() => team.seen(Hurt).length, 6);

  expect(team.seen(Hurt)[0].tick).toBeGreaterThanOrEqual(toTicks(2));
  expect(team.world.first(Shield)).toBe(0);
});
