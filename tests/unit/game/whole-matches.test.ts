// The shipped levels, played from start to finish by the bot, by nobody, and by random input.

import { describe, expect, onTestFinished, test } from 'vitest';
import { type Command, Random, type ReadonlyWorld, Transform, teleport, toTicks } from '../../../engine/index.ts';
import { NavPoint } from '../../../engine/nav/index.ts';
import { PITCH_MAX } from '../../../engine/sim/command.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { placeEnemies } from '../../../game/sim/enemies/index.ts';
import { terrainOf } from '../../../game/sim/enemies/terrain.ts';
import { CurrentLevel } from '../../../game/sim/level/current-level.ts';
import { ENEMY_KINDS } from '../../../game/sim/level/schema.ts';
import { Match as Tally } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { checkSoundness } from './soundness.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SCENARIOS = Object.keys(rules.scenarios);
const LONGEST_RUN = toTicks(15 * 60);
const CHECK_INTERVAL = 120;
/** Ten whole campaigns take a while on a busy machine. */
const PATIENCE_MS = 400_000;

async function open(scenario: string, seed = 1) {
  const match = await Match.create(rules, { scenario, seed });
  onTestFinished(() => match.dispose());
  return match;
}

async function playCampaign(seed: number, source?: typeof bot) {
  const match = await open('campaign', seed);

  while (match.outcome === 'playing' && match.world.tick < LONGEST_RUN) {
    match.step(source);
    if (match.world.tick % CHECK_INTERVAL === 0) checkSoundness(match.world);
  }
  return match.outcome;
}

/** Holds a random heading and random buttons for a second or two at a time, mostly going forwards. */
function mashButtons(command: Command, { seed, tick }: ReadonlyWorld) {
  const random = new Random();
  random.reseed(seed, 0, Math.floor(tick / 90));
  Object.assign(command, { moveX: random.below(255) - 127, moveY: 127 - random.below(150), yaw: random.below(65536) });
  command.pitch = random.below(2 * PITCH_MAX) - PITCH_MAX;

  const held = random.below(Actions.retry * 2);
  random.reseed(seed, 1, tick);
  command.pressed = random.below(10) === 0 ? random.below(Actions.retry * 2) : 0;
  command.held = held | command.pressed;
}

describe('the campaign on normal', { timeout: PATIENCE_MS }, () => {
  test('the bot wins on at least 7 of 10 seeds, and is never left stuck', async () => {
    const outcomes: string[] = [];
    for (const seed of SEEDS) outcomes.push(await playCampaign(seed, bot));

    expect(outcomes.filter((outcome) => outcome === 'won').length).toBeGreaterThanOrEqual(7);
    expect(outcomes).not.toContain('playing');
  });

  test('an idle player loses on every seed', async () => {
    for (const seed of SEEDS) expect(await playCampaign(seed)).toBe('lost');
  });
});

describe.each(SCENARIOS)('%s', (scenario) => {
  test('every objective, pick-up and arrival place can be walked to', async () => {
    const { world } = await open(scenario);
    const { player, objectives, pickups, spawns } = world.resource(CurrentLevel).level;
    const { mesh } = terrainOf(world);
    const start = new NavPoint().read(player.at);
    mesh.locate(start, 1);

    const places = [...objectives.map(({ at }) => at), ...pickups.map(({ at }) => at), ...spawns];
    expect(places.length).toBeGreaterThan(0);
    expect(places.filter((at) => !mesh.locate(new NavPoint().read(at), 1.3, start.polygon))).toEqual([]);
  });

  test('random input puts nobody in a wall or off the level, and makes no NaN', async () => {
    for (const seed of [1, 2]) {
      const match = await open(scenario, seed);

      while (match.world.tick < toTicks(60)) {
        match.step(mashButtons);
        if (match.world.tick % 30 === 0) checkSoundness(match.world);
      }
    }
  });

  test('a fight with every kind survives a rollback of every tick', async () => {
    let kills = 0;
    const ambush = async (context) => {
      const { world, random } = context;
      await rules.scenarios[scenario](context);

      const [x, y, z] = world.get(world.first(Player), Transform).position;
      const near = new NavPoint().read([x, y, z - 12]);
      terrainOf(world).mesh.locate(near, 10);
      placeEnemies(
        world,
        ENEMY_KINDS.map((kind) => ({ kind, at: [near.x, near.y, near.z], turn: 180, count: kind === 'brute' ? 1 : 3 })),
        random,
      );
      world.tune(HordeTuning, 'opening', 100);
    };

    await syncTest(
      { ...rules, scenarios: { ambush } },
      {
        ticks: 400,
        rollbackTicks: 20,
        source(command, world) {
          bot(command, world);
          kills = world.store(Tally).kills[world.first(Tally)];
        },
      },
    );
    expect(kills).toBeGreaterThan(1);
  });
});

test('the soundness check notices a player inside a wall', async () => {
  const { world } = await open('campaign');
  const [x, y, z] = world.resource(CurrentLevel).level.objectives[0].at;
  teleport(world, world.first(Player), [x, y, z]);

  expect(() => checkSoundness(world)).toThrow('the player is inside a wall');
});
