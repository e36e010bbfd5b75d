// Long stretches of the shipped levels.

import { type Command, entityOfSeat, Random, type ReadonlyWorld, Transform, toTicks } from '../../../engine/index.ts';
import { NavPoint } from '../../../engine/nav/index.ts';
import { PITCH_MAX } from '../../../engine/sim/input/command.ts';
import type { Scenario } from '../../../engine/sim/rules/definition.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Health } from '../../../game/sim/damage.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { placeEnemies } from '../../../game/sim/enemies/index.ts';
import { terrainOf } from '../../../game/sim/enemies/terrain.ts';
import { ENEMY_KINDS } from '../../../game/sim/level/markers.ts';
import { Score, Match as Tally } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { DownedTuning } from '../../../game/sim/player/downed.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { checkSoundness } from './soundness.ts';
import { comingAndGoing } from './team.ts';

const LONGEST_RUN = toTicks(20 * 60);

/** Holds a random heading and random buttons for a second or two at a time, mostly going forwards. */
function mashButtons(command: Command, world: ReadonlyWorld, seat = 0) {
  const { tick } = world;
  const seed = world.seed + 100 * seat;
  const random = new Random();
  random.reseed(seed, 0, Math.floor(tick / 90));
  Object.assign(command, { moveX: random.below(255) - 127, moveY: 127 - random.below(150), yaw: random.below(65536) });
  command.pitch = random.below(2 * PITCH_MAX) - PITCH_MAX;

  const held = random.below(Actions.mark * 2);
  random.reseed(seed, 1, tick);
  command.pressed = random.below(10) === 0 ? random.below(Actions.mark * 2) : 0;
  command.held = held | command.pressed;
}

/** Rejects if the match is ever unsound. */
export async function playMission(scenario: string, seed: number, player: 'bot' | 'idle') {
  const match = await Match.create(rules, { scenario, seed });

  while (match.outcome === 'playing' && match.world.tick < LONGEST_RUN) {
    match.step(player === 'bot' ? bot : undefined);
    if (match.world.tick % 120 === 0) checkSoundness(match.world);
  }

  const result = { outcome: match.outcome, minutes: match.world.tick / toTicks(60) };
  match.dispose();
  return result;
}

/** Returns the match's tallies. Rejects if the match is ever unsound. */
export async function playAtRandom(scenario: string, seed: number, players = 1) {
  const match = await Match.create(rules, { scenario, seed, players });

  while (match.world.tick < toTicks(90 / players)) {
    match.step(mashButtons);
    if (match.world.tick % 30 === 0) checkSoundness(match.world);
  }

  const tally = match.world.get(match.world.first(Tally), Tally);
  match.dispose();
  return tally;
}

/** Runs the sync test while up to four bots come, go, fall and fight some of every kind, and returns their counts. */
export async function rollBackAFight(scenario: string) {
  const ambush: Scenario = async (context) => {
    const { world, random } = context;
    await rules.scenarios[scenario](context);

    const [x, y, z] = world.get(world.first(Player), Transform).position;
    for (const kind of ENEMY_KINDS) {
      const near = new NavPoint().read([x, y, z - (kind === 'shambler' ? 4 : 10)]);
      terrainOf(world).mesh.locate(near, 10);
      placeEnemies(world, [{ kind, at: [near.x, near.y, near.z], turn: 180, count: kind === 'brute' ? 1 : 3 }], random);
    }
    world.tune(HordeTuning, 'opening', 15);
    world.tune(DownedTuning, 'reviveSeconds', 0.5);
    world.set(world.first(Player), Health, { current: 0 });
  };

  const counts = { kills: 0, revives: 0 };
  const source = (command: Command, world: ReadonlyWorld, seat = 0) => {
    bot(command, world, seat);
    if (world.tick % 50 === seat) command.pressed |= Actions.mark;
    counts.kills = world.single(Tally).kills;
    counts.revives = Math.max(counts.revives, world.store(Score).revives[entityOfSeat(world, seat)]);
  };

  const seating = comingAndGoing({ 150: 0, 165: 2, 190: 0, 210: 2, 250: 3 });
  await syncTest({ ...rules, scenarios: { ambush } }, { ticks: 280, rollbackTicks: 20, players: 4, source, seating });
  return counts;
}
