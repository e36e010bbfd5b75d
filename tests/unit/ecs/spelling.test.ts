import assert from 'node:assert/strict';
import {
  defineComponent,
  defineEnum,
  defineEvent,
  defineMod,
  defineSim,
  defineSingleton,
  defineSystem,
  defineTuning,
  f32,
} from 'retake-engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { EventLog } from '../../../engine/sim/events.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';

const fields = { fuel: f32(1), maxSpeed: f32(2), when: f32(), x: f32() };
const Tank = defineComponent('test.Tank', fields);
const Depot = defineSingleton('test.Depot', fields);
const Filled = defineEvent('test.Filled', fields);
const Tanks = defineTuning('test.Tanks', fields);

function emitted(values) {
  const log = new EventLog();
  log.emit(0, Filled, values);
  return log.thisTick.read(Filled)[0];
}

const OBJECTS = Object.entries({
  'a store': () => new WorldState(2).store(Tank),
  'a singleton': () => new WorldState(2).single(Depot),
  'an enum': () => defineEnum(Object.keys(fields)),
});

test.each(OBJECTS)('reading a misspelt field of %s names the right one', (_, make) => {
  const object = make();

  for (const wrong of ['feul', 'fule', 'fuell', 'fue', 'Fuel']) {
    expect(() => object[wrong]).toThrow(`field "${wrong}". Did you mean "fuel"?`);
  }
  for (const wrong of ['maxspeed', 'max_speed', 'maxSped'])
    expect(() => object[wrong]).toThrow('Did you mean "maxSpeed"?');
});

test.each(OBJECTS)('%s can be probed, awaited and copied like a plain object', async (_, make) => {
  const object = make();

  expect([object.y, object.nodeType, object[Symbol.iterator]]).toEqual([undefined, undefined, undefined]);
  expect('feul' in object).toBe(false);
  expect(await object).toBe(object);
  expect(String(object)).toBe('[object Object]');
  expect(Object.keys(JSON.parse(JSON.stringify(object)))).toEqual(Object.keys(fields));
  expect(Object.keys(structuredClone(object))).toEqual(Object.keys(fields));
});

test('writing a misspelt field is refused', () => {
  const world = new WorldState(2);
  const entity = world.spawn();

  expect(() => world.add(entity, Tank, { feul: 1 })).toThrow('Unknown test.Tank field "feul". Did you mean "fuel"?');
  expect(() => world.set(entity, Tank, { feul: 1 })).toThrow('Did you mean "fuel"?');
  expect(() => Object.assign(world.single(Depot), { feul: 1 })).toThrow('Unknown test.Depot field "feul".');
  expect(() => Object.assign(world.single(Depot), { color: 1 })).toThrow('Unknown test.Depot field "color".');
});

test('tuning and events are plain objects, and an event leaves out values that it does not declare', () => {
  assert.deepEqual(new WorldState(2).tuning(Tanks), { fuel: 1, maxSpeed: 2, when: 0, x: 0 });
  assert.deepEqual(emitted({ fuel: 3, fuels: 4, radius: 5, y: 6 }), { fuel: 3, maxSpeed: 2, when: 0, x: 0 });
});

test('a misspelt key of an event or a mod is warned of, once', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());

  for (const feul of [3, 4]) expect(emitted({ feul, radius: 5 }).fuel).toBe(1);
  defineMod('dash', { befor: {}, author: 'me' });

  expect(warn.mock.calls.flat()).toEqual([
    expect.stringContaining('Unknown test.Filled field "feul". Did you mean "fuel"?'),
    expect.stringContaining('Unknown mod "dash" field "befor". Did you mean "before"?'),
  ]);
});

test.each([
  ['test.Tanks', ({ world }) => world.tuning(Tanks)],
  ['test.Filled', ({ events }) => events(Filled)[0]],
])('a NaN that comes of a misspelt field of %s is reported as the misspelling', async (owner, read) => {
  const fill = defineSystem('fill', (context) => {
    context.emit(Filled, {});
    context.world.store(Tank).fuel[1] += read(context).feul;
  });
  const yard = ({ world }) => world.add(world.spawn(), Tank);
  const match = await Match.create(defineSim({ tick: { act: [fill] }, scenarios: { yard } }));

  expect(() => new Timeline(match).step()).toThrow(`Unknown ${owner} field "feul". Did you mean "fuel"?`);
  expect(match.world.tuning(Tanks).feul).toBeUndefined();
});
