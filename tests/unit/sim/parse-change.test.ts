import { expect, test } from 'vitest';
import { parseChange } from '../../../engine/sim/changes/parse-change.ts';

test.each([
  [undefined, 'A change is an object with a "kind": one of mods, slot,'],
  [null, 'A change is an object'],
  ['mods', 'A change is an object'],
  [{ kind: 'tunning' }, 'Did you mean "tuning"?'],
  [{ kind: 'mods' }, 'The change\'s "names" is missing. Write it like { kind: "mods", names: ["dash"] }.'],
  [{ kind: 'mods', names: 'dash' }, '"names" cannot be "dash"'],
  [{ kind: 'slot', slot: 'walk' }, '"choice" is missing'],
  [{ kind: 'tuning', tuning: 'tiny.Walk', field: 'speed', value: '3' }, '"value" cannot be "3"'],
  [{ kind: 'spawn', prefab: 'block', at: [0, 0] }, '"at" cannot be [0,0]'],
  [{ kind: 'despawn', entity: '1' }, '"entity" cannot be "1"'],
])("a script's change %j is refused with its cause", (change, message) => {
  expect(() => parseChange(change)).toThrow(message);
});

test('a change is copied, so that the script cannot alter the recording afterwards', () => {
  const given = { kind: 'spawn', prefab: 'block', at: [1, 2, 3] };
  const change = parseChange(given);

  given.at[0] = 9;
  expect(change).toEqual({ kind: 'spawn', prefab: 'block', at: [1, 2, 3] });
});
