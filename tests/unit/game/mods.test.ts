import { describe, expect, onTestFinished, test } from 'vitest';
import { createSimulation, entityOfSeat, Transform, teleport, Vec3 } from '../../../engine/index.ts';
import { Character } from '../../../engine/physics/index.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { sim } from '../../../game/overrun.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Enemy, EnemyState } from '../../../game/sim/enemies/enemy.ts';
import { KINDS } from '../../../game/sim/enemies/kinds.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { Score } from '../../../game/sim/match.ts';
import { Aim, Player } from '../../../game/sim/player/player.ts';
import { arenaLevel } from './arena.ts';
import { comingAndGoing, only } from './team.ts';

const SHIPPED = 'dash first-person jetpack low-gravity projectile-rifle quake-movement swarm-ai top-down'.split(' ');

/** The last seat plays, from the origin. Any others stand idle, far behind it. */
async function openWith(players: number, mods: string[], level = {}) {
  const match = await createSimulation(sim, { scenario: 'range', level: arenaLevel(level), mods, players });
  const { world } = match;
  const player = entityOfSeat(world, players - 1);
  const others = Array.from(world.query(Player)).filter((other) => other !== player);
  for (const other of others) teleport(world, other, [-30, 0, 30]);
  if (players > 1) teleport(world, player, [0, 0, 0]);
  onTestFinished(() => match.dispose());
  for (const { tuning } of KINDS) world.tune(tuning, 'wanderSpeed', 0);

  const at = (entity = player) => world.get(entity, Transform).position;
  const isHurt = (entity) => world.get(entity, Health).current < world.get(entity, Health).full;

  /** Holds a command, pressing its actions in the first tick, and returns the greatest height reached. */
  function hold(ticks: number, { held = 0, ...rest } = {}) {
    let highest = 0;
    for (let tick = 0; tick < ticks; tick++) {
      match.step(only(players - 1, { ...rest, held, pressed: tick === 0 ? held : 0 }));
      for (const other of others) expect(Vec3.distance(at(other), [-30, 0, 30])).toBeLessThan(0.1);
      highest = Math.max(highest, at()[1]);
    }
    return highest;
  }

  hold(5);
  return { match, world, player, at, isHurt, hold };
}

test('the eight mods are there', () => {
  expect(sim.mods.map(({ name }) => name)).toEqual(expect.arrayContaining(SHIPPED));
});

test.each(sim.mods.map(({ name }) => name))('%s passes the sync test with four who come and go', async (name) => {
  const enemies = [{ kind: 'runner', at: [0, 0, -12], count: 12 }];
  const actions = [Actions.fire, Actions.sprint, Actions.jump, Actions.jump | Actions.fire];

  await syncTest(sim, {
    scenario: 'range',
    level: arenaLevel({ enemies, objects: [{ prefab: 'loose', at: [1, 2, -4] }] }),
    mods: [name],
    players: 4,
    seating: comingAndGoing({ 20: 1, 30: 0, 50: 0, 70: 1 }),
    ticks: 120,
    rollbackTicks: 8,
    source(command, { tick }, seat) {
      const held = actions[(Math.floor(tick / 30) + Math.max(0, seat - 1)) % actions.length];
      Object.assign(command, { moveX: tick < 30 ? 0 : 90, moveY: 60, held, pressed: tick % 30 === 0 ? held : 0 });
    },
  });
});

