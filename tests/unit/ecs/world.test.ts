import fc from 'fast-check';
import { bool, defineComponent, defineTuning, f32, label, ref, u8, u16, vec3 } from 'retake-engine';
import { expect, test } from 'vitest';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { hashWorld } from '../../../engine/sim/checks/hash.ts';

const Thing = defineComponent('test.Thing', {
  component: u8(7),
  at: vec3(1, 2, 3),
  name: label('plain'),
  on: bool(true),
  friend: ref(),
});
const Tag = defineComponent('test.Tag');
const Speeds = defineTuning('test.Speeds', { run: f32(5, { min: 0, max: 10 }) });
const DEFAULTS = { component: 7, at: [1, 2, 3], name: 'plain', on: true, friend: 0 };

const hash = (world) => hashWorld(world.snapshot());

function spawn(world, ...components) {
  const entity = world.spawn();
  for (const component of components) world.add(entity, component);
  return entity;
}

test('adding a component writes every default, under the given values', () => {
  const world = new WorldState(4);
  const entity = world.spawn();

  world.add(entity, Thing, { name: 'näme', at: [4, 5, 6] });
  expect(world.get(entity, Thing)).toEqual({ ...DEFAULTS, name: 'näme', at: [4, 5, 6] });
  expect(world.store(Thing).at[entity * 3 + 1]).toBe(5);
});

test('a new entity on an old id has defaults, and old references are dead', () => {
  const world = new WorldState(4);
  const old = spawn(world, Thing, Tag);
  const reference = world.ref(old);
  world.set(old, Thing, { component: 99 });
  expect(world.resolve(reference)).toBe(old);

  world.despawn(old);
  expect(world.resolve(reference)).toBe(0);

  expect(spawn(world, Thing)).toBe(old);
  expect([world.get(old, Thing), world.has(old, Tag), world.resolve(reference)]).toEqual([DEFAULTS, false, 0]);
});

test('a full world names its limit, and has room again after a despawn', () => {
  const world = new WorldState(3);
  for (let count = 0; count < 3; count++) spawn(world, Thing);

  expect(() => world.spawn()).toThrow(/full: its limit is 3 entities.*"capacity"/);
  world.despawn(3);
  expect(world.get(spawn(world, Thing), Thing)).toEqual(DEFAULTS);
});

test('a world tells how many more entities fit, and a held-back despawn frees nothing yet', () => {
  const world = new WorldState(3);
  world.spawn();
  expect([world.hasRoom(), world.hasRoom(2), world.hasRoom(3)]).toEqual([true, true, false]);

  world.spawn();
  world.defer();
  world.despawn(world.spawn());
  expect(world.hasRoom()).toBe(false);
  world.commit();
  expect(world.hasRoom()).toBe(true);
});

test('mistakes name the component, the field and the choices', () => {
  const world = new WorldState(4);
  const entity = spawn(world, Thing);

  expect(() => world.set(entity, Thing, { nmae: 'x' })).toThrow(
    'Unknown test.Thing field "nmae". Did you mean "name"?',
  );
  expect(() => world.get(entity, Tag)).toThrow('Entity 1 has no test.Tag');
  expect(() => world.add(3, Tag)).toThrow('there is no entity 3');
  expect(() => world.copyEntities('Thing')).toThrow(/Choose from: .*test.Tag, test.Thing\./);
  expect(() => world.copyEntities(undefined)).toThrow('Unknown component "undefined".');
});

test('a declared component that a world has not met yet has no entities', () => {
  expect(new WorldState(4).copyEntities('test.Thing')).toEqual([]);
});

test('removal within a system waits for its end, so nested loops miss nobody', () => {
  const world = new WorldState(16);
  for (let count = 0; count < 10; count++) spawn(world, Thing, Tag);
  let visits = 0;

  world.defer();
  for (const entity of world.query(Thing)) {
    world.despawn(entity);
    world.despawn(entity);
    visits += world.query(Thing).length;
  }
  world.commit();

  expect([visits, world.entityCount]).toEqual([100, 0]);
});

test('a component removed and added again within a system stays', () => {
  const world = new WorldState(4);
  const entity = spawn(world, Tag);

  world.defer();
  world.remove(entity, Tag);
  world.add(entity, Tag);
  world.commit();
  expect(world.has(entity, Tag)).toBe(true);
});

test('a redeclared component keeps its entities, and its fields by name', () => {
  const world = new WorldState(4);
  const entity = spawn(world, Thing);
  world.set(entity, Thing, { component: 9, name: 'kept' });
  const before = world.snapshot();
  const Reloaded = defineComponent('test.Thing', { fresh: f32(2), name: label(), component: u16() });

  expect(world.get(entity, Reloaded)).toEqual({ fresh: 2, name: 'kept', component: 9 });
  world.restore(before);
  expect(world.copyEntities('test.Thing')).toEqual([{ id: 1, 'test.Thing': { fresh: 2, name: 'kept', component: 9 } }]);
});

test('tuning is checked, hashed and restored, and reading anything changes no hash', () => {
  const world = new WorldState(4);
  const [start, startHash] = [world.snapshot(), hash(world)];

  world.query(Thing, Tag);
  expect(world.tuning(Speeds).run).toBe(5);
  expect(hash(world)).toBe(startHash);

  expect(() => world.tune(Speeds, 'run', 11)).toThrow('test.Speeds.run cannot be 11. Give a number from 0 to 10.');
  world.tune(Speeds, 'run', 8);
  expect(world.tuning(Speeds).run).toBe(8);
  expect(hash(world)).not.toBe(startHash);

  world.restore(start);
  expect([world.tuning(Speeds).run, hash(world)]).toEqual([5, startHash]);
});

test('after any churn, queries are complete and ascending, and a restored world goes on identically', () => {
  const operations = fc.array(fc.tuple(fc.nat(4), fc.nat(50)), { minLength: 20, maxLength: 80 });

  function apply(world, steps) {
    for (const [kind, pick] of steps) {
      const living = world.query(Thing);
      const entity = living[pick % living.length];
      if (kind < 2 || !entity) world.set(spawn(world, Thing), Thing, { component: pick });
      else if (kind === 2) world.despawn(entity);
      else if (kind === 3) world.add(entity, Tag);
      else world.remove(entity, Tag);

      const all = Array.from({ length: world.highestId }, (_, index) => index + 1);
      expect([...world.query(Tag, Thing)]).toEqual(all.filter((id) => world.has(id, Tag)));
    }
    return hash(world);
  }

  const property = fc.property(operations, operations, (past, future) => {
    const world = new WorldState(200);
    apply(world, past);
    const snapshot = world.snapshot();
    const expected = apply(world, future);

    for (const target of [world, new WorldState(200)]) {
      target.restore(snapshot);
      expect(apply(target, future)).toBe(expected);
    }

    const later = world.snapshot();
    world.restore(snapshot);
    world.restore(later);
    expect(hash(world)).toBe(expected);
  });
  fc.assert(property, { seed: 11, numRuns: 40 });
});
