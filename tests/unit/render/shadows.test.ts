// What the sun's pass culls, and what it keeps from frame to frame.

import { describe, expect, it } from 'vitest';
import { boxModel, meshModel, sphereModel } from '../../../engine/render/index.ts';
import { createNullRenderer, total } from './null-renderer.ts';

const LAYER_BYTES = 2048 * 2048 * 2;

function triangles({ meshes }, shift = 0) {
  const { positions, indices } = meshes[0].primitives[0];
  return [...indices].map((index) => [
    positions[index * 3] + shift,
    positions[index * 3 + 1],
    positions[index * 3 + 2],
  ]);
}

function modelOf(corners) {
  return meshModel({ positions: new Float32Array(corners.flat()), indices: Uint32Array.from(corners.keys()) });
}

describe('back faces', () => {
  const ball = triangles(sphereModel(1));
  const box = triangles(boxModel(), 3);

  it.each([
    ['are culled for a solid', box, true, 12],
    ['are culled for solids that share a mesh', [...ball, ...box], true, 540],
    ['are kept for an open mesh', box.slice(6), false, 10],
    ['are kept for a room seen from inside', box.toReversed(), false, 12],
    ['are added for a small open part of a solid', [...ball, ...box.slice(6)], true, 528 + 2 * 10],
    ['are added for a small room beside a larger solid', [...ball, ...box.toReversed()], true, 528 + 2 * 12],
  ])('%s', async (_, corners, culled, count) => {
    const { models, scene, draw } = await createNullRenderer();
    scene.instances.add(models.add(modelOf(corners)), [0, 0, -8]);

    const drawn = draw('shadow 0').map(({ pipeline, triangles }) => [pipeline.endsWith('solid'), triangles]);
    expect(drawn).toEqual([[culled, count]]);
  });

  it('are kept for a mirrored instance', async () => {
    const { models, scene, draw } = await createNullRenderer();
    scene.instances.add(models.add(boxModel()), [0, 0, -8], [0, 0, 0, 1], [-1, 1, 1]);

    expect(draw('shadow 0').map(({ pipeline }) => pipeline.endsWith('solid'))).toEqual([false]);
  });
});

describe.each(['low', 'medium', 'high'])('the nearest cascade on %s', (tier) => {
  /** Two towers are scenery. The sun sees one of them in line with the crate. */
  async function openStreet() {
    const { device, models, scene, draw } = await createNullRenderer({ tier });
    const [tower, crate] = [models.add(boxModel([2, 16, 2])), models.add(boxModel([0.5, 0.5, 0.5]))];

    function frame(withCrate: boolean) {
      scene.clear();
      scene.instances.add(tower, [10, 3, -1.5]);
      scene.instances.add(tower, [10, 3, -12]);
      if (withCrate) scene.instances.add(crate, [0, 0, -1.5]);
      return total(draw('shadow 0'), 'instances');
    }
    return { device, scene, frame };
  }

  it('is drawn again only around a caster, and once more when it has gone', async () => {
    const { frame } = await openStreet();
    expect([false, false, true, true, false, false].map(frame)).toEqual([2, 0, 2, 2, 1, 0]);
  });

  it('moves a small share of a layer’s bytes for a small caster', async () => {
    const { device, frame } = await openStreet();
    const [, still, withCrate] = [false, false, true].map((shown) => {
      frame(shown);
      return device.stats.frame.targetTrafficBytes;
    });

    expect(withCrate).toBeGreaterThan(still);
    expect(withCrate - still).toBeLessThan(LAYER_BYTES / 10);
  });

  it('is drawn whole in few of the frames of a run', async () => {
    const { scene, frame } = await openStreet();
    const redrawn = Array.from({ length: 120 }, (_, step) => {
      scene.camera.position[2] = -step / 10;
      return frame(false) > 0;
    });

    expect(redrawn.filter(Boolean).length).toBeGreaterThan(1);
    expect(redrawn.filter(Boolean).length).toBeLessThan(8);
  });
});

it('leaves out scenery that casts nothing into view while the sun moves, and draws it once the sun stops', async () => {
  const { models, scene, draw } = await createNullRenderer();
  const tower = models.add(boxModel([2, 16, 2]));
  for (const z of [-15, 15]) scene.instances.add(tower, [10, 0, z]);

  const drawn = [0.3, 0.31, 0.32, 0.32, 0.32].map((height) => {
    scene.environment.sun.direction = [1, height, 0];
    return total(draw('shadow 0'), 'instances');
  });
  expect(drawn).toEqual([2, 1, 1, 2, 0]);
});
