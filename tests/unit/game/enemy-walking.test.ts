// How enemies get to the player.

import { expect, test } from 'vitest';
import { Actions } from '../../../game/sim/actions.ts';
import { Enemy, Glob } from '../../../game/sim/enemies/enemy.ts';
import { Prop } from '../../../game/sim/level/scenery.ts';
import { block, openArena } from './arena.ts';
import { checkSoundness } from './soundness.ts';

const shamblers = (count: number, z: number) => [{ kind: 'shambler', at: [0, 0, z], turn: 180, count }];

test.each(['shambler', 'runner', 'brute'])('a %s finds its way out of a dead end and up a ramp', async (kind) => {
  const pen = [block([0, 0, -10], [12, 4, 1]), block([-6, 0, -15], [1, 4, 11]), block([6, 0, -15], [1, 4, 11])];
  const roof = [block([0, 0, 0], [8, 5, 8]), { prefab: 'slope', at: [0, 0, 9], scale: [3, 5, 10] }];
  const arena = await openArena({
    objects: [...pen, ...roof],
    player: { at: [0, 5, 0] },
    enemies: [{ kind, at: [0, 0, -13] }],
  });
  arena.unleash();
  arena.until(() => arena.health() < 100, 50);

  expect(arena.at(arena.enemy)[1]).toBeGreaterThan(4);
});

test('a crowd all get through one door, and keep apart and off the player', async () => {
  const wall = [block([-18.4, 0, -12], [35, 4, 1]), block([18.4, 0, -12], [35, 4, 1])];
  const arena = await openArena({ objects: wall, enemies: [...shamblers(50, -22), ...shamblers(50, -22)] });
  const enemies = Array.from(arena.world.query(Enemy));
  arena.sparePlayer();
  arena.unleash();

  arena.until(() => arena.world.tick % 60 === 0 && enemies.every((enemy) => arena.at(enemy)[2] > -11), 70);
  arena.run(5);
  const gaps = enemies.flatMap((a) => enemies.filter((b) => b > a).map((b) => arena.gap(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.5);
  expect(Math.min(...enemies.map((enemy) => arena.gap(enemy)))).toBeGreaterThan(0.7);
});

test('a crowd slows a player who runs into it', async () => {
  const reached: number[] = [];

  for (const enemies of [[], shamblers(50, -10)]) {
    const arena = await openArena({ enemies });
    arena.sparePlayer();
    arena.run(3, (command) => {
      command.moveY = 127;
    });
    reached.push(-arena.at(arena.player)[2]);
  }
  expect(reached[1]).toBeLessThan(reached[0] * 0.85);
});

test('a crate is shoved aside, not walked through', async () => {
  const arena = await openArena({ objects: [{ prefab: 'loose', at: [0.05, 0, -6] }], enemies: shamblers(1, -12) });
  const crate = arena.world.first(Prop);
  let nearest = Infinity;

  arena.until(() => {
    nearest = Math.min(nearest, arena.gap(arena.enemy, crate));
    return arena.health() < 100;
  }, 12);
  expect(nearest).toBeGreaterThan(0.6);
  expect(Math.hypot(arena.at(crate)[0], arena.at(crate)[2] + 6)).toBeGreaterThan(0.2);
});

test('a player on a car is clawed from the ground', async () => {
  const arena = await openArena({
    objects: [block([0, 0, 0], [2, 1.4, 4.4])],
    player: { at: [0, 1.4, 0] },
    enemies: shamblers(1, -10),
  });
  arena.until(() => arena.health() < 100 || arena.world.first(Glob), 10);

  expect(arena.health()).toBeLessThan(100);
  expect(arena.at(arena.enemy)[1]).toBeCloseTo(0);
});

test.each([
  ['stands', 0],
  ['hops', Actions.jump],
])('a player who %s in the middle of a container’s roof is pelted', async (_, pressed) => {
  const arena = await openArena({
    objects: [block([0, 0, 0], [2.5, 2.7, 6])],
    player: { at: [0, 2.7, 0] },
    enemies: [
      { kind: 'shambler', at: [-3, 0, 0] },
      { kind: 'shambler', at: [3, 0, 0] },
    ],
  });
  arena.unleash();

  const source = (command) => void Object.assign(command, { pressed });
  arena.until(() => arena.world.first(Glob), 10, source);
  arena.until(() => arena.health() < 100, 10, source);
});

test.each(['campaign', 'horde'])('in %s, hunters find a player who starts far above their ground', async (scenario) => {
  const enemies = ['shambler', 'runner', 'spitter', 'brute'].map((kind, index) => ({ kind, at: [index * 2, 0, -9] }));
  const arena = await openArena({ player: { at: [0, 28, 0] }, enemies }, scenario);
  arena.unleash();

  arena.until(() => arena.health() < 100, 10);
  checkSoundness(arena.world);
});

test('a level is refused, with the path and the fix, for an enemy in mid-air or too many of them', async () => {
  const guards = [...shamblers(1, 0), { kind: 'runner', at: [0, 20, 0] }];
  await expect(openArena({ objectives: [{ kind: 'extraction', name: 'Pad', at: [5, 0, 5], guards }] })).rejects.toThrow(
    'arena.json, line 1: objectives[0].guards[1].at: there is no walkable ground within 4 m. Move it onto a floor.',
  );
  await expect(openArena({ enemies: Array(121).fill(shamblers(50, 0)[0]) })).rejects.toThrow('6000 enemies at once');
});
