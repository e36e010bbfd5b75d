import fc from 'fast-check';
import { defineComponent, not } from 'retake-engine';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';

/** More than bitecs keeps in one word of its masks. */
const TAGS = Array.from({ length: 40 }, (_, index) => defineComponent(`test.Tag${index}`));
const USED = [0, 1, 2, 30, 33, 39].map((index) => TAGS[index]);
const [A, B, C, D, E, F] = USED;

test('a query takes more than four terms, and skips an undefined one', () => {
  const world = new WorldState(4);
  const [all, most] = [world.spawn(), world.spawn()];
  for (const tag of USED) world.add(all, tag);
  for (const tag of [A, B, C, D, E]) world.add(most, tag);

  expect([...world.query(A, B, C, D, E, F)]).toEqual([all]);
  expect([...world.query(A, B, C, D, E, not(F))]).toEqual([most]);
  expect([...world.query(A, undefined, F)]).toEqual([all]);
  expect(() => world.query()).toThrow('A query has no terms.');
});

test('through any churn and restore, a query lists exactly the entities that fit its terms', () => {
  const term = fc.record({ tag: fc.constantFrom(...USED), has: fc.boolean() });
  const kinds = ['spawn', 'spawn', 'despawn', 'add', 'add', 'add', 'remove', 'save', 'restore', 'ask', 'ask'];
  const step = fc.tuple(fc.constantFrom(...kinds), fc.nat(), fc.constantFrom(...USED));
  const queries = fc.array(fc.array(term, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 4 });

  const property = fc.property(queries, fc.array(step, { maxLength: 120, size: 'max' }), (asked, steps) => {
    const world = new WorldState(6);
    for (const tag of TAGS) world.first(tag);
    let model = new Map();
    let saved = { snapshot: world.snapshot(), model: new Map() };

    function check(terms) {
      const fitting = [...model.keys()].filter((id) =>
        terms.every(({ tag, has }) => model.get(id).has(tag.name) === has),
      );
      const found = world.query(...terms.map(({ tag, has }) => (has ? tag : not(tag))));
      expect([...found]).toEqual(fitting.sort((a, b) => a - b));
    }

    for (const [kind, pick, tag] of steps) {
      const entity = [...model.keys()][pick % model.size];

      if (kind === 'spawn' && world.hasRoom()) model.set(world.spawn(), new Set());
      if (kind === 'ask') check(asked[pick % asked.length]);
      if (kind === 'save') saved = { snapshot: world.snapshot(), model: structuredClone(model) };
      if (kind === 'restore') {
        world.restore(saved.snapshot);
        model = structuredClone(saved.model);
      }
      if (!entity || !['despawn', 'add', 'remove'].includes(kind)) continue;

      world[kind](entity, tag);
      if (kind === 'despawn') model.delete(entity);
      else model.get(entity)[kind === 'add' ? 'add' : 'delete'](tag.name);
    }
    asked.forEach(check);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
