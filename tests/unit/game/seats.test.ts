// Several players: joining and leaving, and what each has of their own.

import { describe, expect, onTestFinished, test } from 'vitest';
import {
  createSimulation,
  defineMod,
  defineSystem,
  entityOfSeat,
  seatOf,
  Transform,
  teleport,
  Vec3,
} from '../../../engine/index.ts';
import { Character } from '../../../engine/physics/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Hurt } from '../../../game/sim/damage.ts';
import { crowdOf } from '../../../game/sim/enemies/crowd.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { Hunt } from '../../../game/sim/enemies/mind.ts';
import { Message } from '../../../game/sim/level/triggers.ts';
import { Score, Match as Tally } from '../../../game/sim/match.ts';
import { ObjectiveDone, ObjectiveStarted } from '../../../game/sim/objectives/progress.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { canTake, PickedUp, Pickup, spawnPickup } from '../../../game/sim/pickups.ts';
import { Mark, Marked } from '../../../game/sim/player/marks.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { Car, Driver } from '../../../game/sim/range/car-state.ts';
import { heldWeapon, kindOfWeapon, Weapon, weaponsOf } from '../../../game/sim/weapons/arms.ts';
import { Exploded } from '../../../game/sim/weapons/explosions.ts';
import { GrenadeTuning } from '../../../game/sim/weapons/grenades.ts';
import { Fired } from '../../../game/sim/weapons/shooting.ts';
import { arenaLevel, block } from './arena.ts';
import { checkSoundness } from './soundness.ts';
import { only, openTeam, press } from './team.ts';

const PAIR = [
  [0, 0, 0],
  [6, 0, 0],
];
const RELAY = { kind: 'relay', name: 'Mast', at: [0, 0, -25], seconds: 1 };

describe('joining and leaving', () => {
  test('three join on free ground beside a teammate who has walked into a corner, away from an enemy', async () => {
    const objects = [block([19.2, 0, 0], [0.4, 3, 20]), block([20, 0, -0.8], [10, 3, 0.4])];
    const team = await openTeam([[20, 0, 0]], { objects, enemies: [{ kind: 'shambler', at: [26, 0, 0.5] }] });
    for (let count = 0; count < 3; count++) team.match.join();
    team.step();

    const players = Array.from(team.world.query(Player));
    checkSoundness(team.world);
    expect([players.length, team.match.join(), team.world.single(Tally).mostPlayers]).toEqual([4, undefined, 4]);
    expect(team.gap(entityOfSeat(team.world, 1), team.enemy)).toBeGreaterThan(5.5);
    for (const player of players) {
      expect(team.gap(player)).toBeLessThan(6);
      expect(team.at(player)[0]).toBeGreaterThan(19.4);
      expect(team.at(player)[2]).toBeGreaterThan(-0.6);
      for (const other of players) if (other !== player) expect(team.gap(player, other)).toBeGreaterThan(0.9);
    }
  });

  test.each(['campaign', 'horde'])('an empty %s waits, and the next player starts at the checkpoint', async (mode) => {
    const team = await openTeam(PAIR, { enemies: [{ kind: 'spitter', at: [0, 0, -12] }], objectives: [RELAY] }, mode);
    const { match, world } = team;
    team.unleash();
    team.run(0.5);
    for (const player of team.players) world.set(player, Player, { checkpoint: [-20, 0, 20] });

    const { playedTicks } = world.single(Tally);
    match.leave(0);
    match.leave(1);
    team.run(3, bot);
    expect([match.outcome, world.single(Tally).playedTicks, world.query(Weapon).length]).toEqual([
      'playing',
      playedTicks,
      0,
    ]);

    match.join();
    team.step();
    expect(Vec3.distance(team.at(world.first(Player)), [-20, 0, 20])).toBeLessThan(2);
  });

  test('a seat that is taken in a full world gets its player once there is room', async () => {
    const { match, world, step } = await openTeam([[0, 0, 0]]);
    const filling = [];
    while (world.hasRoom()) filling.push(world.spawn());

    match.join();
    step(bot);
    step(bot);
    expect(entityOfSeat(world, 1)).toBe(0);

    for (const entity of filling.slice(0, 3)) world.despawn(entity);
    step(bot);
    expect(weaponsOf(world, entityOfSeat(world, 1)).map((gun) => kindOfWeapon(world, gun).name)).toEqual([
      'rifle',
      'shotgun',
    ]);
  });

  test('a mod that knows of one player works for the first seat, also when that has left and come back', async () => {
    const seen = [];
    const hop = defineSystem('hop', ({ world, command }) => {
      if (!(command.pressed & Actions.sprint)) return;

      world.store(Character).velocity[world.first(Player) * 3 + 1] = 9;
      seen.push(crowdOf(world).playerAt, world.single(Hunt).spot);
    });
    const mods = [defineMod('hop', { add: { intent: [hop] } })];
    const match = await createSimulation(
      { ...rules, mods },
      { scenario: 'horde', level: arenaLevel({}), mods: ['hop'], players: 3 },
    );
    const { position } = match.world.store(Transform);
    onTestFinished(() => match.dispose());

    match.leave(0);
    for (let tick = 0; tick < 30; tick++) match.step();
    match.join();
    for (let tick = 0; tick < 5; tick++) match.step();
    match.step(press(0, Actions.sprint));
    for (let tick = 0; tick < 15; tick++) match.step();

    const players = match.seats.map((seat) => entityOfSeat(match.world, seat));
    expect(players.map((player) => position.y(player) > 1)).toEqual([true, false, false]);
    expect(seen.map((at) => Vec3.distanceXZ(at, position.get(players[0])) < 0.1)).toEqual([true, true]);
  });
});

