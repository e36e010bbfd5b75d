// Four small systems over five components, twice: as the engine's manual writes them, and as the fastest plain bitecs.
// Several systems share each column method, so no call site sees only one column.

import { addComponent, addEntity, createWorld, Not, query } from 'bitecs';
import {
  createSimulation,
  defineComponent,
  defineEnum,
  defineSim,
  defineSystem,
  f32,
  hypot,
  not,
  oneOf,
  quat,
  Vec3,
  vec3,
} from 'retake-engine';
import { ENTITIES, type Rival, sum } from './worlds.ts';

const DT = 1 / 60;
const GRAVITY = 9;
const NEAR = 20;
const State = defineEnum(['seeking', 'arrived']);

const isFrozen = (slot: number) => slot % 10 === 0;
const isSeeker = (slot: number) => slot % 2 === 0;
const isSpinner = (slot: number) => slot % 3 === 0;

/** Whether steering and moving work on the parts of their vectors, or make new vectors for each entity. */
export type Style = 'parts' | 'vectors';

export async function engineSystems(style: Style): Promise<Rival> {
  const Pose = defineComponent('bench.Pose', { position: vec3(), rotation: quat() });
  const Motion = defineComponent('bench.Motion', { velocity: vec3() });
  const Seeker = defineComponent('bench.Seeker', { goal: vec3(), speed: f32(), state: oneOf(State) });
  const Spinner = defineComponent('bench.Spinner');
  const Frozen = defineComponent('bench.Frozen');

  const seekByParts = defineSystem('seek', ({ world }) => {
    const { position } = world.store(Pose);
    const { velocity } = world.store(Motion);
    const { goal, speed, state } = world.store(Seeker);

    for (const entity of world.query(Seeker, Pose, Motion)) {
      const wayX = goal.x(entity) - position.x(entity);
      const wayZ = goal.z(entity) - position.z(entity);
      const distance = hypot(wayX, wayZ);

      state[entity] = distance < NEAR ? State.arrived : State.seeking;
      if (state[entity] !== State.seeking) continue;

      const scale = speed[entity] / distance;
      velocity.setX(entity, wayX * scale);
      velocity.setZ(entity, wayZ * scale);
    }
  });

  const seekByVectors = defineSystem('seek', ({ world }) => {
    const { position } = world.store(Pose);
    const { velocity } = world.store(Motion);
    const { goal, speed, state } = world.store(Seeker);

    for (const entity of world.query(Seeker, Pose, Motion)) {
      const way = Vec3.difference(goal.get(entity), position.get(entity));
      const distance = Vec3.lengthXZ(way);

      state[entity] = distance < NEAR ? State.arrived : State.seeking;
      if (state[entity] === State.seeking) velocity.setXZ(entity, way, speed[entity] / distance);
    }
  });

  const fall = defineSystem('fall', ({ world, dt }) => {
    const { position } = world.store(Pose);
    const { velocity } = world.store(Motion);

    for (const entity of world.query(Pose, Motion, not(Frozen))) {
      if (position.y(entity) < 0) velocity.setY(entity, Math.abs(velocity.y(entity)));
      else velocity.addY(entity, -GRAVITY * dt);
    }
  });

  const moveByParts = defineSystem('move', ({ world, dt }) => {
    const { position } = world.store(Pose);
    const { velocity } = world.store(Motion);

    for (const entity of world.query(Pose, Motion, not(Frozen))) {
      position.addX(entity, velocity.x(entity) * dt);
      position.addY(entity, velocity.y(entity) * dt);
      position.addZ(entity, velocity.z(entity) * dt);
    }
  });

  const moveByVectors = defineSystem('move', ({ world, dt }) => {
    const { position } = world.store(Pose);
    const { velocity } = world.store(Motion);

    for (const entity of world.query(Pose, Motion, not(Frozen))) position.add(entity, velocity.get(entity), dt);
  });

  const spin = defineSystem('spin', ({ world, dt }) => {
    const { rotation } = world.store(Pose);

    for (const entity of world.query(Spinner, Pose)) {
      const y = rotation.y(entity);
      const w = rotation.w(entity);
      rotation.set(entity, [0, y + w * dt, 0, w - y * dt]);
    }
  });

  function fill({ world }) {
    for (let slot = 0; slot < ENTITIES; slot++) {
      const entity = world.spawn();
      world.add(entity, Pose, { position: [slot % 100, slot % 5, 1] });
      world.add(entity, Motion, { velocity: [1, 2, slot % 7] });
      if (isSeeker(slot)) world.add(entity, Seeker, { goal: [slot % 13, 0, 50], speed: 3 });
      if (isSpinner(slot)) world.add(entity, Spinner);
      if (isFrozen(slot)) world.add(entity, Frozen);
    }
  }

  const [seek, move] = style === 'parts' ? [seekByParts, moveByParts] : [seekByVectors, moveByVectors];
  const definition = { tick: { intent: [seek], move: [fall, move, spin] }, scenarios: { fill }, capacity: ENTITIES };
  const simulation = await createSimulation(defineSim(definition));

  function total() {
    const { position, rotation } = simulation.world.store(Pose);
    const entities = Array.from(simulation.world.query(Pose));
    return sum(Float32Array.from(entities, (id) => position.x(id) + position.y(id) + rotation.y(id)));
  }
  return { tick: () => simulation.step(), total };
}

