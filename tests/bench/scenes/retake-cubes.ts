// Moving cubes as ordinary entities. Nothing here knows about instancing.

import {
  Appearance,
  cos,
  defineComponent,
  defineSystem,
  f32,
  labelText,
  Random,
  sin,
  Transform,
  type World,
} from 'retake-engine';
import { boxModel } from 'retake-engine/render';
import type { RetakeScene } from './retake.ts';
import { CUBE, places, ROUGHNESS } from './scenes.ts';

const MODELS = Array.from({ length: 8 }, (_, number) => `cube ${number}`);
const CHURN_PER_TICK = 0.01;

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

/** Each is replaced by a new one at the same place, so that the picture's cost stays the same. */
const churn = defineSystem('churn', ({ world, random }) => {
  const { x, z, phase } = world.store(Orbit);
  const { model } = world.store(Appearance);
  const cubes = world.query(Orbit, Transform);
  const stride = Math.round(1 / CHURN_PER_TICK);

  for (let index = Math.floor(random.next() * stride); index < cubes.length; index += stride) {
    const cube = cubes[index];
    spawnCube(world, labelText(model[cube]), { x: x[cube], z: z[cube], phase: phase[cube] });
    world.despawn(cube);
  }
});

function spawnCube(world: World, model: string, orbit: { x: number; z: number; phase: number }): void {
  const cube = world.spawn();
  world.add(cube, Transform, { position: [orbit.x, CUBE.height, orbit.z] });
  world.add(cube, Appearance, { model });
  world.add(cube, Orbit, orbit);
}

export const scene: RetakeScene = {
  tick: ({ variety }) => ({ move: variety?.includes('churn') ? [churn, orbit] : [orbit] }),

  spawn(world, count, { variety }) {
    const random = new Random(1);
    const isMixed = variety?.includes('mixed');
    const cubes = places(count).map((place) => ({ ...place, order: isMixed ? random.next() : 0 }));

    for (const { x, z, phase } of cubes.sort((a, b) => a.order - b.order)) {
      const model = MODELS[isMixed ? Math.floor(random.next() * MODELS.length) : 0];
      spawnCube(world, model, { x, z, phase: phase * 2 * Math.PI });
    }
  },

  load(models) {
    const { size, color } = CUBE;

    for (const [number, name] of MODELS.entries()) {
      const blue = color[2] + number / MODELS.length;
      models.set(
        name,
        boxModel([size, size, size], { baseColor: [color[0], color[1], blue, 1], roughness: ROUGHNESS }),
      );
    }
  },
};
