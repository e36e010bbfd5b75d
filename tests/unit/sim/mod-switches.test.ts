// What becomes of a mod's entities, and of the choices that name it, when it goes.

import { describe, expect, test, vi } from 'vitest';
import { defineComponent, defineMod, defineSim, defineSystem } from '../../../engine/index.ts';
import type { Change } from '../../../engine/sim/changes/change.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';

const Spark = defineComponent('test.Spark');
const idle = defineSystem('fire', () => {});
const sparking = defineSystem('sparking', ({ world }) => world.add(world.spawn(), Spark));

function removeSparks(world) {
  for (const spark of world.query(Spark)) world.despawn(spark);
}

const gameWith = (...mods) => defineSim({ tick: { act: [idle] }, scenarios: { empty() {} }, mods });
const sparks = (changes = {}) =>
  defineMod('sparks', { replace: { fire: sparking }, cleanUp: removeSparks, ...changes });
const mods = (...names): Change => ({ kind: 'mods', names });
const fire = (choice): Change => ({ kind: 'slot', slot: 'fire', choice });

async function afterThreeTicks(options, mod = sparks()) {
  const match = await Match.create(gameWith(mod), options);
  const timeline = new Timeline(match);

  while (match.world.tick < 3) timeline.step();
  return { match, timeline, count: () => match.world.query(Spark).length };
}

describe("a mod's cleanUp", () => {
  test.each([
    ['runs when the mod is switched off', { mods: ['sparks'] }, mods(), 0],
    ['runs when its system is switched off', { mods: ['sparks'] }, fire('off'), 0],
    ['runs when the base takes its slot', { mods: ['sparks'] }, fire('base'), 0],
    ['runs when its variant is given up', { systems: { fire: 'sparks' } }, fire(null), 0],
    ['waits while its variant runs on', { mods: ['sparks'], systems: { fire: 'sparks' } }, mods(), 3],
    ['does not run while the mod stays on', { mods: ['sparks'] }, mods('sparks'), 3],
  ])('%s', async (_, options, change, left) => {
    const { timeline, count } = await afterThreeTicks(options);

    timeline.change(change);
    expect(count()).toBe(left);
  });

  test('runs when a save removes the mod, and not when it only changes it', async () => {
    const { match, count } = await afterThreeTicks({ mods: ['sparks'] });

    match.setDefinition(gameWith(sparks({ replace: { fire: { ...sparking } } })));
    expect(count()).toBe(3);
    match.setDefinition(gameWith());
    expect(count()).toBe(0);
  });

  test('is undone by a rewind, and done again by the recording', async () => {
    const { timeline, count } = await afterThreeTicks({ mods: ['sparks'] });
    timeline.change(mods());
    timeline.step();

    timeline.seek(2);
    expect(count()).toBe(2);
    timeline.seek(4);
    expect([count(), timeline.divergedAt]).toEqual([0, null]);
  });

  test('stays in the recording when the mod is switched off and on within a tick', async () => {
    const { timeline, count } = await afterThreeTicks({ mods: ['sparks'] });
    for (const change of [mods(), mods('sparks')]) timeline.change(change);
    timeline.step();

    timeline.seek(4);
    expect([count(), timeline.divergedAt]).toEqual([1, null]);
  });

  test('that throws does not keep out new code without the mod', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    const { match } = await afterThreeTicks({ mods: ['sparks'] }, sparks({ cleanUp: (world) => world.missing() }));

    match.setDefinition(gameWith());
    expect([match.mods, logged.mock.calls[0][0].system]).toEqual([[], 'sparks.cleanUp']);
  });

  test('that throws is named, and changes nothing', async () => {
    const cleanUp = (world) => removeSparks(world) ?? world.missing();
    const { match, count } = await afterThreeTicks({ mods: ['sparks'] }, sparks({ cleanUp }));

    expect(() => match.setMods([])).toThrow('"sparks.cleanUp" failed at tick 3');
    expect([count(), match.mods]).toEqual([3, ['sparks']]);
  });
});

test('new code in which a mod has lost the chosen variant goes on with the base', async () => {
  const { match } = await afterThreeTicks({ systems: { fire: 'sparks' } });

  match.setDefinition(gameWith(sparks({ replace: {} })));
  expect([match.rules.systems, match.slots[0].system]).toEqual([{}, idle]);
});
