import { defineLevelFormat, definePrefab, Value } from 'retake-engine/level';
import { expect, test } from 'vitest';
import { loadLevel, rereadLevel } from '../../../engine/level/reading/read-level.ts';
import { dog, FLOOR, fileOf, format, gate, guard, post } from './yard.ts';

const read = (fields) => loadLevel(format, fileOf(fields));
const at = [0, 0, 0];

test("a game's lists name their prefab by kind, or not at all if they hold only one", async () => {
  const level = await read({
    staff: [
      { kind: 'dog', at },
      { kind: 'guard', at, mood: 'angry' },
    ],
    gates: [{ at, guards: [{ kind: 'guard', at: [1, 0, 0] }] }],
    posts: [[4, 5, 6], { at: [7, 8, 9] }],
  });

  expect(level.objectsOf(guard, dog).map(({ prefab, values }) => [prefab.name, values])).toEqual([
    ['dog', {}],
    ['guard', { mood: 'angry' }],
  ]);
  expect(level.objectsOf(post).map((each) => each.at)).toEqual([
    [4, 5, 6],
    [7, 8, 9],
  ]);
  expect(level.objectsOf(gate)[0].values).toMatchObject({
    size: [2, 2, 2],
    guards: [{ id: 'gates[0].guards[0]', at: [1, 0, 0], values: { mood: 'calm' } }],
  });
});

test("a level's own prefab hides the game's in objects, but not in the game's lists", async () => {
  const level = await read({
    prefabs: { dog: { model: 'statue' } },
    objects: [{ prefab: 'dog' }],
    staff: [{ kind: 'dog', at }],
  });

  expect(level.objects.map(({ prefab }) => prefab.model)).toEqual(['statue', undefined]);
  expect(level.objectsOf(dog).map(({ id }) => id)).toEqual(['staff[0]']);
});

test.each([
  [{ objects: [{ prefab: 'coim' }] }, /objects\[0\]\.prefab: Unknown prefab "coim"\. Did you mean "coin"/],
  [{ objects: [{ prefab: 'coin', worth: 10 }] }, /objects\[0\]\.worth: 10 is too large\. Give at most 9/],
  [{ objects: [{ prefab: 'coin', worth: 1.5 }] }, /1\.5 is not a whole number/],
  [{ objects: [{ prefab: 'block', worth: 1 }] }, /objects\[0\]\.worth: there is no field "worth"/],
  [{ objects: [{ prefab: 'player', at }] }, /a level has one start/],
  [{ staff: [{ kind: 'guard', at, mood: 'angri' }] }, /staff\[0\]\.mood: .*Did you mean "angry"/],
  [{ staff: [{ kind: 'guard', at, scale: [1, 1, 1] }] }, /there is no field "scale"/],
  [{ gates: [{ at, guards: [{ kind: 'coin', at }] }] }, /gates\[0\]\.guards\[0\]\.kind: Unknown kind "coin"/],
  [{ objects: [{ ...FLOOR, name: 'door' }], gates: [{ at, opens: 'doer' }] }, /opens: .*Did you mean "door"/],
  [{ objects: Array(2).fill({ ...FLOOR, name: 'door' }), gates: [{ at, opens: 'door' }] }, /2 objects are called/],
  [{ player: undefined }, /player: this is missing/],
  [{ version: 3 }, /reads levels up to version 2/],
])('a mistake names the line, the object and the fix: %j', async (fields, message) => {
  await expect(read(fields)).rejects.toThrow(message);
  await expect(read(fields)).rejects.toThrow(/^yard\.json, line \d+: /);
});

test("a format's limits and own check apply to every reading", async () => {
  const strict = defineLevelFormat({
    limits: { reach: 1000 },
    check(level) {
      if (level.start.at[0] > 600) throw level.mistake(level.start, 'it is in the sea.', 'at');
    },
  });
  const level = await loadLevel(strict, fileOf({ player: { at: [500, 0, 0] } }));

  expect(() => rereadLevel(level, level.file.text.replace('500', '700'))).toThrow(/player\.at: it is in the sea/);
  await expect(read({ player: { at: [500, 0, 0] } })).rejects.toThrow(/Give at most 256/);
});

test('a value or a list cannot take the name of a field that is always there', () => {
  expect(() => definePrefab('gem', { values: { scale: Value.number(1) } })).toThrow(/scale: every object has/);
  expect(() => defineLevelFormat({ lists: { lights: [] } })).toThrow(/Every level has a field "lights"/);
});
