// The JSON schema follows from a game's format.

import { expect, test } from 'vitest';
import { island } from '../../../engine/cli/starter/src/level.ts';
import { defineLevelFormat, definePrefab, Value } from '../../../engine/level/index.ts';
import { levelJsonSchema } from '../../../engine/level/json-schema.ts';

const guard = definePrefab('guard', { marker: true, values: { mood: Value.choice(['calm', 'wary']) } });
const gate = definePrefab('iron gate/2', {
  values: { guards: Value.objects([guard]), keys: Value.number(1, { max: 3 }) },
});
const format = defineLevelFormat({
  prefabs: [gate, definePrefab('rock')],
  lists: { posts: [guard] },
  library: { name: 'prefabs.json', text: '{ "lamp": {} }' },
  traits: { slippery: Value.flag() },
});

const schema = JSON.parse(levelJsonSchema(format));
const follow = (part) => (part.$ref ? follow(schema.definitions[part.$ref.split('/').at(-1)]) : part);
const entryOf = (list) => follow(schema.properties[list]).items;

function fieldsOf(list, key, name) {
  const cases = entryOf(list).allOf;
  const own = cases.find((each) => each.then && each.if.properties[key].enum.includes(name));
  return follow(own?.then ?? cases.at(-1).else);
}

test("it offers the engine's prefabs, the game's and the library's, and takes a level's own as a solid", () => {
  const [offered, other] = entryOf('objects').properties.prefab.anyOf;

  expect(offered.enum).toEqual(expect.arrayContaining(['block', 'iron gate/2', 'rock', 'lamp']));
  expect(other).toEqual({ type: 'string' });
  expect(fieldsOf('objects', 'prefab', 'mine')).toMatchObject({
    properties: { scale: {} },
    additionalProperties: false,
  });
  expect(follow(schema.properties.prefabs).additionalProperties.properties.slippery.type).toBe('boolean');
});

test('a prefab has its own values, with their limits and defaults, and so have its children', () => {
  const { keys, guards } = fieldsOf('objects', 'prefab', 'iron gate/2').properties;

  expect(follow(keys)).toMatchObject({ maximum: 3, default: 1 });
  expect(follow(follow(follow(guards).items.anyOf[0]).properties.mood).enum).toEqual(['calm', 'wary']);
  expect(fieldsOf('objects', 'prefab', 'rock').properties).not.toHaveProperty('keys');
});

test('a list of several prefabs takes only their kinds, and a list of one also a bare place', () => {
  expect(entryOf('lights').properties.kind.enum).toEqual(['light', 'spot', 'sun', 'probes']);
  expect(fieldsOf('lights', 'kind', 'spot').properties).toHaveProperty('softness');
  expect(entryOf('posts').anyOf[1]).toMatchObject({ type: 'array', minItems: 3, maxItems: 3 });
});

test("the starter's schema is current (`npx vitest run schema -u` rewrites it)", async () => {
  await expect(levelJsonSchema(island.format)).toMatchFileSnapshot('../../../engine/cli/starter/src/level.schema.json');
});
