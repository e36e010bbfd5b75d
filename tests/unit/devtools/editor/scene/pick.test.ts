import fc from 'fast-check';
import { Vec3 } from 'retake-engine';
import { boxModel, mergeModels, sphereModel } from 'retake-engine/render';
import { expect, test } from 'vitest';
import { skinnedPost } from '../../../../support/built-models.ts';
import { rayTo, show } from './show.ts';

const EYE = [0, 6, 15];
const near = (vector) => vector.map((part) => expect.closeTo(part, 3));
const pickerOf =
  ({ scene }) =>
  (target, from = EYE) =>
    scene.pick(rayTo(from, target))?.prefab.name;

test('a solid is picked by its triangles and not by its box', async () => {
  const pick = pickerOf(await show({ objects: [{ prefab: 'ramp', at: [0, 0, -10], scale: [4, 4, 4] }] }));

  expect(pick([0, 1, -11], [15, 1, -11])).toBe('ramp');
  expect(pick([0, 3.5, -9], [15, 3.5, -9])).toBeUndefined();
});

test('a volume is picked by its edges and its gem, and lets clicks through to what is inside', async () => {
  const pick = pickerOf(
    await show({
      objects: [{ prefab: 'block', at: [3, 0, 0] }],
      gates: [{ at: [0, 3, 0], size: [12, 6, 6], guards: [{ kind: 'dog', at: [-3, 0, 0] }] }],
    }),
  );

  expect(pick([3, 0.5, 0.5])).toBe('block');
  expect(pick([-3, 0.9, 0])).toBe('dog');
  expect(pick([0, 3, 0])).toBe('gate');
  expect(pick([2, 6, 3])).toBe('gate');
  expect(pick([4, 0, 3])).toBe('gate');
  expect(pick([2, 4.5, 3])).not.toBe('gate');
});

test('a marker wins over the edge of a barrier before it, but not over a wall', async () => {
  const posts = [[-4, 0, 0]];
  const from = [-4, 0.95, 10];
  const behind = async (prefab, height) =>
    pickerOf(await show({ posts, objects: [{ prefab, at: [-4, 0, 3], scale: [4, height, 0.1] }] }));

  expect((await behind('barrier', 0.95))([-5, 0.95, 0], from)).toBe('barrier');
  expect((await behind('barrier', 0.95))([-4, 0.95, 0], from)).toBe('post');
  expect((await behind('block', 3))([-4, 0.95, 0], from)).toBe('block');
});

test('the start can be picked from afar, and a hinge inside its door', async () => {
  const pick = pickerOf(
    await show({
      objects: [{ prefab: 'block', name: 'door', mass: 5, at: [8, 0, 0], scale: [2, 2, 0.4] }],
      joints: [{ kind: 'hinge', at: [8, 1, 0], body: 'door' }],
    }),
  );

  expect(pick([1.2, 1, 5], [0, 40, 90])).toBe('player');
  expect(pick([8, 1, 0])).toBe('hinge');
  expect(pick([8.7, 1, 0.2])).toBe('block');
});

test('a backdrop is picked only by its gem, and a shaft of light not at all', async () => {
  const shaft = boxModel([6, 6, 6], { alphaMode: 'blend', unlit: true });
  const shown = await show(
    {
      prefabs: { hills: { model: 'hills' }, lamp: { model: 'lamp' } },
      objects: [
        { prefab: 'hills', at: [0, 5, -100] },
        { prefab: 'lamp', at: [-8, 8, 0] },
      ],
    },
    {
      hills: () => mergeModels([{ model: boxModel([300, 90, 1]), position: [0, 0, -5] }]),
      lamp: () => mergeModels([{ model: boxModel() }, { model: shaft }]),
    },
  );
  const pick = pickerOf(shown);

  expect([pick([30, 20, -100]), pick([0, 5, -100])]).toEqual([undefined, 'hills']);
  expect([pick([-8, 10, 0]), pick([-8, 8, 0])]).toEqual([undefined, 'lamp']);
  expect(shown.scene.surfaceAt(rayTo(EYE, [30, 20, -100]))).toBeUndefined();
});

