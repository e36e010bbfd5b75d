// Mods that place a system before or after another.

import { describe, expect, test } from 'vitest';
import { checkSchedules, frameSchedule } from '../../../engine/client/presentation/frame-schedule.ts';
import { defineComponent, defineMod, defineSim, defineSystem, type Mod, u32 } from '../../../engine/index.ts';
import { checkMod, makeRules } from '../../../engine/sim/rules/rules.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { syncTest } from '../../../engine/testing/index.ts';

const Log = defineComponent('test.Log', { digits: u32() });

const idle = (name: string) => ({ name, run() {} });

/** Appends its digit, so the number spells the order in which the systems ran. */
const writing = (name: string, digit: number) =>
  defineSystem(name, ({ world }) => {
    const { digits } = world.store(Log);
    digits[1] = (digits[1] * 10 + digit) % 1e8;
  });

const gameWith = (...mods: Mod[]) =>
  defineSim({
    tick: { move: [writing('walk', 1), writing('fall', 2)], act: [writing('fire', 3)] },
    scenarios: { only: ({ world }) => world.add(world.spawn(), Log) },
    mods,
  });

function rulesWith(...mods: Mod[]) {
  const names = mods.map(({ name }) => name);
  return makeRules(gameWith(...mods), names, {});
}

const orderWith = (...mods: Mod[]) => rulesWith(...mods).slots.map(({ name }) => name);

const dash = defineMod('dash', { before: { fall: [writing('dash', 7)] } });
const trail = defineMod('trail', { after: { dash: [writing('trail', 8)] } });

describe('the order', () => {
  test("a placed system runs next to its anchor, in the anchor's phase", () => {
    const mod = defineMod('a', { before: { fire: [idle('aim')] }, after: { fall: [idle('land')] } });

    expect(rulesWith(mod).slots.map(({ phase, name }) => `${phase}.${name}`)).toEqual([
      'move.walk',
      'move.fall',
      'move.land',
      'act.aim',
      'act.fire',
    ]);
  });

  test('systems on one side of an anchor follow the order of the mods, then of the list, ahead of added ones', () => {
    const a = defineMod('a', { add: { act: [idle('a0')] }, before: { fire: [idle('a1'), idle('a2')] } });
    const b = defineMod('b', { before: { fire: [idle('b1')] }, after: { fire: [idle('b2')] } });
    const c = defineMod('c', { after: { fire: [idle('c1')] } });

    expect(orderWith(a, b, c)).toEqual(['walk', 'fall', 'a1', 'a2', 'b1', 'fire', 'b2', 'c1', 'a0']);
  });

  test("the anchor may be another mod's system, whichever mod applies first", () => {
    expect(orderWith(dash, trail)).toEqual(['walk', 'dash', 'trail', 'fall', 'fire']);
    expect(orderWith(trail, dash)).toEqual(orderWith(dash, trail));
  });

  test('a system may be named like a member of every object', () => {
    const mod = defineMod('a', { after: { walk: [idle('constructor')] }, replace: {} });

    expect(orderWith(mod)).toEqual(['walk', 'constructor', 'fall', 'fire']);
  });

  test('frame systems are placed alike', () => {
    const mod = defineMod('a', { view: { before: { render: [idle('fog')] }, after: { camera: [idle('shake')] } } });
    const slots = frameSchedule({ camera: [idle('camera')], draw: [idle('render')] }, rulesWith(mod));

    expect(slots.map(({ name }) => name)).toEqual(['camera', 'shake', 'fog', 'render']);
  });

  test('a page knows the slots of placed systems while their mods are off', () => {
    const fog = defineMod('fog', { view: { before: { render: [idle('fog')] } } });
    const rules = makeRules(gameWith(dash, fog), [], {});

    expect(() => checkSchedules({}, rules, ['dash', 'fog'])).not.toThrow();
    expect(() => checkSchedules({}, rules, ['smoke'])).toThrow('Unknown system "smoke"');
  });
});

