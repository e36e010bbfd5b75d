// The director's cycle, where its enemies come from, and what the dead drop.

import { expect, test } from 'vitest';
import { Vec3 } from '../../../engine/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Director, Phase, PhaseBegan } from '../../../game/sim/director/director.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { SupplyTuning } from '../../../game/sim/director/supplies.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { Pickup } from '../../../game/sim/pickups.ts';
import { Weapon } from '../../../game/sim/weapons/arms.ts';
import { clearDistance } from '../../../game/sim/weapons/sight-line.ts';
import { block, openArena } from './arena.ts';

const TOWN = {
  objects: [block([0, 0, -18], [24, 6, 2]), block([20, 0, 0], [2, 6, 24])],
  spawns: [
    [0, 0, -24],
    [26, 0, 0],
    [-20, 0, -25],
    [0, 0, 5],
  ],
  objectives: [{ kind: 'extraction', name: 'Pad', at: [1, 0, 1], seconds: 600 }],
};

const use = (command) => {
  command.pressed = Actions.use;
};

async function arrivalsInAMinute(difficulty: string, holding: boolean) {
  const arena = await openArena(TOWN, 'campaign', difficulty);
  arena.sparePlayer();
  arena.run(60, holding ? use : undefined);
  return arena.world.query(Enemy).length;
}

test('it rests, builds up, peaks and rests again, and brings nobody in a rest', async () => {
  const arena = await openArena(TOWN, 'campaign');
  arena.sparePlayer();

  arena.until(() => arena.seen(PhaseBegan).length === 1, 30);
  expect(arena.world.query(Enemy).length).toBe(0);
  arena.until(() => arena.seen(PhaseBegan).length === 3, 60);
  expect(arena.seen(PhaseBegan).map(({ phase }) => phase)).toEqual([Phase.buildUp, Phase.peak, Phase.rest]);
  expect(arena.world.query(Enemy).length).toBeGreaterThan(8);
});

test('it lets up early on a player who is being badly hurt', async () => {
  const arena = await openArena({ ...TOWN, enemies: [{ kind: 'shambler', at: [0, 0, -2], count: 8 }] }, 'campaign');
  const { world } = arena;
  arena.step(use);
  expect(world.get(world.first(Director), Director).phase).toBe(Phase.buildUp);

  arena.until(() => world.get(world.first(Director), Director).phase === Phase.rest, 10);
  expect(world.store(Health).current[arena.player]).toBeGreaterThan(0);
});

test('more come on harder difficulties, and while an objective is held', async () => {
  const normal = await arrivalsInAMinute('normal', false);

  expect(await arrivalsInAMinute('easy', false)).toBeLessThan(normal);
  expect(await arrivalsInAMinute('hard', false)).toBeGreaterThan(normal);
  expect(await arrivalsInAMinute('normal', true)).toBeGreaterThan(normal);
});

test.each([
  ['a town', TOWN],
  ['a bare floor with no listed places', { objectives: TOWN.objectives }],
])('in %s, nobody arrives near the player or in view', async (_, level) => {
  const arena = await openArena(level, 'campaign');
  const known = new Set<number>();
  arena.sparePlayer();

  arena.until(
    () => {
      for (const enemy of arena.world.query(Enemy).filter((each) => !known.has(each))) {
        const [x, y, z] = arena.at(enemy);
        const walledOff = clearDistance(arena.world, [0.6, 1.6, 0], [x, y + 1.7, z], Vec3.create()) === Infinity;
        expect(walledOff || z > 0).toBe(true);
        expect(arena.gap(enemy)).toBeGreaterThan(14);
        known.add(enemy);
      }
      return known.size >= 16;
    },
    60,
    use,
  );
});

test('a horde grows to its most and no further', async () => {
  const arena = await openArena(TOWN, 'horde');
  const living = () => arena.world.query(Mind).length;
  arena.sparePlayer();
  arena.world.tune(HordeTuning, 'rampSeconds', 10);
  arena.world.tune(HordeTuning, 'most', 300);

  arena.run(1);
  expect(living()).toBeLessThan(40);
  arena.until(() => living() === 300, 60);
  arena.run(1);
  expect(living()).toBe(300);
});

test('a horde grows to 5,000, several groups at a time', async () => {
  const arena = await openArena(TOWN, 'horde');
  arena.world.tune(HordeTuning, 'opening', 4900);
  arena.world.tune(HordeTuning, 'rampSeconds', 1);
  arena.run(2);

  expect(arena.world.query(Mind).length).toBe(5000);
});

test('a horde can start full, and a larger one is refused', async () => {
  const arena = await openArena(TOWN, 'horde');
  expect(() => arena.world.tune(HordeTuning, 'opening', 5001)).toThrow(/opening.*5000/);
  arena.world.tune(HordeTuning, 'opening', 5000);
  arena.step();

  expect(arena.world.query(Mind).length).toBe(5000);
});

test('the dead drop ammunition only for a player who is short of it, and a drop is taken once', async () => {
  for (const short of [false, true]) {
    const arena = await openArena({ enemies: [{ kind: 'shambler', at: [0, 0, -12], turn: 180 }] });
    const { world } = arena;
    world.tune(SupplyTuning, 'ammoChance', 1);
    if (short) for (const weapon of world.query(Weapon)) world.set(weapon, Weapon, { reserve: 0 });

    arena.until(() => arena.state() === 'dead', 8, bot);
    expect(world.query(Pickup).length).toBe(short ? 1 : 0);
    arena.until(() => world.query(Pickup).length === 0, 8, bot);
  }
});
