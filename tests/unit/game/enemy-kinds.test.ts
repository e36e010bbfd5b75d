// How each kind of enemy fights, and how it is hurt.

import { describe, expect, test } from 'vitest';
import { quantisePitch, Transform, type Vec3 } from '../../../engine/index.ts';
import { Body, createHit } from '../../../engine/physics/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import {
  ChargeCrashed,
  Enemy,
  EnemyAttacked,
  EnemyState,
  EnemyTold,
  Glob,
  GlobBurst,
} from '../../../game/sim/enemies/enemy.ts';
import { castEnemies, enemiesNear } from '../../../game/sim/enemies/index.ts';
import { KINDS, KINDS_BY_NAME } from '../../../game/sim/enemies/kinds.ts';
import { Prop } from '../../../game/sim/level/scenery.ts';
import { block, openArena } from './arena.ts';

const facingPlayer = (kind: string, z: number, x = 0) => ({ enemies: [{ kind, at: [x, 0, z], turn: 180 }] });
const doing = (values: object) => (command) => void Object.assign(command, values);
const { damage } = KINDS_BY_NAME.shambler.tuning.numbers;

describe('a shambler', () => {
  test('winds up before its blow lands', async () => {
    const arena = await openArena(facingPlayer('shambler', -5));
    arena.until(() => arena.health() < 100, 5);

    expect(arena.health()).toBe(100 - damage.initial);
    expect(arena.seen(EnemyAttacked)[0].tick - arena.seen(EnemyTold)[0].tick).toBeGreaterThanOrEqual(30);
  });

  test('misses a player who runs at the tell', async () => {
    const arena = await openArena(facingPlayer('shambler', -5));
    arena.until(() => arena.state() === 'windUp', 5);
    arena.until(() => arena.state() === 'strike', 1, doing({ moveY: -127 }));

    expect(arena.health()).toBe(100);
  });

  test('loses its blow to a shove, and is knocked back', async () => {
    const arena = await openArena(facingPlayer('shambler', -5));
    arena.until(() => arena.state() === 'windUp', 5);
    const before = arena.gap(arena.enemy);
    arena.step(doing({ pressed: Actions.melee }));
    arena.run(0.5);

    expect(arena.state()).toBe('stagger');
    expect(arena.gap(arena.enemy)).toBeGreaterThan(before + 0.5);
    expect(arena.seen(EnemyAttacked)).toEqual([]);
  });

  test('cannot strike through a thin wall', async () => {
    const arena = await openArena({ ...facingPlayer('shambler', -1.2), objects: [block([0, 0, -0.45], [80, 4, 0.1])] });
    arena.unleash();
    arena.run(4);

    expect(arena.gap(arena.enemy)).toBeLessThan(1.5);
    expect(arena.health()).toBe(100);
  });

  test('dies along the shot, stops nothing as a corpse, and is cleared away', async () => {
    const arena = await openArena(facingPlayer('shambler', -8, 0.5));
    const { world, enemy } = arena;
    arena.until(() => arena.state() === 'dead', 2, doing({ held: Actions.fire, pitch: quantisePitch(-0.08) }));

    expect(world.get(enemy, Enemy).hurtDirection[2]).toBeLessThan(-0.99);
    expect(enemiesNear(world, [0, 0, 0], 50)).toEqual([]);
    expect(castEnemies(world, [arena.at(enemy)[0], 1, 0], [0, 0, -1], 50, createHit())).toBe('');
    arena.run(5);
    expect(arena.state()).toBe('dead');
    arena.until(() => world.query(Enemy).length === 0, 2);
  });

  test('hits harder on hard than on easy', async () => {
    const left: number[] = [];
    for (const difficulty of ['easy', 'normal', 'hard']) {
      const arena = await openArena(facingPlayer('shambler', -3), 'range', difficulty);
      arena.until(() => arena.health() < 100, 5);
      left.push(arena.health());
    }
    expect(left[0]).toBeGreaterThan(left[1]);
    expect(left[1]).toBeGreaterThan(left[2]);
  });
});

test('a runner swings wide and strikes from outside the player’s view', async () => {
  const arena = await openArena(facingPlayer('runner', -24));
  arena.until(() => arena.state() === 'windUp', 7);

  const [x, , z] = arena.at(arena.enemy);
  expect(Math.atan2(Math.abs(x), -z)).toBeGreaterThan(Math.PI / 3);
});

