// A small physics world for tests: a tiled floor, and ways to put things on it.

import { createSimulation, defineSim, defineSystem, Quat, Transform, Vec3 } from 'retake-engine';
import { addBody, addCharacter, Character, loadPhysics, moveCharacter, physics } from 'retake-engine/physics';

export function put(world, position, colliders, options = {}, rotation = [0, 0, 0, 1]) {
  const entity = world.spawn();
  world.add(entity, Transform, { position, rotation });
  addBody(world, entity, { type: 'static', colliders, ...options });
  return entity;
}

export const box = (world, position, size, options?, rotation?) =>
  put(world, position, [{ kind: 'box', size }], options, rotation);

/** A slope that starts on the floor at z = -2 and rises towards -Z. */
export function slope(world, degrees) {
  const rotation = Quat.fromAngles(Quat.create(), 0, (degrees * Math.PI) / 180);
  const offset = Vec3.transformQuat(Vec3.create(), [0, -0.5, -10], rotation);
  return box(world, [0, offset[1], offset[2] - 2], [10, 1, 20], {}, rotation);
}

export function character(world, position = [0, 0, 0]) {
  const entity = world.spawn();
  world.add(entity, Transform, { position });
  addCharacter(world, entity);
  return entity;
}

export const positionOf = (world, entity) => world.get(entity, Transform).position;

const walk = defineSystem('walk', ({ world }) => {
  for (const entity of world.query(Character)) moveCharacter(world, entity);
});

export function bareSim(build = (_world) => {}, { before = [], after = [] } = {}) {
  return defineSim({
    tick: { move: [...before, walk], physics: [physics], resolve: after },
    scenarios: {
      async yard({ world }) {
        await loadPhysics();
        build(world);
      },
    },
  });
}

export function yardSim(build = (_world) => {}, systems = {}) {
  return bareSim((world) => {
    for (let x = -20; x <= 20; x += 10) for (let z = -40; z <= 20; z += 10) box(world, [x, -0.5, z], [10, 1, 10]);
    build(world);
  }, systems);
}

/** Plays a match, and looks at its world after each tick. */
export async function play(definition, ticks, look) {
  const sim = await createSimulation(definition);

  for (let tick = 0; tick < ticks; tick++) {
    sim.step();
    look(sim.world);
  }
  sim.dispose();
}

/** A system that keeps every event of these types in `heard`. */
export function listener(...types) {
  const heard = [];
  const listen = defineSystem('listen', ({ world, events }) => {
    for (const type of types)
      for (const each of events(type)) heard.push({ tick: world.tick, type: type.name, ...each });
  });
  return { heard, listen };
}

export const createYard = (build?, systems?) => createSimulation(yardSim(build, systems));

/** Holds a character's level velocity for some ticks, and returns where it was after each. */
export function drive(sim, entity, [x, z], ticks) {
  return Array.from({ length: ticks }, () => {
    const { velocity } = sim.world.store(Character);
    velocity[entity * 3] = x;
    velocity[entity * 3 + 2] = z;
    sim.step();
    return positionOf(sim.world, entity);
  });
}

export const run = (sim, ticks) => Array.from({ length: ticks }, () => sim.step());