export function bareSystems(): Rival {
  const column = () => new Float32Array(ENTITIES + 1);
  const vector = () => ({ x: column(), y: column(), z: column() });
  const world = createWorld({
    components: {
      Position: vector(),
      Rotation: { ...vector(), w: column() },
      Velocity: vector(),
      Seeker: { ...vector(), speed: column(), state: new Uint8Array(ENTITIES + 1) },
      Spinner: {},
      Frozen: {},
    },
  });

  function seek(world) {
    const { Position, Velocity, Seeker } = world.components;
    const { x, z } = Position;
    const { x: speedX, z: speedZ } = Velocity;
    const { x: goalX, z: goalZ, speed, state } = Seeker;
    const entities = query(world, [Seeker, Position, Velocity]);

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      const wayX = goalX[entity] - x[entity];
      const wayZ = goalZ[entity] - z[entity];
      const distance = Math.sqrt(wayX * wayX + wayZ * wayZ);

      state[entity] = distance < NEAR ? 1 : 0;
      if (state[entity] !== 0) continue;

      const scale = speed[entity] / distance;
      speedX[entity] = wayX * scale;
      speedZ[entity] = wayZ * scale;
    }
  }

  function fall(world) {
    const { Position, Velocity, Frozen } = world.components;
    const { y } = Position;
    const { y: speedY } = Velocity;
    const entities = query(world, [Position, Velocity, Not(Frozen)]);

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      if (y[entity] < 0) speedY[entity] = Math.abs(speedY[entity]);
      else speedY[entity] -= GRAVITY * DT;
    }
  }

  function move(world) {
    const { Position, Velocity, Frozen } = world.components;
    const { x, y, z } = Position;
    const { x: speedX, y: speedY, z: speedZ } = Velocity;
    const entities = query(world, [Position, Velocity, Not(Frozen)]);

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      x[entity] += speedX[entity] * DT;
      y[entity] += speedY[entity] * DT;
      z[entity] += speedZ[entity] * DT;
    }
  }

  function spin(world) {
    const { Rotation, Spinner } = world.components;
    const { x, y, z, w } = Rotation;
    const entities = query(world, [Spinner, Rotation]);

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      const before = y[entity];
      x[entity] = 0;
      y[entity] += w[entity] * DT;
      z[entity] = 0;
      w[entity] -= before * DT;
    }
  }

  const { Position, Rotation, Velocity, Seeker, Spinner, Frozen } = world.components;

  function give(entity: number, component, values = {}) {
    addComponent(world, entity, component);
    for (const [name, value] of Object.entries(values)) component[name][entity] = value;
  }

  const entities = Array.from({ length: ENTITIES }, (_, slot) => {
    const entity = addEntity(world);
    give(entity, Position, { x: slot % 100, y: slot % 5, z: 1 });
    give(entity, Rotation, { w: 1 });
    give(entity, Velocity, { x: 1, y: 2, z: slot % 7 });
    if (isSeeker(slot)) give(entity, Seeker, { x: slot % 13, z: 50, speed: 3 });
    if (isSpinner(slot)) give(entity, Spinner);
    if (isFrozen(slot)) give(entity, Frozen);
    return entity;
  });

  return {
    tick() {
      seek(world);
      fall(world);
      move(world);
      spin(world);
    },
    total: () => sum(Float32Array.from(entities, (id) => Position.x[id] + Position.y[id] + Rotation.y[id])),
  };
}
