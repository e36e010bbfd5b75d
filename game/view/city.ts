// The `city` system: draws the level's fixed scenery and its lamps, under the evening sky.

import { Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState } from 'retake-engine/client';
import { duskEnvironment, type Environment } from 'retake-engine/render';
import { rotationOf } from '../sim/level/colliders.ts';
import { CurrentLevel } from '../sim/level/current-level.ts';
import { isFixed } from '../sim/level/scenery.ts';
import type { Level } from '../sim/level/schema.ts';
import { linearColor } from './color.ts';
import { SCENERY_MODEL } from './models.ts';

interface Lamp {
  readonly position: Vec3;
  readonly color: Vec3;
  readonly intensity: number;
  readonly range: number;
}

const Lamps = defineViewState('game.Lamps', (): { list?: Lamp[] } => ({}));

/** The sun sets beside the clock tower, so that its light runs down the avenue to the start. */
function evening(): Environment {
  const dusk = duskEnvironment();

  return {
    ...dusk,
    sun: { ...dusk.sun, direction: [-0.37, 0.28, -0.89], color: [1, 0.56, 0.25], intensity: 4.2 },
    sky: { ...dusk.sky, zenith: [0.085, 0.15, 0.34], ambient: 2 },
    fog: { ...dusk.fog, density: 0.004 },
  };
}

function lampsOf({ objects, prefabs }: Level): Lamp[] {
  const fixed = objects.filter((object) => isFixed(object, prefabs[object.prefab]));

  return fixed.flatMap((object) =>
    prefabs[object.prefab].lights.map(({ at, colour, intensity, range }) => {
      const offset = at.map((value, axis) => value * object.scale[axis]);
      const position = Vec3.sum(object.at, Vec3.rotated(offset, rotationOf(object)));
      return { position, color: linearColor(colour), intensity, range };
    }),
  );
}

export const city = defineFrameSystem('city', ({ world, scene, models, state }) => {
  const lamps = state(Lamps);
  if (!lamps.list) {
    lamps.list = lampsOf(world.resource(CurrentLevel).level);
    Object.assign(scene.environment, evening());
  }

  scene.instances.add(models.id(SCENERY_MODEL), [0, 0, 0]);
  for (const { position, color, intensity, range } of lamps.list)
    scene.lights.addPoint(position, color, intensity, range);
});
