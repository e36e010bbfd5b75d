// How the bot plays.

import { expect, onTestFinished, test } from 'vitest';
import { dequantiseAngle, Transform, wrapAngle } from '../../../engine/index.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Prop } from '../../../game/sim/level/scenery.ts';
import { Match as Tally } from '../../../game/sim/match.ts';
import { ObjectiveDone } from '../../../game/sim/objectives/progress.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { Impact } from '../../../game/sim/weapons/shooting.ts';
import { block, openArena } from './arena.ts';

const RELAY = { kind: 'relay', name: 'Mast', at: [0, 0, -25], seconds: 3 };

async function open(scenario: string) {
  const match = await Match.create(rules, { scenario });
  onTestFinished(() => match.dispose());
  return match;
}

test('against a mob it uses every weapon, turns no faster than a hand, and misses some shots', async () => {
  const enemies = [
    { kind: 'shambler', at: [0, 0, -17], count: 12 },
    { kind: 'shambler', at: [-20, 0, 20], count: 20 },
    { kind: 'runner', at: [30, 0, 30], count: 10 },
  ];
  const arena = await openArena({ enemies });
  let used = 0;
  let fastest = 0;

  arena.sparePlayer();
  arena.unleash();
  arena.run(25, (command, world) => {
    const { yaw } = command;
    bot(command, world);
    used |= command.held;
    fastest = Math.max(fastest, Math.abs(wrapAngle(dequantiseAngle(command.yaw - yaw))) * 60);
  });

  const wanted = ['fire', 'aim', 'grenade', 'melee', 'weapon1', 'weapon2'] as const;
  const { hits, shots } = arena.world.get(arena.world.first(Tally), Tally);
  expect(wanted.filter((action) => !(used & Actions[action]))).toEqual([]);
  expect(fastest).toBeLessThan(2 * Math.PI);
  expect(hits / shots).toBeGreaterThan(0.5);
  expect(hits / shots).toBeLessThan(0.98);
});

test('it plays the same after a rewind, and whatever other match it played in between', async () => {
  const [match, other] = [await open('campaign'), await open('horde')];
  const play = (which: Match, ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) which.step(bot);
    return which.hash();
  };

  play(match, 300);
  const snapshot = match.snapshot();
  const first = play(match, 600);
  play(other, 60);
  match.restore(snapshot);
  expect(play(match, 600)).toBe(first);
});

test('in the range it moves about and shoots props', async () => {
  const match = await open('range');
  const { world } = match;
  const visited = new Set<string>();
  const struck = new Set<number>();

  while (world.tick < 1800) {
    match.step(bot);
    visited.add(String(world.get(world.first(Player), Transform).position.map((value) => Math.round(value / 4))));
    for (const { entity } of match.events.thisTick.read(Impact)) if (world.has(entity, Prop)) struck.add(entity);
  }
  expect(visited.size).toBeGreaterThan(5);
  expect(struck.size).toBeGreaterThan(2);
});

test('it gets past a heavy crate that blocks the only door', async () => {
  const wall = [block([-18.4, 0, -10], [35, 4, 1]), block([18.4, 0, -10], [35, 4, 1])];
  const anvil = { prefab: 'anvil', at: [0, 0, -10] };
  const colliders = [{ shape: 'box', size: [1.4, 0.8, 1.4], at: [0, 0.4, 0] }];
  const prefabs = { anvil: { model: 'crate', mass: 5000, colliders } };
  const arena = await openArena({ objects: [...wall, anvil], prefabs, objectives: [RELAY] });

  arena.until(() => arena.seen(ObjectiveDone).length, 40, bot);
});

test('hurt, it goes out of its way for health; dead, it retries', async () => {
  const arena = await openArena({ pickups: [{ kind: 'health', at: [15, 0, 10] }], objectives: [RELAY] });
  arena.world.set(arena.player, Health, { current: 20 });
  arena.until(() => arena.health() > 60, 6, bot);

  arena.world.set(arena.player, Health, { current: 0 });
  arena.until(() => arena.health() === 100, 5, bot);
});
