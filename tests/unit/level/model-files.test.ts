// Prefabs whose colliders come from a model file.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSimulation } from 'retake-engine';
import { defineLevelFormat, definePrefab, levelOf } from 'retake-engine/level';
import { castRay, createHit } from 'retake-engine/physics';
import { expect, onTestFinished, test } from 'vitest';
import { fileOf, simOf } from './yard.ts';

/** The model is saved beside the level as `my model.glb`. */
function open(source, own, objects = [{ prefab: 'own', at: [10, 0, 0], scale: [4, 2, 4] }]) {
  const folder = mkdtempSync(join(tmpdir(), 'retake-level-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'my model.glb'),
    readFileSync(new URL(`../../../assets/models/${source}`, import.meta.url)),
  );

  const file = fileOf({ prefabs: { own: { model: 'my model.glb', ...own } }, objects });
  return createSimulation(simOf({ ...file, url: pathToFileURL(join(folder, file.name)).href }));
}

test.each([
  ['box', 2],
  ['hull', 1],
  ['mesh', 1],
])('a ramp gets a generated %s collider', async (generateCollider, height) => {
  const { world } = await open('city/ramp.glb', { generateCollider });
  const hit = createHit();

  castRay(world, [10, 20, 0], [0, -1, 0], 40, hit);
  expect(hit.point[1]).toBeCloseTo(height, 1);
});

test('a model that is missing is named, with the level, the line and the prefab', async () => {
  await expect(open('city/ramp.glb', { model: 'gone.glb', generateCollider: 'box' })).rejects.toThrow(
    /^yard\.json, line \d+: prefabs\.own\.model: Cannot load.*gone\.glb/,
  );
});

test('mesh colliders are refused past a million triangles in all', async () => {
  await expect(
    open('cast/shambler.glb', { generateCollider: 'mesh' }, Array(3000).fill({ prefab: 'own' })),
  ).rejects.toThrow('prefabs.own.generateCollider: mesh colliders may have 1000000 triangles in all');
});

test.each([
  [2, ['game:rock.glb', 'library:rock.glb', 'rock.glb']],
  [1, ['game:rock.glb', 'rock.glb', 'rock.glb']],
])('in version %d, three files that are each called rock.glb are the models %j', async (version, names) => {
  const urlOf = (name) => new URL(`../../../assets/models/city/${name}.glb`, import.meta.url);
  const filesOf = (name) => [{ path: 'rock.glb', blob: new Blob([readFileSync(urlOf(name))]) }];
  const declared = { model: 'rock.glb', generateCollider: 'box' };

  const format = defineLevelFormat({
    prefabs: [definePrefab('rock', { ...declared, model: urlOf('ramp').href })],
    library: { name: 'prefabs.json', text: JSON.stringify({ shared: declared }), files: filesOf('ramp') },
  });
  const objects = ['rock', 'shared', 'own'].map((prefab) => ({ prefab }));
  const file = fileOf({ version, prefabs: { own: { model: 'rock.glb' } }, objects });
  const { world } = await createSimulation(simOf(file, format));

  expect(levelOf(world).objects.map(({ prefab }) => prefab.model)).toEqual(names);
});