describe('each player', () => {
  test('has their own guns, aim and counts, and shoots and walks through teammates', async () => {
    const team = await openTeam(
      [
        [0.6, 0, -4],
        [0, 0, 0],
      ],
      { enemies: [{ kind: 'shambler', at: [0.6, 0, -12] }] },
    );
    const { world, players } = team;
    team.step(press(0, Actions.weapon2));
    team.aim(1, [0.6, 1.1, -12]);
    team.until(() => team.state() === 'dead', 2, only(1, { held: Actions.fire }));

    const { shots } = world.single(Tally);
    expect(players.map((player) => world.get(heldWeapon(world, player), Weapon).loaded)).toEqual([6, 30 - shots]);
    expect(players.map((player) => world.get(player, Score))).toMatchObject([
      { shots: 0, kills: 0 },
      { shots, kills: 1 },
    ]);
    expect(new Set([...team.seen(Fired).map(({ player }) => player), ...team.seen(Hurt).map(({ by }) => by)])).toEqual(
      new Set([players[1]]),
    );

    team.run(1.5, only(1, { moveY: 127, yaw: -1550 & 0xffff }));
    expect(team.at(players[1])[2]).toBeLessThan(-7.5);
    expect([team.health(), team.at(players[0])[2]]).toEqual([100, -4]);
  });

  test.each([
    ['grenade', Actions.grenade, [0, 0, -0.3], []],
    ['barrel', Actions.fire, [0, 0.5, -3], [{ prefab: 'barrel', at: [0, 0, -3] }]],
  ])('is hurt by their own %s and no teammate is', async (_, action, point, objects) => {
    const team = await openTeam(
      [
        [1.5, 0, -3],
        [0, 0, 0],
      ],
      { objects },
    );
    team.world.tune(GrenadeTuning, 'speed', 1);
    team.aim(1, point);
    team.run(0.4, only(1, { held: action }));
    team.until(() => team.seen(Exploded).length, 3);

    expect(team.players.map((player) => team.health(player) < 100)).toEqual([false, true]);
  });

  test.each([false, true])('has their own share of a pickup (dropped: %s)', async (dropped) => {
    const team = await openTeam(PAIR);
    const { world, players } = team;
    const reserves = () => players.map((player) => world.get(heldWeapon(world, player), Weapon).reserve);
    spawnPickup(world, 'ammo', [6, 0, 0], dropped);

    team.run(0.1);
    expect(reserves()).toEqual([180, 324]);
    expect(players.map((player) => canTake(world, world.first(Pickup), player))).toEqual([true, false]);

    teleport(world, players[0], [6, 0, 0]);
    team.run(0.1);
    expect(reserves()).toEqual([324, 324]);
    expect(team.seen(PickedUp).map(({ player }) => player)).toEqual([players[1], players[0]]);
    expect(world.query(Pickup)).toHaveLength(dropped ? 0 : 1);
  });

  test('can switch on and hold an objective, which moves everyone’s checkpoint', async () => {
    const team = await openTeam(
      [
        [20, 0, 20],
        [2, 0, -25],
      ],
      { objectives: [RELAY, { ...RELAY, at: [20, 0, 0] }] },
    );
    team.step(press(0, Actions.use));
    team.step(press(1, Actions.use));
    team.until(() => team.seen(ObjectiveDone).length, 1.1);

    expect(team.seen(ObjectiveStarted)).toMatchObject([{ player: team.players[1] }]);
    for (const player of team.players)
      expect(team.world.get(player, Player).checkpoint).toEqual(team.at(team.players[1]));
  });

  test('marks what is under their crosshair for some seconds, and a mark follows an enemy until it dies', async () => {
    const team = await openTeam(PAIR, {
      enemies: [{ kind: 'shambler', at: [6, 0, -24] }],
      pickups: [{ kind: 'ammo', at: [-8, 0, 0] }],
    });
    const { world, players } = team;
    const mark = (seat, point) => {
      team.aim(seat, point);
      team.step(press(seat, Actions.mark));
    };

    mark(0, [0, 30, -10]);
    mark(0, [-8, 0.4, 0]);
    mark(0, [0, 0, -10]);
    mark(1, [6, 1, -24]);
    expect(team.seen(Marked).map(({ player, kind }) => [seatOf(world, player), kind])).toEqual([
      [0, 'pickup'],
      [0, 'spot'],
      [1, 'enemy'],
    ]);
    expect(Vec3.distance(world.get(players[0], Mark).position, [0, 0, -10])).toBeLessThan(0.1);

    team.unleash();
    team.run(1);
    expect(Vec3.distanceXZ(world.get(players[1], Mark).position, team.at(team.enemy))).toBeLessThan(0.01);
    team.until(() => !world.has(players[1], Mark), 2, only(1, { held: Actions.fire }));
    expect([team.state(), world.has(players[0], Mark)]).toEqual(['dead', true]);
    team.until(() => !world.has(players[0], Mark), 5);
  });
});

