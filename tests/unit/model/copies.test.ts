// A mesh that `EXT_mesh_gpu_instancing` places many times is there as many times.

import { expect, it } from 'vitest';
import { Animator } from '../../../engine/model/animation/animator.ts';
import { countTriangles } from '../../../engine/model/detail-levels.ts';
import { repeat } from '../../models/gltf-builder.ts';
import { loadBuilt, rounded } from './model-files.ts';

const COPIES = 'EXT_mesh_gpu_instancing';

function copied(gltf, attributes, node = {}) {
  gltf.require(COPIES);
  return gltf.root({ mesh: node.mesh ?? gltf.square(), ...node, extensions: { [COPIES]: { attributes } } });
}

it("places each copy within its node, with the copy's own turn and size", async () => {
  const model = await loadBuilt((gltf) => {
    const quarterTurn = new Int16Array([0, 0, 0, 32767, 0, 23170, 0, 23170, 0, 0, 0, 32767]);
    const attributes = {
      TRANSLATION: gltf.accessor('VEC3', [5, 0, 0, 10, 0, 0, 7, 0, 0]),
      ROTATION: gltf.accessor('VEC4', quarterTurn, { normalized: true }),
      SCALE: gltf.accessor('VEC3', [1, 1, 1, 3, 1, 1, -1, 1, 1]),
    };
    copied(gltf, attributes, { translation: [0, 100, 0], scale: [2, 2, 2] });
  });

  expect(countTriangles(model)).toBe(6);
  expect(rounded([...model.bounds.min, ...model.bounds.max])).toEqual([8, 98, -6, 20, 102, 6]);
  expect(model.levels[0].parts.map(({ mirrored }) => mirrored)).toEqual([false, false, true]);
  expect(model.warnings).toEqual([]);
});

it('morphs every copy, by default and in a clip', async () => {
  const model = await loadBuilt((gltf) => {
    const mesh = gltf.square({ targets: [{ POSITION: gltf.accessor('VEC3', repeat([0, 0, 4])) }] });
    const node = copied(gltf, { TRANSLATION: gltf.accessor('VEC3', [0, 0, 0, 5, 0, 0]) }, { mesh, weights: [0.25] });
    gltf.clip('swell', node, 'weights', [0, 1], [1, 1]);
  });
  const animator = new Animator(model);
  animator.play('swell', { fade: 0 });
  animator.update(0.5);

  expect(model.bounds).toEqual({ min: [-1, -1, 1], max: [6, 1, 1] });
  expect(animator.measure()).toEqual({ min: [-1, -1, 4], max: [6, 1, 4] });
});

it.each([
  ['too many', (gltf) => ({ SCALE: gltf.accessor('VEC3', new Float32Array(3 * 65_535)) }), `${COPIES}) it has over`],
  ['NaN', (gltf) => ({ SCALE: gltf.accessor('VEC3', [1, Number.NaN, 1]) }), 'SCALE of the copies of node'],
  ['a missing accessor', () => ({ SCALE: 99 }), 'SCALE is 99'],
  [
    'lists of two lengths',
    (gltf) => ({ TRANSLATION: gltf.accessor('VEC3', repeat([0, 0, 0])), SCALE: gltf.accessor('VEC3', [1, 1, 1]) }),
    'has 3 numbers and needs 12',
  ],
])('refuses copies with %s', async (_, attributes, message) => {
  await expect(loadBuilt((gltf) => copied(gltf, attributes(gltf)))).rejects.toThrow(message);
});
