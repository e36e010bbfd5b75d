// The car's part of the yard: a jump into a stack of crates, humps, and a slalom.

import { Appearance, Transform, type Vec3, type World } from 'retake-engine';
import { addBody } from 'retake-engine/physics';
import { Layer } from '../layers.ts';
import { collidersOf, rotationOf } from '../level/colliders.ts';
import { CurrentLevel } from '../level/current-level.ts';
import { isFixed, Surface, spawnMovable } from '../level/scenery.ts';

const COURSE: Readonly<Record<string, readonly Vec3[]>> = {
  'jump-ramp': [[4, 0, 55]],
  hump: [
    [-15, 0, 50],
    [-16.5, 0, 55],
    [-13.5, 0, 58],
    [-15, 0, 63],
  ],
  crate: [
    [3, 0, 67],
    [4, 0, 67],
    [5, 0, 67],
    [3.5, 0.9, 67],
    [4.5, 0.9, 67],
    [4, 1.8, 67],
  ],
  cone: [
    [16, 0, 45],
    [16, 0, 53],
    [16, 0, 61],
    [16, 0, 69],
  ],
};

export function spawnCourse(world: World): void {
  const { prefabs } = world.resource(CurrentLevel).level;

  for (const [name, places] of Object.entries(COURSE)) {
    for (const at of places) {
      const prefab = prefabs[name];
      const object = { prefab: name, at, turn: 180, pitch: 0, roll: 0, scale: [1, 1, 1] as Vec3 };
      if (!isFixed(object, prefab)) {
        spawnMovable(world, object, prefab);
        continue;
      }

      const entity = world.spawn();
      world.add(entity, Transform, { position: at, rotation: rotationOf(object) });
      world.add(entity, Appearance, { model: prefab.model });
      world.add(entity, Surface, { kind: prefab.surface });
      addBody(world, entity, { type: 'static', colliders: collidersOf(prefab, object.scale), layer: Layer.scenery });
    }
  }
}
