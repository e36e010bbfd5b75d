// Drops a box and bakes the floor under it, which takes both of the engine's WebAssembly libraries.

import { createSimulation, defineSim } from '../../../engine/index.ts';
import { bakeNavMesh } from '../../../engine/nav/index.ts';
import { loadPhysics, physics, spawnShape, staticGeometry } from '../../../engine/physics/index.ts';

export async function play() {
  let polygons = 0;

  async function yard({ world }) {
    await loadPhysics();
    spawnShape(world, { kind: 'box', size: [12, 1, 12] }, { position: [0, -0.5, 0] });
    spawnShape(world, { kind: 'box', size: [1, 1, 1] }, { position: [6, 1, 0], type: 'dynamic' });
    polygons = (await bakeNavMesh(staticGeometry(world))).polygonCount;
  }

  const match = await createSimulation(defineSim({ tick: { physics: [physics] }, scenarios: { yard } }));
  const hashes = [match.hash()];
  for (let tick = 0; tick < 90; tick++) match.step();
  return { polygons, hashes: [...hashes, match.hash()] };
}
