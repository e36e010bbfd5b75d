import { Appearance, defineComponent, f32, labelId, Quat, Random, Transform, teleport, Vec3 } from 'retake-engine';
import { extraction } from 'retake-engine/client';
import { expect, test } from 'vitest';
import { Interpolation } from '../../../engine/client/presentation/interpolation.ts';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';

const Zoom = defineComponent('test.Zoom', { value: f32() });

function scene() {
  const world = new WorldState(8);
  const entity = world.spawn();
  world.add(entity, Transform, { position: [10, 0, 0] });
  world.add(entity, Zoom);

  const between = new Interpolation(world);
  between.alpha = 0.25;
  between.number(Zoom, 'value', entity);
  between.capture();
  return { world, entity, between, drawnX: (which = entity) => between.position(which)[0] };
}

test('a position and a number are drawn between the last two ticks', () => {
  const { world, entity, between, drawnX } = scene();
  world.set(entity, Transform, { position: [14, 0, 0] });
  world.set(entity, Zoom, { value: 8 });

  expect([drawnX(), between.number(Zoom, 'value', entity)]).toEqual([11, 2]);
});

test('a rotation takes the short way round', () => {
  const { world, entity, between } = scene();
  world.set(entity, Transform, { rotation: Quat.fromAngles(Quat.create(), 2 * Math.PI - 0.4) });

  const [x, , z] = Vec3.rotated([0, 0, -1], between.rotation(entity));
  expect(Math.atan2(-x, -z)).toBeCloseTo(-0.1, 2);
});

test('a position and a rotation can be written into a given array', () => {
  const { entity, between } = scene();
  const [position, rotation] = [Vec3.create(), Quat.euler(1)];

  expect(between.position(position, entity)).toBe(position);
  expect(between.rotation(rotation, entity)).toBe(rotation);
  expect([position, rotation]).toEqual([between.position(entity), between.rotation(entity)]);
});

test('a respawn draws nothing in between', () => {
  const { world, entity, drawnX } = scene();
  teleport(world, entity, [90, 0, 0]);
  expect(drawnX()).toBe(90);
});

test('nor does an entity that is new, on an old id, or new to having a place', () => {
  const { world, entity, between, drawnX } = scene();
  const placeless = world.spawn();
  between.capture();
  world.despawn(entity);

  for (const each of [world.spawn(), world.spawn(), placeless]) {
    world.add(each, Transform, { position: [50, 0, 0] });
    expect(drawnX(each)).toBe(50);
  }
});

test('extraction gives what adding each entity by hand gives, through teleports, reuse and new rows', () => {
  const world = new WorldState(600);
  const random = new Random(7);
  const numbers = (count) => Array.from({ length: count }, () => random.next() * 2 - 1);
  const somewhere = () => ({ position: numbers(3), rotation: Quat.normalize([], numbers(4)), scale: numbers(3) });
  const dress = (entity) => {
    world.add(entity, Transform, somewhere());
    world.add(entity, Appearance, { model: entity % 3 ? 'crate' : 'barrel', tint: entity % 4 ? 0xffffff : entity });
  };

  for (let count = 0; count < 400; count++) dress(world.spawn());
  const bare = world.spawn();
  const between = new Interpolation(world);
  between.alpha = 0.3;
  between.capture();

  for (const entity of world.query(Transform)) world.set(entity, Transform, somewhere());
  teleport(world, 5, [9, 9, 9]);
  world.despawn(6);
  world.remove(7, Appearance);
  for (const entity of [bare, world.spawn(), world.spawn()]) dress(entity);

  const models = { id: (label) => (label === labelId('crate') ? 1 : 2) };
  const [extracted, byHand] = [new RenderScene(), new RenderScene()];
  for (const { instances } of [extracted, byHand]) instances.add(1, [1, 2, 3]);
  extraction.run({ world, between, scene: extracted, models });

  for (const entity of world.query(Appearance, Transform)) {
    const { model, tint } = world.get(entity, Appearance);
    const placed = [between.position([], entity), between.rotation([], entity), world.get(entity, Transform).scale];
    byHand.instances.setTint(byHand.instances.add(models.id(labelId(model)), ...placed), tint);
  }

  // A setter takes the index that an entity would have had as an ordinary instance.
  for (const { instances } of [extracted, byHand]) {
    instances.add(2, [4, 5, 6]);
    instances.setFlash(9, 0xff0000, 0.5);
  }
  const contents = ({ instances: { count, models, words } }) => [models.slice(0, count), words.slice(0, count * 16)];
  expect(contents(extracted)).toEqual(contents(byHand));
});
