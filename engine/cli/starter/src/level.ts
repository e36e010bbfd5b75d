// The level. Y is up, and lengths are in metres. A change inside `island` rebuilds it around the player.

import { Appearance, quantisePitch, type Scenario, Transform, type Vec3 } from 'retake-engine';
import { addCharacter, loadPhysics, Rider, spawnShape } from 'retake-engine/physics';
import { Gem, Player } from './rules.ts';

export const island: Scenario = async ({ world, random, command }) => {
  await loadPhysics();
  spawnShape(world, { kind: 'cylinder', radius: 13, height: 2 }, { position: [0, -1, 0], tint: 0x5c9a38 });
  spawnShape(world, { kind: 'cylinder', radius: 16, height: 2 }, { position: [0, -1.3, 0], tint: 0xd9bc7c });

  for (const [x, ground, z] of [[1, 0, 2], [-5, 0, -7], [3, 0.8, -2], [6, 1.6, -5], [3, 2.4, -8]]) {
    const position: Vec3 = [x, ground + 1, z];
    world.add(spawnShape(world, { kind: 'sphere', radius: 0.6 }, { position, sensor: true, model: 'gem' }), Gem);
    if (ground === 0) continue;
    spawnShape(world, { kind: 'box', size: [3, ground, 3] }, { position: [x, ground / 2, z], tint: 0xb8a48c });
  }

  for (const [x, z] of [[-10, 1], [-9, -8], [-2, -12], [10, -1], [9, 6]]) {
    spawnShape(world, { kind: 'cylinder', radius: 0.25, height: 2.4 }, { position: [x, 1.2, z], tint: 0x6b452b });
    spawnShape(world, { kind: 'sphere', radius: random.between(1.2, 1.7) }, { position: [x, 3.2, z], tint: 0x2f7a3c });
  }

  for (let row = 0; row < 4; row++) {
    for (let column = row; column < 4; column++) {
      const position: Vec3 = [column - row / 2 - 5, 0.45 + row * 0.9, -4];
      spawnShape(world, { kind: 'box', size: [0.9, 0.9, 0.9] }, { position, type: 'dynamic', tint: 0xc8702a });
    }
  }

  const player = world.spawn();
  world.add(player, Player);
  world.add(player, Transform, { position: [0, 0, 7] });
  world.add(player, Appearance, { model: 'player' });
  world.add(player, Rider);
  addCharacter(world, player, { radius: 0.4, height: 1.4 });
  command.pitch = quantisePitch(-0.3);
};
