// Moving cubes as ordinary entities. Nothing here knows about instancing.

import { Appearance, cos, defineComponent, defineSystem, f32, sin, Transform } from 'retake-engine';
import { boxModel } from 'retake-engine/render';
import type { RetakeScene } from './retake.ts';
import { CUBE, places, ROUGHNESS } from './scenes.ts';

const Orbit = defineComponent('bench.Orbit', { x: f32(), z: f32(), phase: f32() });

const orbit = defineSystem('orbit', ({ world, dt }) => {
  const { x, z, phase } = world.store(Orbit);
  const { position, rotation } = world.store(Transform);
  const { height, orbit: radius, radiansPerSecond } = CUBE;
  const turned = world.tick * dt * radiansPerSecond;
  const cubes = world.query(Orbit, Transform);

  for (let index = 0; index < cubes.length; index++) {
    const cube = cubes[index];
    const sine = sin(phase[cube] + turned);
    const cosine = cos(phase[cube] + turned);

    position[cube * 3] = x[cube] + radius * cosine;
    position[cube * 3 + 1] = height + radius * sine;
    position[cube * 3 + 2] = z[cube] + radius * sine;
    rotation[cube * 4 + 1] = sine;
    rotation[cube * 4 + 3] = cosine;
  }
});

export const scene: RetakeScene = {
  tick: { move: [orbit] },

  spawn(world, count) {
    for (const { x, z, phase } of places(count)) {
      const cube = world.spawn();
      world.add(cube, Transform, { position: [x, CUBE.height, z] });
      world.add(cube, Appearance, { model: 'cube' });
      world.add(cube, Orbit, { x, z, phase: phase * 2 * Math.PI });
    }
  },

  load(models) {
    const { size, color } = CUBE;
    models.set('cube', boxModel([size, size, size], { baseColor: [...color, 1], roughness: ROUGHNESS }));
  },
};