describe.each([
  ['alone', 1],
  ['in a later seat', 2],
])('in play %s', (_, players) => {
  const open = (mods, level?) => openWith(players, mods, level);

  test('a dash gains metres, and then needs its cooldown', async () => {
    async function run(mods, taps) {
      const { hold, at } = await open(mods);
      for (let third = 0; third < 3; third++) {
        hold(1, { moveX: 127, held: third < taps ? Actions.sprint : 0 });
        hold(16, { moveX: 127 });
      }
      return at()[0];
    }

    const dashed = await run(['dash'], 1);
    expect(dashed - (await run([], 1))).toBeGreaterThan(2.5);
    expect(await run(['dash'], 3)).toBe(dashed);
  });

  test('the jetpack climbs until its tank is empty, and flies again after a rest', async () => {
    const { hold, at } = await open(['jetpack']);

    for (let flight = 0; flight < 2; flight++) {
      expect(hold(240, { held: Actions.jump })).toBeGreaterThan(6);
      expect(at()[1]).toBeLessThan(0.1);
      hold(120);
    }
  });

  test('low gravity gives long, high jumps, until it is switched off', async () => {
    const { match, hold, at } = await open(['low-gravity']);

    expect(hold(100, { held: Actions.jump })).toBeGreaterThan(3);
    expect(at()[1]).toBeGreaterThan(2);
    hold(100);
    match.setMods([]);
    expect(hold(100, { held: Actions.jump })).toBeLessThan(1.5);
  });

  test('quake movement gains speed by strafing while turning in the air', async () => {
    const { world, player, hold } = await open(['quake-movement']);
    const speed = () => Math.hypot(world.get(player, Character).velocity[0], world.get(player, Character).velocity[2]);

    hold(40, { moveY: 127 });
    const running = speed();
    for (let tick = 0; tick < 150; tick++) hold(1, { moveX: -127, yaw: tick * 400, held: Actions.jump });
    expect(speed()).toBeGreaterThan(running * 1.1);
  });

  test('a bolt hurts only once it has flown', async () => {
    const { world, player, hold, isHurt } = await open(['projectile-rifle'], {
      enemies: [{ kind: 'brute', at: [0.6, 0, -20] }],
    });

    hold(1, { held: Actions.fire });
    hold(10);
    expect(isHurt(world.first(Enemy))).toBe(false);
    hold(20);
    expect(isHurt(world.first(Enemy))).toBe(true);
    expect(world.get(player, Score).hits).toBe(1);
    expect(world.copyEntities('mod.Bolt')).toEqual([]);
  });

  test('bolts in flight go with their mod', async () => {
    const { match, world, hold } = await open(['projectile-rifle']);

    hold(1, { held: Actions.fire });
    expect(world.copyEntities('mod.Bolt')).toHaveLength(1);
    match.setMods([]);
    expect(world.copyEntities('mod.Bolt')).toEqual([]);
  });

  test('in first person the line of fire starts at the eyes', async () => {
    const { world, player, hold } = await open(['first-person']);

    hold(60);
    expect(world.get(player, Aim).origin).toEqual([0, 1.65, 0].map((metres) => expect.closeTo(metres, 1)));
  });

  test('top-down hits an enemy on a ledge, wherever the mouse points up or down', async () => {
    const objects = [{ prefab: 'block', at: [0, 0, -13], scale: [4, 2, 4] }];
    const { world, hold, isHurt } = await open(['top-down'], {
      objects,
      enemies: [{ kind: 'shambler', at: [0, 2, -12] }],
    });

    hold(1, { held: Actions.fire, pitch: -9000 });
    expect(isHurt(world.first(Enemy))).toBe(true);
  });

  test('a swarm passes on the alarm, circles and arrives', async () => {
    async function attack(mods) {
      const { world, hold, at, isHurt, player } = await open(mods, {
        enemies: [{ kind: 'shambler', at: [0, 0, -13], count: 6 }],
      });
      const pack = Array.from(world.query(Mind));

      world.set(pack[0], Mind, { hunting: true });
      world.set(pack[0], Enemy, { state: EnemyState.chase, stateLength: 0 });
      hold(240);
      const aside = Math.abs(pack.reduce((sum, enemy) => sum + at(enemy)[0], 0) / pack.length);
      const hunting = pack.filter((enemy) => world.get(enemy, Mind).hunting).length;
      hold(420);
      return { aside, hunting, hurt: isHurt(player) };
    }

    const [plain, swarm] = [await attack([]), await attack(['swarm-ai'])];
    expect(swarm.aside).toBeGreaterThan(plain.aside + 1);
    expect(swarm.hunting).toBeGreaterThan(plain.hunting);
    expect(swarm.hurt).toBe(true);
  });

  test('only the two cameras exclude each other', async () => {
    const { match } = await open(SHIPPED.filter((name) => name !== 'top-down'));

    expect(() => match.setMods(SHIPPED)).toThrow(/The mods "first-person" and "top-down" both .* Switch one off\./);
    match.setMods(SHIPPED.filter((name) => name !== 'first-person'));
  });
});
