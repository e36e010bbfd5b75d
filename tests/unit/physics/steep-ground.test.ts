// Jumping at ground that is too steep gains no height, whatever its shape.

import fc from 'fast-check';
import { Quat, Vec3 } from 'retake-engine';
import { Character, jumpCharacter, steerCharacter } from 'retake-engine/physics';
import { expect, test } from 'vitest';
import { box, character, createYard, positionOf, put, run } from './yard.ts';

/** Two faces that meet in a crease which rises along X. `fold` brings their outer edges forward, making a gully. */
function gully(degrees, fold, kind) {
  const rise = Math.tan((degrees * Math.PI) / 180);
  const corners = [0, 60].flatMap((x) => [-10, 0, 10].map((z) => [x - Math.abs(z) * fold, x * rise, z]));
  if (kind === 'mesh') {
    return [
      {
        kind,
        positions: new Float32Array(corners.flat()),
        indices: new Uint32Array([0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4]),
      },
    ];
  }

  return [0, 1].map((side) => {
    const face = [0, 1, 3, 4].map((corner) => corners[side + corner]);
    return { kind, points: new Float32Array(face.flatMap((corner) => [...corner, ...Vec3.sum(corner, [20, 0, 0])])) };
  });
}

async function highestJump(colliders, weave) {
  const sim = await createYard((world) => put(world, [0, 0, 0], colliders));
  const hero = character(sim.world, [-3, 0, 0.1]);
  let highest = 0;

  for (let tick = 0; tick < 300; tick++) {
    steerCharacter(sim.world, hero, Vec3.forward(-Math.PI / 2 + weave * Math.sin(tick / 9)), 6, 40);
    if (sim.world.get(hero, Character).grounded) jumpCharacter(sim.world, hero, 1.4);
    sim.step();
    highest = Math.max(highest, positionOf(sim.world, hero)[1]);
  }
  sim.dispose();
  return highest;
}

test('no steep face or gully, of triangles or of hulls, can be climbed by jumping', async () => {
  const scene = [
    fc.integer({ min: 48, max: 85 }),
    fc.constantFrom(0, 0.3, 1, 2, 5),
    fc.constantFrom('mesh', 'convex'),
    fc.constantFrom(0, 0.8),
  ];
  const staysLow = async (degrees, fold, kind, weave) => {
    expect(await highestJump(gully(degrees, fold, kind), weave)).toSatisfy((height) => height > 1.3 && height < 1.9);
  };
  await fc.assert(fc.asyncProperty(...scene, staysLow), { seed: 1, numRuns: 30 });
});

test('a level trough between steep faces still holds a character, who can jump out', async () => {
  const sim = await createYard();
  for (const side of [-1, 1]) box(sim.world, [side, 3, 0], [0.2, 6, 8], {}, Quat.euler(0, 0, -side * 0.4));
  const hero = character(sim.world, [0.1, 4, 0]);

  run(sim, 90);
  const resting = positionOf(sim.world, hero)[1];
  expect([resting > 0.5, sim.world.get(hero, Character).grounded]).toEqual([true, true]);

  jumpCharacter(sim.world, hero, 1);
  run(sim, 20);
  expect(positionOf(sim.world, hero)[1] - resting).toBeCloseTo(1, 1);
});
