// The hints, the aim slow-down and the music's tension, read from a real match on the range.

import { createSimulation, Random } from 'retake-engine';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Health, Hurt } from '../../../game/sim/damage.ts';
import { Director, Phase } from '../../../game/sim/director/director.ts';
import { Enemy, EnemyState } from '../../../game/sim/enemies/enemy.ts';
import { placeEnemies } from '../../../game/sim/enemies/index.ts';
import { Match } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { Aim, Intent, Player } from '../../../game/sim/player/player.ts';
import { Fired } from '../../../game/sim/weapons/shooting.ts';
import { HintQueue } from '../../../game/view/menus/hint-queue.ts';
import { isNearEnemy } from '../../../game/view/settings/assists.ts';
import { tensionOf } from '../../../game/view/sound/mission-cues.ts';

let match;
let world;
let player;

beforeEach(async () => {
  match = await createSimulation(rules, { scenario: 'range' });
  match.step();
  world = match.world;
  player = world.first(Player);
});
afterEach(() => match.dispose());

function newPlayer(learned = []) {
  const queue = new HintQueue();

  /** Lets time pass, with at most one event, and gives the hint on show. */
  function wait(frameSeconds, type?, event = {}) {
    const hint = queue.update({ world, frameSeconds, events: (asked) => (asked === type ? [event] : []) }, learned);
    if (hint) learned.push(hint.name);
    return queue.current?.name;
  }
  return { wait, learned };
}

test('a hint stays until it is done and has been read, and then the next follows', () => {
  const { wait } = newPlayer();

  expect([wait(0), wait(1)]).toEqual(['move', 'move']);
  world.set(player, Intent, { forward: 1 });
  expect([wait(1), wait(2), wait(2)]).toEqual(['move', undefined, 'shoot']);
});

test('what the player does unprompted gets no hint, and an ignored hint times out', () => {
  const { wait, learned } = newPlayer();

  wait(0);
  wait(0, Fired);
  wait(13);
  expect(learned).toEqual(['shoot']);
  expect(wait(2)).toBe('pause');
});

test('an ignored hint comes back after a death and in a new match, and is learned whenever it is done', () => {
  const { wait, learned } = newPlayer(['shoot', 'pause', 'footwork']);

  expect([wait(0), wait(13), wait(60)]).toEqual(['move', undefined, undefined]);
  expect(newPlayer(learned).wait(0)).toBe('move');

  world.set(world.first(Match), Match, { deaths: 1 });
  expect([wait(0), wait(13)]).toEqual(['move', undefined]);

  world.set(player, Intent, { forward: 1 });
  wait(0);
  expect(learned).toContain('move');
});

test('the hint on pausing ends once the menus have marked it', () => {
  const { wait, learned } = newPlayer(['move', 'shoot', 'footwork']);

  expect([wait(0), wait(4)]).toEqual(['pause', 'pause']);
  learned.push('pause');
  expect(wait(0)).toBeUndefined();
});

test('the hint on shoving shows once the player has been hit', () => {
  const { wait } = newPlayer(['move', 'shoot', 'pause', 'footwork']);

  expect(wait(5)).toBeUndefined();
  expect(wait(0, Hurt, { target: player })).toBe('melee');
});

test('aim slows beside a living enemy, but not for one that is off the line, behind, or dead', () => {
  const lookAlong = (direction) => {
    world.set(player, Aim, { origin: [0, 1.2, 0], direction });
    return isNearEnemy(world, player);
  };

  for (const other of Array.from(world.query(Enemy))) world.despawn(other);
  placeEnemies(world, [{ kind: 'shambler', at: [0.6, 0, -12], turn: 0, count: 1 }], new Random(1));
  expect([lookAlong([0, 0, -1]), lookAlong([-0.28, 0, -0.96]), lookAlong([0, 0, 1])]).toEqual([true, false, false]);

  world.set(world.first(Enemy), Enemy, { state: EnemyState.dead });
  expect(lookAlong([0, 0, -1])).toBe(false);
});

test("the music's tension rises with the director's phase and stress, and drops at death", () => {
  const tensionAt = (phase, stress) => {
    world.set(world.first(Match), Director, { phase, stress });
    return tensionOf(world);
  };
  const rising = [tensionAt(Phase.rest, 0), tensionAt(Phase.buildUp, 0), tensionAt(Phase.buildUp, 1)];

  expect(rising[0]).toBe(0);
  expect(rising[1]).toBeGreaterThan(0);
  expect(rising[2]).toBeGreaterThan(rising[1]);
  expect(tensionAt(Phase.peak, 1)).toBe(1);

  world.set(player, Health, { current: 0 });
  match.step();
  expect(tensionOf(world)).toBe(0);
});
