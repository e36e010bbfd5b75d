import { definePrefab, Value } from 'retake-engine/level';
import { expect, test } from 'vitest';
import { coin } from './yard.ts';

test.each([
  [{ tint: 'red' }, 'tint: Write a colour as "#rrggbb".'],
  [{ mass: 0 }, 'mass: 0 is too small.'],
  [{ colliders: [{ shape: 'sphere', radius: -1 }] }, 'colliders[0].radius: -1 is too small.'],
  [{ lights: [{ at: [0, 0, 0], colour: 'red', intensity: 1, range: 1 }] }, 'lights[0].colour: Write a colour'],
  [{ model: 'gem', generateCollider: 'hull' }, 'generateCollider: it needs a "model" that is a .glb or .gltf file.'],
  [{ model: 'a.glb', generateCollider: 'mesh', mass: 1 }, 'generateCollider: a loose prop cannot be a "mesh".'],
  [{ values: { loot: Value.objects([coin]) } }, 'loot: it can hold only markers.'],
])('a prefab in code is refused as it is declared: %j', (options, problem) => {
  expect(() => definePrefab('rock', options)).toThrow(`The prefab "rock": ${problem}`);
});