test('a trigger that two enter in one tick fires once', async () => {
  const triggers = [
    { at: [0, 1, -10], size: [20, 2, 2], message: 'Here', enemies: [{ kind: 'shambler', at: [0, 0, -30] }] },
  ];
  const team = await openTeam(PAIR, { triggers });
  team.run(2.5, (command) => Object.assign(command, { moveY: 127 }));

  expect([team.seen(Message).length, team.world.query(Enemy).length]).toEqual([1, 1]);
});

test('the car takes one driver, obeys that seat alone, and is free again when the driver leaves the match', async () => {
  const match = await createSimulation(rules, { scenario: 'range', players: 2 });
  const { world } = match;
  const [first, second, car] = [entityOfSeat(world, 0), entityOfSeat(world, 1), world.first(Car)];
  const { position } = world.store(Transform);
  const run = (ticks, source?) => {
    for (let tick = 0; tick < ticks; tick++) match.step(source);
  };
  onTestFinished(() => match.dispose());

  teleport(world, first, [6.2, 0, 40]);
  teleport(world, second, [1.8, 0, 40]);
  run(20);
  run(1, press(1, Actions.use));
  run(1, press(0, Actions.use));
  expect(Array.from(world.query(Driver))).toEqual([second]);

  run(20, only(0, { moveY: 127 }));
  expect(position.z(car)).toBeCloseTo(40, 1);
  run(30, only(1, { moveY: 127 }));
  expect(position.z(car)).toBeGreaterThan(40.5);

  match.leave(1);
  run(40);
  teleport(world, first, [6.2, 0, position.z(car)]);
  run(2);
  run(1, press(0, Actions.use));
  expect(Array.from(world.query(Driver))).toEqual([first]);
});
