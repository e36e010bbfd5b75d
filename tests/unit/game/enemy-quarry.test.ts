// How enemies and the director deal with several players.

import { expect, test } from 'vitest';
import { teleport, Vec3 } from '../../../engine/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Health, Hurt } from '../../../game/sim/damage.ts';
import { countHunters } from '../../../game/sim/director/arrivals.ts';
import { TeamTuning } from '../../../game/sim/director/difficulty.ts';
import { Director, DirectorTuning, Phase } from '../../../game/sim/director/director.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { FieldCache } from '../../../game/sim/enemies/field-cache.ts';
import { KINDS_BY_NAME } from '../../../game/sim/enemies/kinds.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { navPointAt, terrainOf } from '../../../game/sim/enemies/terrain.ts';
import { Aim } from '../../../game/sim/player/player.ts';
import { isWallBetween } from '../../../game/sim/weapons/sight-line.ts';
import { block, openArena } from './arena.ts';
import { openTeam, press } from './team.ts';

async function openChase(places, level) {
  const team = await openTeam(places, level);
  team.unleash();
  team.step();
  return { ...team, quarry: () => team.world.get(team.enemy, Mind).quarry };
}

test('an enemy goes for the player who is nearest on foot, and for the next when that one is down', async () => {
  const objects = [block([0, 0, -2], [16, 3, 0.4])];
  const team = await openChase(
    [
      [0, 0, 0],
      [0, 0, -12],
    ],
    { objects, enemies: [{ kind: 'runner', at: [0, 0, -4] }] },
  );
  team.world.set(team.players[1], Health, { current: 5 });

  team.until(() => team.seen(Hurt).length === 2, 12);
  expect(team.seen(Hurt).map(({ target }) => target)).toEqual([team.players[1], team.players[0]]);
});

test('it does not flicker between two who take turns at being a little nearer, but turns to one who is far nearer', async () => {
  const team = await openChase(
    [
      [-10, 0, 0],
      [11, 0, 0],
    ],
    { enemies: [{ kind: 'shambler', at: [0, 0, -30] }] },
  );
  const chosen = new Set();

  for (let turn = 0; turn < 4; turn++) {
    teleport(team.world, team.players[1], [10, 0, turn % 2 ? 4 : -6]);
    team.run(0.6);
    chosen.add(team.quarry());
  }
  expect([...chosen]).toEqual([0]);

  teleport(team.world, team.players[1], [5, 0, -25]);
  team.until(() => team.quarry() === 1, 0.6);
});

test('it turns on whoever hurts it, keeps to the first of two who do, and later goes back to the nearest', async () => {
  const team = await openChase(
    [
      [0, 0, -8],
      [0, 0, 33],
    ],
    { enemies: [{ kind: 'brute', at: [8, 0, -20] }] },
  );
  team.world.tune(KINDS_BY_NAME.brute.tuning, 'chargeSpeed', 0);
  team.world.tune(KINDS_BY_NAME.brute.tuning, 'chaseSpeed', 0.1);
  const chosen = [team.quarry()];

  for (const seat of [1, 0]) {
    team.aim(seat, Vec3.raised(team.at(team.enemy), 1.2));
    team.step(press(seat, Actions.fire));
    chosen.push(team.quarry());
  }
  expect(team.seen(Hurt).map(({ by }) => by)).toEqual([team.players[1], team.players[0]]);
  expect(chosen).toEqual([0, 1, 1]);
  team.run(3);
  expect(team.quarry()).toBe(1);
  team.until(() => team.quarry() === 0, 2);
});

test.each(['shambler', 'spitter', 'brute'])('an idle %s sees and hurts a player in any seat', async (kind) => {
  const team = await openTeam(
    [
      [30, 0, 30],
      [-20, 0, -28],
    ],
    { enemies: [{ kind, at: [-20, 0, -20] }] },
  );
  team.until(() => team.seen(Hurt).length, 6);

  expect(team.seen(Hurt)[0].target).toBe(team.players[1]);
});

test('each listener goes to the shot that it heard', async () => {
  const enemies = [-28, 28].map((x) => ({ kind: 'shambler', at: [x, 0, -22] }));
  const team = await openTeam(
    [
      [-28, 0, 5],
      [28, 0, 5],
    ],
    { enemies },
  );
  team.step((command) => Object.assign(command, { held: Actions.fire, pitch: 8000 }));
  team.run(2);

  for (const enemy of team.world.query(Enemy)) {
    expect(Math.abs(team.at(enemy)[0])).toBeCloseTo(28, 0);
    expect(team.at(enemy)[2]).toBeGreaterThan(-21);
  }
});

test('nobody arrives near any of four players, or in their view', async () => {
  const objects = [-20, 0, 20].flatMap((x) => [-24, 24].map((z) => block([x, 0, z], [14, 5, 1])));
  const team = await openTeam(
    [
      [-15, 0, 0],
      [15, 0, 0],
      [0, 0, 8],
      [0, 0, -8],
    ],
    { objects },
    'horde',
  );
  const { world, players } = team;
  for (const enemy of [...world.query(Enemy)]) world.despawn(enemy);
  let arrivals = 0;

  for (let tick = 0; tick < 120; tick++) {
    team.step();
    for (const enemy of [...world.query(Enemy)]) {
      for (const player of players) {
        const { origin, direction } = world.get(player, Aim);
        const isBehind = Vec3.dot(Vec3.difference(team.at(enemy), origin), direction) < 0;
        expect(isBehind || isWallBetween(world, origin, Vec3.raised(team.at(enemy), 2))).toBe(true);
        expect(team.gap(enemy, player)).toBeGreaterThan(15);
      }
      world.despawn(enemy);
      arrivals++;
    }
  }
  expect(arrivals).toBeGreaterThan(10);
});

test.each([
  ['campaign', 'campaignNumbers'],
  ['horde', 'hordeNumbers'],
])('the %s has as many more for each player as its tuning says', async (mode, field) => {
  async function count(players) {
    const { world, run, sparePlayer } = await openArena({}, mode, 'normal', players);
    sparePlayer();
    world.tune(TeamTuning, field, 0.5);
    world.tune(DirectorTuning, 'perSecond', 50);
    world.tune(DirectorTuning, 'groupSize', 20);
    world.single(Director).phase = Phase.peak;
    run(2.5);
    return countHunters(world);
  }

  expect([await count(1), await count(3)]).toEqual([16, 32]);
});

test('going back to an earlier goal finds its flow field again', async () => {
  const { mesh } = terrainOf((await openArena({})).world);
  const cache = new FieldCache(mesh, 2);
  const [near, far, third] = [5, 20, -9].map((x) => navPointAt([x, 0, 0]));
  for (const goal of [near, far, third]) mesh.locate(goal, 1);

  const [toNear, toFar] = [cache.to(near), cache.to(far)];
  expect(cache.to(near)).toBe(toNear);
  expect(cache.to(third)).toBe(toFar);
  expect([toNear.distance(near), toFar.distance(third)]).toEqual([0, 0]);
});
