// The shipped levels, played by the bot, by nobody, and by random input.

import { levelOf } from 'retake-engine/level';
import { describe, expect, onTestFinished, test } from 'vitest';
import { teleport } from '../../../engine/index.ts';
import { NavLink, NavObstacle, NavPoint } from '../../../engine/nav/index.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { terrainOf } from '../../../game/sim/enemies/terrain.ts';
import { OBJECTIVES, objectivesOf, PICKUPS, spawn } from '../../../game/sim/level/markers.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { Door } from '../../../game/sim/station/doors.ts';
import { LiftCar } from '../../../game/sim/station/lift.ts';
import { doorstepNear, Train } from '../../../game/sim/station/train.ts';
import { playAtRandom, playMission, rollBackAFight } from './long-runs.ts';
import { checkSoundness } from './soundness.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const WINS_NEEDED = 7;
/** Whole campaigns take a while on a busy machine. */
const PATIENCE_MS = 400_000;

async function open(scenario: string) {
  const match = await Match.create(rules, { scenario });
  onTestFinished(() => match.dispose());
  return match;
}

describe('the campaign on normal', { timeout: PATIENCE_MS }, () => {
  test('the bot wins on at least 7 of 10 seeds, and is not left stuck', async () => {
    let wins = 0;

    for (const seed of SEEDS) {
      const { outcome } = await playMission('campaign', seed, 'bot');
      expect(outcome, `seed ${seed}`).not.toBe('playing');
      if (outcome === 'won' && ++wins === WINS_NEEDED) break;
    }
    expect(wins).toBe(WINS_NEEDED);
  });

  test('an idle player loses on every seed', async () => {
    for (const seed of SEEDS) expect((await playMission('campaign', seed, 'idle')).outcome).toBe('lost');
  });
});

describe('the station on normal', { timeout: PATIENCE_MS }, () => {
  // Ten seeds would take too long here: docs/overrun/station.md has their figure.
  test('the bot wins within three seeds, in five to eight minutes', async () => {
    let run = await playMission('station', 1, 'bot');
    for (const seed of [2, 3]) if (run.outcome === 'lost') run = await playMission('station', seed, 'bot');

    expect(run.outcome).toBe('won');
    expect(run.minutes).toSatisfy((minutes: number) => minutes >= 5 && minutes <= 8);
  });

  test('an idle player loses', async () => {
    for (const seed of [1, 2]) expect((await playMission('station', seed, 'idle')).outcome).toBe('lost');
  });
});

describe.each(Object.keys(rules.scenarios))('%s', (scenario) => {
  test('every objective, pick-up and arrival place can be walked to, with the doors open and the lift running', async () => {
    const { world } = await open(scenario);
    const level = levelOf(world);
    for (const door of world.query(Door))
      world.set(world.resolve(world.get(door, Door).obstacle), NavObstacle, { open: true });
    for (const car of world.query(LiftCar)) world.set(car, NavLink, { open: true });

    const { mesh } = terrainOf(world);
    const start = new NavPoint().read(level.start.at);
    mesh.locate(start, 1);

    const marked = level.objectsOf(...OBJECTIVES, ...PICKUPS, spawn).filter(({ prefab }) => prefab.name !== 'train');
    const doorsteps = Array.from(world.query(Train), (train) => doorstepNear(world, train, level.start.at));
    const places = [...marked.map(({ at }) => at), ...doorsteps];
    expect(places.length).toBeGreaterThan(0);
    expect(places.filter((at) => !mesh.locate(new NavPoint().read(at), 1.3, start.polygon))).toEqual([]);
  });

  test('random input puts nobody in a wall or off the level, and makes no NaN', async () => {
    for (const players of [1, 4])
      expect((await playAtRandom(scenario, players, players)).playedTicks).toBeGreaterThan(1000);
  });

  test('a fight of four, with joins and leaves, survives a rollback of every tick', async () => {
    const { kills, revives } = await rollBackAFight(scenario);

    expect(kills).toBeGreaterThan(1);
    expect(revives).toBeGreaterThan(0);
  });
});

test('the soundness check notices a player inside a wall', async () => {
  const { world } = await open('campaign');
  const [x, y, z] = objectivesOf(levelOf(world))[0].at;
  teleport(world, world.first(Player), [x, y, z]);

  expect(() => checkSoundness(world)).toThrow('the player is inside a wall');
});