describe('in a match', () => {
  const others = [
    defineMod('float', { replace: { fall: writing('floating', 5) } }),
    defineMod('no-fall', { disable: ['fall'] }),
    defineMod('roll', { replace: { dash: writing('rolling', 6) } }),
  ];
  const game = gameWith(dash, trail, ...others);

  test.each([
    ['runs in its place', { mods: ['dash'] }, 1723],
    ['stays when its anchor is replaced', { mods: ['dash', 'float'] }, 1753],
    ['stays when its anchor is disabled', { mods: ['dash', 'no-fall'] }, 173],
    ['can be replaced', { mods: ['dash', 'roll'] }, 1623],
    ['can be switched off by its slot', { mods: ['dash', 'trail'], systems: { dash: 'off' } }, 1823],
    ['can be given a variant', { mods: ['dash'], systems: { dash: 'roll' } }, 1623],
  ])('a placed system %s', async (_, options, digits) => {
    const match = await Match.create(game, options);

    match.step();
    expect(match.world.get(1, Log).digits).toBe(digits);
  });

  test('a save moves it, and a rewind plays each tick in the order of its time', async () => {
    const match = await Match.create(game);
    const timeline = new Timeline(match);

    timeline.change({ kind: 'mods', names: ['dash'] });
    timeline.step();
    timeline.today = gameWith(defineMod('dash', { after: { fall: [writing('dash', 7)] } }));
    timeline.step();
    expect(match.world.get(1, Log).digits).toBe(1723_1273);

    timeline.seek(0);
    timeline.seek(2);
    expect([match.world.get(1, Log).digits, timeline.divergedAt]).toEqual([1723_1273, null]);
  });

  test('its mod cleans up when its slot is switched off', async () => {
    const match = await Match.create(gameWith({ ...dash, cleanUp: (world) => world.despawn(1) }), { mods: ['dash'] });

    new Timeline(match).change({ kind: 'slot', slot: 'dash', choice: 'off' });
    expect(match.world.query(Log)).toHaveLength(0);
  });

  test('the sync test passes it, and names one that keeps state outside the world', async () => {
    let calls = 0;
    const leaky = defineSystem('leaky', ({ world }) => world.add(1, Log, { digits: calls++ }));
    const leaking = gameWith(defineMod('leak', { after: { walk: [leaky] } }));

    await syncTest(game, { ticks: 12, mods: ['dash', 'trail', 'float'] });
    await expect(syncTest(leaking, { ticks: 12, mods: ['leak'] })).rejects.toMatchObject({ system: 'leaky' });
  });
});

describe('mistakes', () => {
  const float = defineMod('float', { replace: { fall: idle('floating') } });

  test.each([
    [{ before: { wakl: [idle('x')] } }, 'Mod "bad": Unknown system "wakl". Did you mean "walk"?'],
    [{ after: { floating: [idle('x')] } }, '"floating" replaces "fall", and the slot keeps that name. Write "fall".'],
    [{ before: { fall: [idle('walk')] } }, 'Two systems are named "walk"'],
    [{ before: { fall: [idle('x')] }, after: { fall: [idle('x')] } }, 'Two systems are named "x"'],
    [{ before: { x: [idle('x')] } }, 'The anchors of "x" lead in a circle'],
    [{ before: { y: [idle('x')] }, after: { x: [idle('y')] } }, 'The anchors of "x" lead in a circle'],
  ])('%j is refused, by a match and by the check', (changes, message) => {
    const bad = defineMod('bad', changes);

    expect(() => rulesWith(float, bad)).toThrow(message);
    expect(() => checkMod(gameWith(float, bad), bad)).toThrow(message);
  });

  test("an anchor's mod cannot be switched off alone, and the match goes on as it was", async () => {
    const match = await Match.create(gameWith(dash, trail), { mods: ['dash', 'trail'] });

    expect(() => match.setMods(['trail'])).toThrow(
      'Mod "trail": The system "dash" belongs to the mod "dash", which is off.',
    );
    expect(match.mods).toEqual(['dash', 'trail']);
  });

  test('the check passes a mod that needs a chain of others, beside rivals of theirs', () => {
    const sparks = defineMod('sparks', { after: { trail: [idle('sparks')] } });
    const rival = defineMod('rival', { add: { act: [idle('dash')] } });

    expect(() => checkMod(gameWith(dash, rival, sparks, trail), sparks)).not.toThrow();
  });
});
