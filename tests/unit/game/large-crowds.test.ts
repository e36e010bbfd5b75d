// A large crowd fills the ground that it has, and still gets at the player.

import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { mod as swarm } from '../../../game/mods/swarm-ai.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { EnemyAttacked } from '../../../game/sim/enemies/enemy.ts';
import { Mind, SpreadTuning } from '../../../game/sim/enemies/mind.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { block, openArena } from './arena.ts';
import { checkSoundness } from './soundness.ts';

const groups = (places) => places.map((at) => ({ kind: 'shambler', at, count: 50 }));

async function unleash(level, spreads: boolean) {
  const arena = await openArena(level);
  if (!spreads) arena.world.tune(SpreadTuning, 'largeCrowd', 10_000);
  arena.sparePlayer();
  arena.unleash();
  return { ...arena, places: () => Array.from(arena.world.query(Mind), arena.at) };
}

/** In square metres: the squares of 4 m that have somebody in them. */
const groundCovered = (places) => 16 * new Set(places.map(([x, , z]) => `${x >> 2} ${z >> 2}`)).size;

test('on open ground it covers over three times as much as a heap does, and strikes nearly as often', async () => {
  async function besiege(spreads) {
    const enemies = groups([-18, -12, -6, 6, 12, 18].map((x) => [x, 0, -20]));
    const arena = await unleash({ enemies }, spreads);
    arena.run(25);
    checkSoundness(arena.world);
    return { ground: groundCovered(arena.places()), blows: arena.seen(EnemyAttacked).length };
  }

  const [heap, spread] = [await besiege(false), await besiege(true)];
  expect(spread.ground).toBeGreaterThan(3 * heap.ground);
  expect(spread.blows).toBeGreaterThan(0.7 * heap.blows);
});

test('it comes down the street on each side of a block, though one is the shorter way for all', async () => {
  async function countInFarStreet(spreads) {
    const objects = [
      block([0, 0, -8], [14, 5, 16]),
      block([-22.5, 0, -8], [25, 5, 16]),
      block([24, 0, -8], [22, 5, 16]),
    ];
    const enemies = groups([-20, -14, -8].flatMap((x) => [-22, -28].map((z) => [x, 0, z])));
    const arena = await unleash({ objects, enemies, player: { at: [-8, 0, 8] } }, spreads);
    const seen = new Set();
    for (let second = 0; second < 40; second++) {
      arena.run(1);
      for (const [index, [x, , z]] of arena.places().entries()) if (x > 7 && z > -12 && z < -4) seen.add(index);
    }
    return seen.size;
  }

  expect(await countInFarStreet(false)).toBe(0);
  expect(await countInFarStreet(true)).toBeGreaterThan(25);
});

test.each([[[]], [['swarm-ai']]])('it survives a rollback of every tick, with the mods %j', async (mods) => {
  async function crowded(context) {
    await rules.scenarios.horde(context);
    context.world.tune(HordeTuning, 'opening', 400);
  }

  const definition = { ...rules, scenarios: { crowded }, mods: [swarm] };
  await expect(syncTest(definition, { ticks: 40, rollbackTicks: 8, source: bot, mods })).resolves.not.toThrow();
});
