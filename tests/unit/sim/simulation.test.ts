import {
  createSimulation,
  defineComponent,
  defineEvent,
  defineMod,
  defineSim,
  defineSystem,
  f64,
  vec3,
} from 'retake-engine';
import { SyncError, syncTest } from 'retake-engine/testing';
import { describe, expect, test } from 'vitest';
import { Match } from '../../../engine/sim/simulation.ts';

const Counter = defineComponent('test.Counter', { value: f64(1), roll: f64() });
const Ping = defineEvent('test.Ping', { at: vec3() });

const change = (name, how) =>
  defineSystem(name, (context) => {
    const { value } = context.world.store(Counter);
    value[1] = how(value[1], context);
  });

const add = change('add', (value) => value + 1);
const double = change('double', (value) => value * 2);
const roll = defineSystem('roll', ({ world, random }) => world.set(1, Counter, { roll: random.next() }));

const simOf = (tick, mods = []) =>
  defineSim({ tick, mods, scenarios: { only: ({ world }) => world.add(world.spawn(), Counter) } });

async function afterOneTick(definition, options?) {
  const sim = await createSimulation(definition, options);
  sim.step();
  return sim.world.get(1, Counter);
}

describe('schedules and mods', () => {
  const definition = simOf({ resolve: [double], intent: [add] }, [
    defineMod('extra', { add: { intent: [change('square', (value) => value * value)] } }),
    defineMod('triple', { replace: { double: change('triple', (value) => value * 3) } }),
    defineMod('quiet', { disable: ['double'] }),
    defineMod('typo', { replace: { duoble: add } }),
    defineMod('twin', { add: { act: [add] } }),
    defineMod('lost', { add: { mvoe: [roll] } }),
  ]);

  test.each([
    [[], 4],
    [['extra'], 8],
    [['triple'], 6],
    [['quiet'], 2],
    [['triple', 'extra'], 12],
  ])('phases run in order, with the mods %j', async (mods, expected) => {
    expect((await afterOneTick(definition, { mods })).value).toBe(expected);
  });

  test.each([
    [['tripel'], /Unknown mod "tripel". Did you mean "triple"\? Choose from: extra, triple, quiet/],
    [['typo'], /Mod "typo": Unknown system "duoble". Did you mean "double"\? Choose from: add, double/],
    [['quiet', 'triple'], /"triple" and "quiet" both change the system "double"/],
    [['twin'], /Two systems are named "add"/],
    [['lost'], /Unknown phase "mvoe". Did you mean "move"/],
  ])('the mods %j are refused, and the match goes on as it was', async (mods, message) => {
    const sim = await createSimulation(definition, { mods: ['extra'] });

    expect(() => sim.setMods(mods)).toThrow(message);
    sim.step();
    expect([sim.mods, sim.world.get(1, Counter).value]).toEqual([['extra'], 8]);
  });

  test('an unknown scenario or an impossible seed is refused', async () => {
    await expect(createSimulation(definition, { scenario: 'x' })).rejects.toThrow(/scenario "x".*Choose from: only/);
    await expect(createSimulation(definition, { seed: -1 })).rejects.toThrow('from 0 to 4294967295');
  });
});

test("a system's random numbers depend on the seed and not on other systems", async () => {
  const greedy = change('greedy', (_, { random }) => random.next() + random.next());
  const alone = await afterOneTick(simOf({ act: [roll] }));

  expect((await afterOneTick(simOf({ act: [greedy, roll] }))).roll).toBe(alone.roll);
  expect((await afterOneTick(simOf({ act: [roll] }), { seed: 2 })).roll).not.toBe(alone.roll);
});

test('events reach later systems of their tick, and each cursor once, as copies', async () => {
  const scratch = [0, 0, 0];
  const ping = defineSystem('ping', ({ world, emit }) => {
    scratch[0] = world.tick;
    emit(Ping, { at: scratch });
  });
  const count = (name, worth) => change(name, (value, { events }) => value + events(Ping).length * worth);
  const match = await Match.create(simOf({ act: [count('before', 100), ping, count('after', 1)] }));
  const next = match.events.cursor();

  match.step();
  match.step();
  expect(match.world.get(1, Counter).value).toBe(3);
  expect([next(), next(), next()]).toEqual([
    { tick: 0, sequence: 0, name: 'test.Ping', values: { at: [0, 0, 0] } },
    { tick: 1, sequence: 0, name: 'test.Ping', values: { at: [1, 0, 0] } },
    undefined,
  ]);
});

describe('the sync test', () => {
  test('passes a system whose state is in the world', async () => {
    await expect(syncTest(simOf({ act: [add, roll] }), { ticks: 50 })).resolves.toBeUndefined();
  });

  test.each([1, 4])('names the tick, system and field of a leak, rolling back %s', async (rollbackTicks) => {
    let hidden = 0;
    const leaky = change('leaky', (value, { world }) => (world.tick >= 17 ? value + ++hidden : value));

    const error = await syncTest(simOf({ act: [add, leaky, roll] }), { ticks: 50, rollbackTicks }).catch((e) => e);
    expect(error).toBeInstanceOf(SyncError);
    expect(error).toMatchObject({ tick: 17, system: 'leaky', field: 'test.Counter.value' });
    expect(error.message).toMatch(/^Tick 17, system "leaky": test.Counter.value of entity 1 was 20, and \d+ after/);
  });

  test('notices an entity that only the first run spawned', async () => {
    let spawned = false;
    const once = defineSystem('once', ({ world }) => {
      if (!spawned) world.add(world.spawn(), Counter);
      spawned = true;
    });
    await expect(syncTest(simOf({ act: [once] }), { ticks: 5 })).rejects.toThrow(
      'test.Counter of entity 2 was present',
    );
  });
});

test('a level is refused by a scenario that would ignore it', async () => {
  const sim = defineSim({ tick: {}, scenarios: { fixed() {}, open: ({ level }) => void level } });
  const level = { name: 'mine.json', text: '{}' };

  await expect(createSimulation(sim, { level })).rejects.toThrow('mine.json: the scenario "fixed" takes no level');
  expect((await createSimulation(sim, { level, scenario: 'open' })).outcome).toBe('playing');
});
