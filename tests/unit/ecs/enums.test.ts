import { defineComponent, defineEnum, defineEvent, defineSim, oneOf, u8 } from 'retake-engine';
import { expect, test } from 'vitest';
import { applyChange } from '../../../engine/sim/changes/apply-change.ts';
import { diffStates } from '../../../engine/sim/checks/state-diff.ts';
import { Match } from '../../../engine/sim/simulation.ts';

const DoorState = defineEnum(['closed', 'opening', 'open']);
const Door = defineComponent('test.Door', { state: oneOf(DoorState, DoorState.opening) });
const WRONG = 'Unknown test.Door.state "opne". Did you mean "open"? Choose from: closed, opening, open.';

function matchWith(component) {
  return Match.create(defineSim({ tick: {}, scenarios: { one: ({ world }) => world.add(world.spawn(), component) } }));
}

test('an enum numbers its names from 0, and refuses a list that a byte cannot tell apart', () => {
  expect(DoorState).toEqual({ closed: 0, opening: 1, open: 2 });
  expect(() => defineEnum(['a', 'b', 'a'])).toThrow('An enum lists "a" twice.');
  expect(() => defineEnum([])).toThrow('cannot have 0 names');
  expect(() => defineEnum(Array.from({ length: 257 }, (_, index) => `n${index}`))).toThrow('cannot have 257 names');
});

test('a field is read as a number, and written by number or by name', async () => {
  const { world } = await matchWith(Door);
  expect(world.get(1, Door).state).toBe(DoorState.opening);

  world.set(1, Door, { state: 'open' });
  expect(world.store(Door).state[1]).toBe(DoorState.open);
  world.add(1, Door, { state: DoorState.closed });
  expect(world.get(1, Door).state).toBe(DoorState.closed);
  expect(() => world.set(1, Door, { state: 'opne' })).toThrow(WRONG);
});

test('a change takes a name or any number of a byte, and a wrong name changes nothing', async () => {
  const match = await matchWith(Door);
  const edit = (value) =>
    applyChange(match, { kind: 'field', entity: 1, component: 'test.Door', field: 'state', value });

  edit(9);
  expect(match.world.get(1, Door).state).toBe(9);
  edit('open');
  expect(() => edit('opne')).toThrow(WRONG);
  expect(() => edit(256)).toThrow('cannot be 256');
  expect(match.world.get(1, Door).state).toBe(DoorState.open);
});

test('an event takes a name, and holds its number', async () => {
  const { events } = await matchWith(Door);
  const Moved = defineEvent('test.Moved', Door.schema);

  events.emit(0, Moved, { state: 'open' });
  expect(events.thisTick.read(Moved)).toEqual([{ state: DoorState.open }]);
});

test('a difference is told by name, or by number where there is none', async () => {
  const { world } = await matchWith(Door);
  const before = world.snapshot();

  world.store(Door).state[1] = 9;
  expect(diffStates(before, world.snapshot())).toEqual({
    field: 'test.Door.state',
    entity: 1,
    before: 'opening',
    after: 9,
  });
});

test('a byte that becomes an enum hashes as before', async () => {
  const plain = await matchWith(defineComponent('test.Door', { state: u8(1) }));

  expect((await matchWith(Door)).hash()).toBe(plain.hash());
});

test('a default can be given by name', () => {
  const Light = defineEnum(['red', 'green']);

  expect(oneOf(Light, 'green').initial).toBe(1);
  expect(() => oneOf(Light, 'gren')).toThrow('Did you mean "green"?');
});
