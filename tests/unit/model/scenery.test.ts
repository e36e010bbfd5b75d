// Models become scenery: merged into one for drawing, and as bare triangles for colliders.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { countTriangles } from '../../../engine/model/detail-levels.ts';
import { mergeModels } from '../../../engine/model/merge-models.ts';
import { boxModel } from '../../../engine/model/shapes.ts';
import { loadModelTriangles } from '../../../engine/model/triangles.ts';
import { repeat } from '../../models/gltf-builder.ts';
import { png } from '../../models/images.ts';
import { build, loadBuilt, rounded } from './model-files.ts';

it('places, tints and mirrors the models that it merges', () => {
  const box = boxModel([2, 4, 6], [0.5, 0.5, 0.5]);
  const merged = mergeModels([
    { model: box, position: [10, 0, 0], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] },
    { model: box, scale: [-2, 1, 1], tint: [1, 0.5, 0] },
    { model: box },
  ]);
  const { parts } = merged.levels[0];
  const colors = parts.map(({ mesh }) => merged.materials[merged.meshes[mesh].primitives[0].material].baseColor);

  expect(countTriangles(merged)).toBe(36);
  expect(rounded([...merged.bounds.min, ...merged.bounds.max])).toEqual([-2, -2, -3, 13, 2, 3]);
  expect(parts.map((part) => part.mirrored)).toEqual([false, true, false]);
  expect(colors.map((color) => color[1])).toEqual([0.5, 0.25, 0.5]);
  expect(merged.meshes).toHaveLength(2);
});

it('keeps skins and morphs in their rest pose, and stores equal images once', async () => {
  const loadPiece = () =>
    loadBuilt((gltf) => {
      const material = gltf.material([1, 1, 1, 1], { emissiveTexture: { index: gltf.texture(png([1, 2, 3, 4])) } });
      const targets = [{ POSITION: gltf.accessor('VEC3', repeat([0, 0, 4])) }];
      const mesh = gltf.square(
        { material, targets },
        {
          JOINTS_0: gltf.accessor('VEC4', new Uint8Array(16)),
          WEIGHTS_0: gltf.accessor('VEC4', repeat([1, 0, 0, 0])),
        },
      );
      gltf.root({ mesh, weights: [0.5], skin: gltf.add('skins', { joints: [gltf.root({ translation: [0, 3, 0] })] }) });
    });
  const merged = mergeModels([{ model: await loadPiece() }, { model: await loadPiece(), position: [5, 0, 0] }]);

  expect(merged.bounds).toEqual({ min: [-1, 2, 2], max: [6, 4, 2] });
  expect(merged.images).toHaveLength(1);
});

it('gives the placed triangles of a model named as a level file would name it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'retake-triangles-'));
  const wall = build((gltf) => {
    const mesh = gltf.square({ indices: gltf.accessor('SCALAR', new Uint8Array([0, 2, 1])) });
    gltf.root({ mesh, translation: [0, 0, 5], scale: [-2, 1, 1] });
  });
  mkdirSync(join(folder, 'my models'));
  writeFileSync(join(folder, 'my models/wall #1.glb'), wall.glb());

  try {
    const level = pathToFileURL(join(folder, 'levels/arena.json')).href;
    const { positions, indices } = await loadModelTriangles('..\\my models\\wall #1.glb', level);

    expect([...indices]).toEqual([0, 1, 2]);
    expect([...positions]).toEqual([-2, 1, 5, 2, -1, 5, 2, 1, 5]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
