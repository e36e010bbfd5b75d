// Levels of detail come from names or from the simplifier, and the shapes that they are tried on are sound.

import { vec3 } from 'gl-matrix';
import { expect, it } from 'vitest';
import { posedBounds } from '../../../engine/model/bounds.ts';
import { countTriangles } from '../../../engine/model/detail-levels.ts';
import { generateLevels } from '../../../engine/model/generate-levels.ts';
import type { ModelData } from '../../../engine/model/model-data.ts';
import { restPalette } from '../../../engine/model/pose.ts';
import { boxModel, capsuleModel, cylinderModel, sphereModel } from '../../../engine/model/shapes.ts';
import { loadBuilt, rounded } from './model-files.ts';

const namesByLevel = ({ levels, nodes }: ModelData) =>
  levels.map(({ parts }) => parts.map(({ node }) => nodes[node].name));

/** Positive when the triangles wind outwards. */
function volumeOf(model: ModelData, level = 0) {
  const { indices, positions } = model.meshes[model.levels[level].parts[0].mesh].primitives[0];
  const corner = (index: number) => positions.subarray(indices[index] * 3, indices[index] * 3 + 3);
  let volume = 0;

  for (let at = 0; at < indices.length; at += 3) {
    volume += vec3.dot(corner(at), vec3.cross([0, 0, 0], corner(at + 1), corner(at + 2))) / 6;
  }
  return volume;
}

it('puts the nearest version of each object, and everything else, in every level', async () => {
  const model = await loadBuilt((gltf) => {
    const mesh = gltf.square();
    for (const name of ['Tree', 'Tree_LOD1', 'Tree_LOD2', 'Rock_LOD0', 'Rock_lod1', 'Sign']) gltf.root({ name, mesh });
  });

  expect(namesByLevel(model)).toEqual([
    ['Tree', 'Rock_LOD0', 'Sign'],
    ['Tree_LOD1', 'Rock_lod1', 'Sign'],
    ['Tree_LOD2', 'Rock_lod1', 'Sign'],
  ]);
  expect(model.levels.map((level) => level.maxScreenShare)).toEqual([Infinity, 0.25, 0.1]);
  expect(countTriangles(model)).toBe(6);
});

it("takes the level from a parent's or a mesh's name", async () => {
  const model = await loadBuilt((gltf) => {
    const near = gltf.add('nodes', { name: 'near', mesh: gltf.square() });
    gltf.root({ name: 'Car_LOD0', children: [near] });
    gltf.root({ name: 'far', mesh: gltf.square({}, {}, { name: 'Car_LOD1' }) });
  });

  expect(namesByLevel(model)).toEqual([['near'], ['far']]);
});

it('generates coarser levels that share the vertices and keep the shape', async () => {
  const sphere = sphereModel(1, {}, 64);
  const model = await generateLevels(sphere, 2);
  const [fine, middle, coarse] = model.levels.map(({ parts }) => countTriangles(model, parts));

  expect(middle).toBeLessThan(fine * 0.5);
  expect(coarse).toBeLessThan(middle * 0.7);
  expect(volumeOf(model, 2) / volumeOf(model)).toBeGreaterThan(0.9);
  expect(model.meshes[2].primitives[0].positions).toBe(sphere.meshes[0].primitives[0].positions);
  expect(sphere.levels).toHaveLength(1);
});

it('adds no level to a model that cannot be simplified', async () => {
  expect((await generateLevels(boxModel(), 3)).levels).toHaveLength(1);
});

it.each([
  [boxModel([1, 2, 3]), 6],
  [sphereModel(2), (4 / 3) * Math.PI * 8],
  [capsuleModel(1, 5), (4 / 3) * Math.PI + 3 * Math.PI],
  [cylinderModel(1, 2), 2 * Math.PI],
])('gives shape %# its volume and its bounds', (model, volume) => {
  const { min, max } = posedBounds(model, restPalette(model), model.restWeights);

  expect(volumeOf(model) / volume).toBeCloseTo(1, 1);
  expect(rounded([...min, ...max])).toEqual([...model.bounds.min, ...model.bounds.max]);
});
