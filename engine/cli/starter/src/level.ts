// The level: an island with steps, a stack of crates, trees and gems. Y is up, and lengths are in metres.

import { Appearance, quantisePitch, type Scenario, Transform, type Vec3 } from 'retake-engine';
import { addCharacter, loadPhysics, spawnShape } from 'retake-engine/physics';
import { Gem, Player } from './rules.ts';

const GEMS: Vec3[] = [
  [0, 1, 2],
  [-5, 1, -7],
  [3, 1.8, -2],
  [6, 2.6, -5],
  [3, 3.4, -8],
];
const TREES = [
  [-10, 1],
  [-9, -8],
  [-2, -12],
  [10, -1],
  [9, 6],
];

export const island: Scenario = async ({ world, random, command }) => {
  await loadPhysics();
  spawnShape(world, { kind: 'cylinder', radius: 14, height: 2 }, { position: [0, -1, 0], tint: 0x74b85a });

  for (const [x, y, z] of GEMS) {
    const gem = spawnShape(world, { kind: 'sphere', radius: 0.6 }, { position: [x, y, z], sensor: true, model: 'gem' });
    world.add(gem, Gem);
    if (y > 1)
      spawnShape(world, { kind: 'box', size: [3, y - 1, 3] }, { position: [x, (y - 1) / 2, z], tint: 0xe6d8bc });
  }

  for (const [x, z] of TREES) {
    spawnShape(world, { kind: 'cylinder', radius: 0.25, height: 2 }, { position: [x, 1, z], tint: 0x7a5236 });
    spawnShape(world, { kind: 'sphere', radius: random.between(1.2, 1.7) }, { position: [x, 3.2, z], tint: 0x3c8f52 });
  }

  for (let row = 0; row < 4; row++) {
    for (let column = row; column < 4; column++) {
      const position: Vec3 = [column - row / 2 - 5, 0.45 + row * 0.9, -4];
      spawnShape(world, { kind: 'box', size: [0.9, 0.9, 0.9] }, { position, type: 'dynamic', tint: 0xe08a3c });
    }
  }

  const player = world.spawn();
  world.add(player, Player);
  world.add(player, Transform, { position: [0, 0, 7] });
  world.add(player, Appearance, { model: 'player' });
  addCharacter(world, player, { radius: 0.4, height: 1.4 });
  command.pitch = quantisePitch(-0.3);
};