describe('a spitter', () => {
  test('hits a player who stands still, a second after its tell and more', async () => {
    const arena = await openArena(facingPlayer('spitter', -14));
    arena.until(() => arena.health() < 100, 4);

    expect(arena.seen(EnemyAttacked)[0].tick - arena.seen(EnemyTold)[0].tick).toBe(60);
    expect(arena.seen(GlobBurst)[0].tick - arena.seen(EnemyAttacked)[0].tick).toBeGreaterThan(45);
  });

  test('misses a player who steps aside late', async () => {
    const arena = await openArena(facingPlayer('spitter', -14));
    arena.until(() => arena.world.first(Glob), 3);
    arena.run(0.4);
    arena.until(() => arena.seen(GlobBurst).length, 3, doing({ moveX: 127 }));

    expect(arena.health()).toBe(100);
  });

  test.each([-4, -26])('settles at a distance from %d m', async (z) => {
    const arena = await openArena(facingPlayer('spitter', z));
    arena.sparePlayer();
    arena.run(15);

    expect(arena.gap(arena.enemy)).toBeGreaterThan(8);
    expect(arena.gap(arena.enemy)).toBeLessThan(17);
  });
});

describe('a brute', () => {
  test('roars, charges through props and throws the player', async () => {
    const arena = await openArena({ ...facingPlayer('brute', -14), objects: [{ prefab: 'loose', at: [0.3, 0, -6] }] });
    const crate = arena.world.first(Prop);

    arena.until(() => Math.hypot(...arena.world.get(crate, Body).velocity) > 7, 4);
    expect(arena.state()).toBe('charge');
    arena.until(() => arena.health() < 100, 2);
    arena.run(0.6);
    expect(arena.at(arena.player)[2]).toBeGreaterThan(2);
  });

  test('cannot turn in a charge, and reels from a wall with its back to the player', async () => {
    const arena = await openArena({ ...facingPlayer('brute', -14), objects: [block([0, 0, 4], [20, 4, 1])] });
    arena.until(() => arena.state() === 'charge', 3);
    arena.run(0.7, doing({ moveX: 127 }));
    arena.until(() => arena.seen(ChargeCrashed).length, 3);
    arena.run(1.5);

    const [x, , z] = arena.at(arena.enemy);
    const { up } = KINDS_BY_NAME.brute.body.zones[1];
    expect([arena.state(), arena.health()]).toEqual(['stagger', 100]);
    expect(castEnemies(arena.world, [x, up, z - 6], [0, 0, 1], 20, createHit())).toBe('weak');
    expect(castEnemies(arena.world, [x, up, z + 6], [0, 0, -1], 20, createHit())).not.toBe('weak');
  });
});

describe('hit zones', () => {
  test.each(KINDS)('a $name has a body and a head, and air above and beside', async ({ name, body }) => {
    const { world, enemy } = await openArena(facingPlayer(name, -10));
    const [{ up }] = body.zones;
    const hit = createHit();
    const shoot = (x: number, y: number, range = 50) => castEnemies(world, [x, y, 0], [0, 0, -1], range, hit);

    expect([
      shoot(0, up),
      shoot(0, Math.max(...body.zones.map((zone) => zone.up + zone.radius)) + 0.05),
      shoot(body.radius + 0.05, 0.5),
    ]).toEqual(['head', '', '']);
    expect([shoot(0, 0.5, 8), shoot(0, 0.5)]).toEqual(['', 'body']);
    expect(hit.entity).toBe(enemy);
    expect(hit.distance).toBeCloseTo(10 - body.radius);
  });

  test('a head that a stagger throws back is hit there, and not where it was', async () => {
    const { world, enemy } = await openArena(facingPlayer('shambler', -10));
    const [{ up, forward }] = KINDS_BY_NAME.shambler.body.zones;
    const fromTheSide = (z: number) => castEnemies(world, [-5, up, z], [1, 0, 0], 50, createHit());

    world.set(enemy, Enemy, { state: EnemyState.stagger, stateTicks: 9, stateLength: 36 });
    expect([fromTheSide(-10 + forward), fromTheSide(-10 + forward - 0.47)]).toEqual(['', 'head']);
  });

  test('the nearest is hit, from behind the shooter never, and from straight above too', async () => {
    const enemies = [-12, -6, 4].map((z) => ({ kind: 'shambler', at: [0, 0, z] }));
    const { world } = await openArena({ enemies });
    const hit = createHit();

    castEnemies(world, [0, 1, 0], [0, 0, -1], 50, hit);
    expect((world.get(hit.entity, Transform).position as Vec3)[2]).toBe(-6);
    expect(castEnemies(world, [0, 9, 4], [0, -1, 0], 50, hit)).not.toBe('');
  });
});
