// Whatever would be spawned in a tick is left out when the world is full, and the match goes on.

import { createSimulation, defineSim } from 'retake-engine';
import { expect, onTestFinished, test } from 'vitest';
import { Bolt, mod as projectileRifle } from '../../../game/mods/projectile-rifle.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { SupplyTuning } from '../../../game/sim/director/supplies.ts';
import { Enemy, EnemyState, Glob } from '../../../game/sim/enemies/enemy.ts';
import { Trigger } from '../../../game/sim/level/triggers.ts';
import { outcomeOf } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Pickup } from '../../../game/sim/pickups.ts';
import { Arms } from '../../../game/sim/weapons/arms.ts';
import { Fuse } from '../../../game/sim/weapons/explosions.ts';
import { arenaLevel, openArena } from './arena.ts';

const hold = (held) => (command) => Object.assign(command, { held, pressed: held });
const target = { kind: 'shambler', at: [0.6, 0, -6] };

function fill(world, free = 0) {
  while (world.entityCount < world.capacity - free) world.spawn();
}

test.each([
  ['the opening crowd', 'horde', 0],
  ["the director's groups", 'campaign', 1],
])('%s take only the room that is left', async (_, scenario, ticksBefore) => {
  const objectives = [{ kind: 'extraction', name: 'Out', at: [30, 0, 30] }];
  const { world, run, sparePlayer } = await openArena({ objectives }, scenario);
  sparePlayer();
  run(ticksBefore / 60);
  fill(world, 3);
  run(30);

  expect(world.query(Enemy).length).toBe(3);
});

test('a trigger brings as many as fit', async () => {
  const triggers = [{ at: [0, 1, 0], size: [4, 4, 4], enemies: [{ ...target, count: 5 }] }];
  const { world, run } = await openArena({ triggers });
  fill(world, 2);
  run(0.5);

  expect([world.query(Trigger).length, world.query(Enemy).length]).toEqual([0, 2]);
});

test('a retry goes on without the guards that do not fit', async () => {
  const objectives = [{ kind: 'extraction', name: 'Out', at: [30, 0, 30], guards: [{ ...target, count: 3 }] }];
  const { world, player, step } = await openArena({ objectives });
  fill(world, 1);
  world.set(player, Health, { current: 0 });
  step();
  step(hold(Actions.retry));

  expect([outcomeOf(world), world.query(Enemy).length]).toEqual(['playing', 1]);
});

test.each([0, 1])('with room for %i more, a spitter spits that many globs', async (room) => {
  const { world, enemy, unleash, until } = await openArena({ enemies: [{ kind: 'spitter', at: [0, 0, -12] }] });
  fill(world, room);
  unleash();
  until(() => world.store(Enemy).state[enemy] === EnemyState.spit, 20);

  expect(world.query(Glob).length).toBe(room);
});

test.each([0, 1])('with room for %i more, that many grenades leave the hand', async (room) => {
  const { world, player, run } = await openArena({});
  const { grenades } = world.get(player, Arms);
  fill(world, room);
  run(0.2, hold(Actions.grenade));
  run(0.2);

  expect([world.query(Fuse).length, world.get(player, Arms).grenades]).toEqual([room, grenades - room]);
});

test.each([0, 1])('with room for %i more, the dead drop that many things', async (room) => {
  const { world, enemy, health, until } = await openArena({ enemies: [target] });
  world.tune(SupplyTuning, 'short', 1);
  world.tune(SupplyTuning, 'healthChance', 1);
  world.tune(SupplyTuning, 'ammoChance', 1);
  world.set(world.first(Arms), Health, { current: 50 });
  fill(world, room);
  until(() => health(enemy) === 0, 10, rules.bot);

  expect(world.query(Pickup).length).toBe(room);
});

test('a rifle that has no room for a bolt hits at once', async () => {
  const options = { scenario: 'range', mods: [projectileRifle.name], level: arenaLevel({ enemies: [target] }) };
  const sim = await createSimulation(defineSim({ ...rules, mods: [projectileRifle] }), options);
  onTestFinished(() => sim.dispose());
  const { world } = sim;
  const enemy = world.first(Enemy);
  fill(world);
  for (let tick = 0; tick < 180 && world.store(Health).current[enemy] > 0; tick++) sim.step(rules.bot);

  expect([world.query(Bolt).length, world.store(Health).current[enemy]]).toEqual([0, 0]);
});
