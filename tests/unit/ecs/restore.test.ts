import fc from 'fast-check';
import { defineComponent, f32, f64, i32, not, u8, u16, vec3 } from 'retake-engine';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { hashWorld } from '../../../engine/sim/checks/hash.ts';

/** Large enough for runs that are copied in blocks, and for many words of a query's bits. */
const CAPACITY = 400;
const Place = defineComponent('restore.Place', { at: vec3(), mass: f64() });
const Small = defineComponent('restore.Small', { byte: u8(), short: u16() });
const Tag = defineComponent('restore.Tag');
const COMPONENTS = [Place, Small, Tag];
const QUERIES = [[Place], [Tag], [Place, Small], [Small, not(Tag)], [not(Place)]];

const valuesFor = (component, n) =>
  ({ [Place.name]: { at: [n, n + 1, n + 2], mass: n / 3 }, [Small.name]: { byte: n % 256, short: n }, [Tag.name]: {} })[
    component.name
  ];

/** A world in plain arrays: the living ids come first in `order`, and a despawn swaps with the last of them. */
const emptyModel = () => ({ order: [], alive: 0, generations: [0], held: [undefined] });

function change(world, model, { kind, from, count, stride, component }) {
  const picked = new Set(Array.from({ length: count }, (_, step) => model.order[(from + step * stride) % model.alive]));
  picked.delete(undefined);

  for (let done = 0; kind === 'spawn' && done < count && model.alive < CAPACITY; done++) {
    model.order[model.alive] ??= model.alive + 1;
    const id = model.order[model.alive++];
    model.generations[id] ??= 0;
    model.held[id] = {};
    if (world.spawn() !== id) throw new Error(`The next id should have been ${id}.`);
  }
  for (const id of kind === 'spawn' ? [] : picked) {
    world[kind](id, component, valuesFor(component, from + id));

    if (kind === 'add') model.held[id][component.name] = from + id;
    else if (kind === 'remove') delete model.held[id][component.name];
    else {
      model.order[model.order.indexOf(id)] = model.order[--model.alive];
      model.order[model.alive] = id;
      model.generations[id]++;
      model.held[id] = undefined;
    }
  }
}

function expectSame(world, model) {
  const ids = Array.from({ length: CAPACITY + 1 }, (_, id) => id);
  const has = (id, component) => model.held[id]?.[component.name] !== undefined;
  const same = (actual, wanted) => expect([...actual].join()).toBe(wanted.join());

  const saved = world.snapshot();
  same(saved.ids.order, model.order);
  same(saved.generations, model.generations);
  same(
    ids.filter((id) => world.ref(id)),
    ids.filter((id) => model.held[id]),
  );

  for (const terms of QUERIES) {
    const fits = (id) => model.held[id] && terms.every((term) => (term.not ? !has(id, term.not) : has(id, term)));
    same(world.query(...terms), ids.filter(fits));
  }
  for (const component of COMPONENTS) {
    same(
      ids.filter((id) => world.has(id, component)),
      ids.filter((id) => has(id, component)),
    );
    for (const [name, { width }] of Object.entries(component.schema)) {
      const row = (id) =>
        has(id, component) ? valuesFor(component, model.held[id][component.name])[name] : Array(width).fill(0);
      same(world.store(component)[name].subarray(0, ids.length * width), ids.flatMap(row));
    }
  }
}

test('a restore to any snapshot, earlier or later, in any world, gives what a plain model gives', () => {
  const step = fc.record({
    kind: fc.constantFrom('spawn', 'spawn', 'add', 'add', 'remove', 'despawn', 'save', 'restore', 'move', 'look'),
    from: fc.nat(1000),
    count: fc.constantFrom(1, 3, 40, 300),
    stride: fc.constantFrom(1, 1, 2, 7),
    component: fc.constantFrom(...COMPONENTS),
  });

  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    let world = new WorldState(CAPACITY);
    let model = emptyModel();
    const save = () => ({ snapshot: world.snapshot(), model: structuredClone(model), checksum: world.checksum() });
    const saves = [save()];

    for (const step of steps) {
      if (step.kind === 'save') saves.push(save());
      else if (step.kind === 'look') for (const terms of QUERIES) world.query(...terms);
      else if (step.kind === 'restore' || step.kind === 'move') {
        const saved = saves[step.from % saves.length];
        if (step.kind === 'move') world = new WorldState(CAPACITY);

        world.restore(saved.snapshot);
        model = structuredClone(saved.model);
        expect(world.checksum()).toBe(saved.checksum);
        expect(hashWorld(world.snapshot())).toBe(hashWorld(saved.snapshot));
        if (step.count < 40) expectSame(world, model);
      } else change(world, model, step);
    }
    expectSame(world, model);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

function placedAndSmall() {
  const world = new WorldState(8);
  for (const entity of [world.spawn(), world.spawn()]) for (const part of [Place, Small]) world.add(entity, part);
  return world;
}

test.each([[[Place]], [[Place, Small, not(Tag)]]])('a list is one array until its members change', (terms) => {
  const world = placedAndSmall();
  const first = world.query(...terms);

  world.add(world.spawn(), Small);
  world.add(1, Place, { mass: 2 });
  expect(world.query(...terms)).toBe(first);

  world.despawn(2);
  const heir = world.spawn();
  for (const part of [Place, Small]) world.add(heir, part);
  expect(world.query(...terms)).not.toBe(first);
  expect([...world.query(...terms)]).toEqual([...first]);
});

test('a list is another array after an entity has left and come back, though all with one component fit it', () => {
  const world = placedAndSmall();
  const first = world.query(Place, Small);

  world.remove(2, Small);
  world.add(2, Small);
  expect(world.query(Place, Small)).not.toBe(first);
});

test.each([[[Place]], [[Place, Small]]])('a restore keeps the array of a list whose members it keeps', (terms) => {
  const world = placedAndSmall();
  const snapshot = world.snapshot();
  const first = world.query(...terms);

  world.add(world.spawn(), Small);
  world.remove(2, Place);
  world.restore(snapshot);
  expect(world.query(...terms)).toBe(first);

  world.remove(2, Place);
  const shorter = world.query(...terms);
  world.restore(snapshot);
  expect([[...shorter], [...world.query(...terms)]]).toEqual([[1], [1, 2]]);
});

test('a restore converts a field whose type has changed since the snapshot', () => {
  const world = new WorldState(4);
  world.spawn();
  world.add(world.spawn(), defineComponent('restore.Score', { points: f32(-7) }));
  const snapshot = world.snapshot();

  const Score = defineComponent('restore.Score', { points: i32() });
  world.set(2, Score, { points: 1 });
  world.restore(snapshot);
  expect(world.get(2, Score)).toEqual({ points: -7 });
});
