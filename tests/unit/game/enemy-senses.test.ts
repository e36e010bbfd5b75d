// What enemies see and hear, and what they do about it.

import { expect, test } from 'vitest';
import { teleport } from '../../../engine/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { EnemyAlerted } from '../../../game/sim/enemies/enemy.ts';
import { block, openArena } from './arena.ts';

const WALL = block([0, 0, -5], [12, 4, 1]);
const fire = (command) => {
  command.held = Actions.fire;
};

test.each([
  ['facing the player at 19 m', -19, 180, [], true],
  ['with the player 40° to one side', -10, 140, [], true],
  ['with its back turned at arm’s length', -2, 0, [], true],
  ['facing the player at 21 m', -21, 180, [], false],
  ['with the player 50° to one side', -10, 130, [], false],
  ['behind a wall', -10, 180, [WALL], false],
])('whether a shambler notices, %s', async (_, z, turn, objects, notices) => {
  const arena = await openArena({ objects, enemies: [{ kind: 'shambler', at: [0, 0, z], turn }] });
  arena.stopWandering();
  arena.run(1);

  expect(arena.seen(EnemyAlerted).length).toBe(notices ? 1 : 0);
});

test('a crowd too large for the ray budget still all notice the player', async () => {
  const crowd = Array(6).fill({ kind: 'shambler', at: [0, 0, -12], turn: 180, count: 50 });
  const arena = await openArena({ enemies: crowd });
  arena.stopWandering();

  arena.step();
  expect(arena.seen(EnemyAlerted).length).toBeLessThanOrEqual(10);
  arena.run(4);
  expect(arena.seen(EnemyAlerted).length).toBeGreaterThan(280);
});

test('gunfire brings those in earshot round a wall, and not the rest', async () => {
  const enemies = [
    { kind: 'shambler', at: [0, 0, -12] },
    { kind: 'shambler', at: [-32, 0, -32] },
  ];
  const arena = await openArena({ objects: [WALL], enemies });
  arena.stopWandering();
  arena.step(fire);

  expect([arena.state(arena.enemy), arena.state(arena.enemy + 1)]).toEqual(['investigate', 'idle']);
  arena.until(() => arena.state() === 'chase', 15);
});

test('it searches where the shot was fired, not where the player has gone, and then gives up', async () => {
  const arena = await openArena({ objects: [WALL], enemies: [{ kind: 'shambler', at: [0, 0, -12] }] });
  arena.stopWandering();
  arena.step(fire);
  teleport(arena.world, arena.player, [30, 0, 30]);

  arena.until(() => arena.state() === 'idle', 20);
  expect(Math.hypot(...arena.at(arena.enemy))).toBeLessThan(3);
});

test('it forgets a player that it has lost sight of', async () => {
  const arena = await openArena({ enemies: [{ kind: 'shambler', at: [0, 0, -18], turn: 180 }] });
  arena.until(() => arena.state() === 'chase', 1);
  teleport(arena.world, arena.player, [33, 0, 33]);

  arena.run(7);
  expect(arena.state()).toBe('chase');
  arena.until(() => arena.state() === 'idle', 2);
});

test('left alone it wanders', async () => {
  const arena = await openArena({ objects: [WALL], enemies: [{ kind: 'shambler', at: [-28, 0, -28] }] });
  arena.until(() => Math.hypot(arena.at(arena.enemy)[0] + 28, arena.at(arena.enemy)[2] + 28) > 2, 30);

  expect(arena.state()).toBe('wander');
});
