// A level's moving platforms turn back when they leave the player no room.

import { Transform } from 'retake-engine';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { Platform } from '../../../game/sim/level/scenery.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { arenaLevel, block, openArena } from './arena.ts';

const comingDown = (x) => ({ ...block([x, 4, 0], [4, 0.3, 4]), move: { to: [x, 0, 0], seconds: 3 } });
const goingUp = { ...block([0, -0.29, 0], [4, 0.3, 4]), move: { to: [0, 4, 0], seconds: 3 } };
const CEILING = block([0, 3, 0], [9, 0.2, 9]);

/** The heights of the platform and of the idle player's feet, in each tick of ten seconds. */
async function heights(objects) {
  const { world, player, step } = await openArena({ objects });
  const heightOf = (entity) => world.store(Transform).position.y(entity);
  const [platform, feet] = [[], []];

  for (let tick = 0; tick < 600; tick++) {
    step();
    platform.push(heightOf(world.first(Platform)));
    feet.push(heightOf(player));
  }
  return { platform, feet };
}

test('one that comes down on the player turns back at the head, without a jump, and goes all the way up', async () => {
  const { platform, feet } = await heights([comingDown(0)]);
  const steps = platform.slice(1).map((height, tick) => Math.abs(height - platform[tick]));

  expect(Math.min(...platform)).toSatisfy((lowest) => lowest > 1.6 && lowest < 1.8);
  expect(Math.max(...platform.slice(120))).toBeCloseTo(4);
  expect(Math.max(...steps)).toBeLessThan(0.04);
  expect(Math.min(...feet)).toBeCloseTo(0);
});

test('one that lifts the player to a ceiling brings them down again', async () => {
  const { feet } = await heights([goingUp, CEILING]);

  expect(Math.max(...feet)).toSatisfy((highest) => highest > 1.2 && highest < 1.35);
  expect(Math.min(...feet.slice(90))).toBeCloseTo(0, 1);
});

test('one that touches nobody goes its whole way', async () => {
  expect(Math.min(...(await heights([comingDown(20)])).platform)).toBeCloseTo(0);
});

test('turning back survives rollback', async () => {
  const level = arenaLevel({ objects: [comingDown(0)] });

  await expect(syncTest(rules, { scenario: 'range', level, ticks: 150 })).resolves.toBeUndefined();
});
