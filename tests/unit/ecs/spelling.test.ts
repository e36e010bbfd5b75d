import { defineComponent, defineEnum, defineEvent, defineSingleton, defineTuning, f32 } from 'retake-engine';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { EventLog } from '../../../engine/sim/events.ts';

const fields = { fuel: f32(1), maxSpeed: f32(2), when: f32(), x: f32() };
const Tank = defineComponent('test.Tank', fields);
const Depot = defineSingleton('test.Depot', fields);
const Filled = defineEvent('test.Filled', fields);

function emitted(values) {
  const log = new EventLog();
  log.emit(0, Filled, values);
  return log.thisTick.read(Filled)[0];
}

const OBJECTS = Object.entries({
  'a store': () => new WorldState(2).store(Tank),
  'a singleton': () => new WorldState(2).single(Depot),
  tuning: () => new WorldState(2).tuning(defineTuning('test.Tanks', fields)),
  'an event': () => emitted({}),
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
  expect(() => Object.assign(world.single(Depot), { colour: 1 })).toThrow(TypeError);
  expect(() => emitted({ feul: 1 })).toThrow('Unknown test.Filled field "feul". Did you mean "fuel"?');
});

test('an event leaves out values that it does not declare', () => {
  expect(emitted({ fuel: 3, fuels: 4, radius: 5, y: 6 })).toEqual({ fuel: 3, maxSpeed: 2, when: 0, x: 0 });
});