test('a camera inside a block picks what it sees', async () => {
  const objects = [
    { prefab: 'block', at: [0, 4, 15], scale: [4, 4, 4] },
    { prefab: 'sphere', at: [5, 0, 0] },
  ];
  expect(pickerOf(await show({ objects }))([5, 0.5, 0])).toBe('sphere');
});

test('a surface is never a sensor, a barrier, paint or an ignored object', async () => {
  const { scene } = await show(
    {
      prefabs: { paint: { model: 'paint' } },
      objects: [
        { prefab: 'block', at: [0, 0, 0] },
        { prefab: 'paint', at: [0, 1.01, 0] },
        { prefab: 'coin', at: [0, 3, 0] },
        { prefab: 'barrier', at: [0, 5, 0] },
      ],
    },
    { coin: sphereModel, paint: () => boxModel([1, 0.01, 1]) },
  );
  const down = rayTo([0.1, 10, 0.1], [0.1, 0, 0.1]);

  expect(scene.surfaceAt(down)).toEqual({ point: near([0.1, 1, 0.1]), normal: near([0, 1, 0]) });
  expect(scene.surfaceAt(down, ['objects[1]']).point).toEqual(near([0.1, 0, 0.1]));
});

test('a ray at the slope of any turned and stretched ramp gives that very point, and the slope’s normal', async () => {
  const { scene, document } = await show({ objects: [{ prefab: 'ramp', at: [3, 60, -2] }] });
  const angle = fc.integer({ min: -180, max: 180 });
  const length = fc.integer({ min: 1, max: 40 }).map((quarters) => quarters / 4);
  const share = fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100);
  const shape = fc.record({ turn: angle, pitch: angle, roll: angle, scale: fc.tuple(length, length, length) });

  fc.assert(
    fc.property(shape, share, share, (fields, across, up) => {
      for (const [field, value] of Object.entries(fields)) document.setField('objects[1]', field, value);

      const { at, rotation, scale } = document.find('objects[1]');
      const local = [(across - 0.5) * scale[0], up * scale[1], (0.5 - up) * scale[2]];
      const point = Vec3.sum(at, Vec3.rotated(local, rotation));
      const normal = Vec3.rotated(Vec3.normalized([0, scale[2], scale[1]]), rotation);
      const origin = Vec3.sum(Vec3.moved(point, normal, 20), [3, 2, 1]);

      expect(scene.surfaceAt(rayTo(origin, point))).toEqual({ point: near(point), normal: near(normal) });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('bounds hold a turned model, a size and a marker’s glyph', async () => {
  const { scene, document } = await show({
    objects: [{ prefab: 'block', at: [1, 0, 0], scale: [4, 1, 2], turn: 90 }],
    gates: [{ at: [0, 5, 0], size: [2, 4, 6] }],
  });
  const boundsOf = (...ids) => scene.boundsOf(ids.map((id) => document.find(id)));

  expect(boundsOf('objects[1]')).toEqual({ min: near([0, 0, -2]), max: near([2, 1, 2]) });
  expect(boundsOf('objects[1]', 'gates[0]')).toEqual({ min: near([-1, 0, -3]), max: near([2, 7, 3]) });
  expect(scene.boundsOf([document.level.start]).max[1]).toBeCloseTo(1.8, 1);
});

test('a character is picked and framed in the idle pose that it is drawn in', async () => {
  const leaning = skinnedPost();
  leaning.clips[0].name = 'Idle';
  leaning.clips[0].tracks[0].values.set([2, 0, 0]);

  const shown = await show({ objects: [{ prefab: 'coin', at: [0, 9, 0] }] }, { coin: () => leaning });
  const pick = pickerOf(shown);

  expect([pick([1.9, 9.9, 0.3]), pick([0, 9.9, 0.3])]).toEqual(['coin', undefined]);
  expect(shown.scene.boundsOf([shown.document.find('objects[1]')]).max[0]).toBeCloseTo(2.3);
});
