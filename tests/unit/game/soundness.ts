// What must be true of a match at any tick, whoever is playing.

import type { WorldState } from '../../../engine/ecs/world-state.ts';
import { type ReadonlyWorld, Transform, Vec3 } from '../../../engine/index.ts';
import { castRay, createHit, overlap } from '../../../engine/physics/index.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { Passage } from '../../../game/sim/enemies/mind.ts';
import { Layer } from '../../../game/sim/layers.ts';
import { Player } from '../../../game/sim/player/player.ts';

const SOLID = { layers: Layer.scenery | Layer.barrier };
const CORE = { kind: 'sphere', radius: 0.1 } as const;
const WAIST = 0.9;

function placeFault(world: ReadonlyWorld, entity: number, mostAir: number) {
  const waist = Vec3.read(Vec3.create(), world.store(Transform).position, entity);
  waist[1] += WAIST;

  if (overlap(world, CORE, waist, SOLID).length > 0) return `is inside a wall at ${waist}`;
  if (!castRay(world, waist, [0, -1, 0], WAIST + mostAir, createHit(), SOLID)) return `has no ground below ${waist}`;
}

/** Throws if any number is not finite, or anybody is inside a wall or off the level's ground. */
export function checkSoundness(world: WorldState) {
  const fail = (fault: string) => {
    throw new Error(`Seed ${world.seed}, tick ${world.tick}: ${fault}`);
  };

  for (const { component, columns } of world.snapshot(false).stores) {
    for (const [field, column] of Object.entries(columns)) {
      if (!column.every(Number.isFinite)) fail(`${component.name}.${field} is not finite`);
    }
  }

  for (const entity of [...world.query(Player), ...world.query(Enemy)]) {
    // It is in a lift, or on its way out of a ceiling.
    if (world.has(entity, Passage)) continue;

    const isEnemy = world.has(entity, Enemy);
    const fault = placeFault(world, entity, isEnemy ? 0.2 : 12);
    if (fault) fail(`${isEnemy ? `enemy ${entity}` : 'the player'} ${fault}`);
  }
}
