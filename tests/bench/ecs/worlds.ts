// The same moving points twice: in the engine, through its public API, as its manual writes it, and in bare bitecs with indexed loops.

import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs';
import { createSimulation, defineComponent, defineSim, defineSystem, vec3 } from 'retake-engine';

export const ENTITIES = 100_000;
const DT = 1 / 60;
/** A prime, so that stepping by it picks entities from all over the world. */
const SCATTER = 7919;

/** A tick replaces `churned` entities and then moves them all. `total` sums their positions, to show equal work. */
export interface Rival {
  tick(): void;
  total(): number;
}

export const sum = (column: Float32Array) => column.reduce((total, value) => total + value, 0);

export async function engineWorld(churned: number): Promise<Rival> {
  const Position = defineComponent('bench.Position', { position: vec3() });
  const Velocity = defineComponent('bench.Velocity', { velocity: vec3() });
  const slots = new Uint32Array(ENTITIES);
  let cursor = 0;

  function spawn(world, slot: number) {
    const entity = world.spawn();
    world.add(entity, Position, { position: [slot % 100, 0, 1] });
    world.add(entity, Velocity, { velocity: [1, 2, slot % 7] });
    slots[slot] = entity;
  }

  const churn = defineSystem('churn', ({ world }) => {
    for (let done = 0; done < churned; done++) {
      cursor = (cursor + SCATTER) % ENTITIES;
      world.despawn(slots[cursor]);
      spawn(world, cursor);
    }
  });

  const move = defineSystem('move', ({ world, dt }) => {
    const { position } = world.store(Position);
    const { velocity } = world.store(Velocity);

    for (const entity of world.query(Position, Velocity)) position.add(entity, velocity.get(entity), dt);
  });

  function fill({ world }) {
    for (let slot = 0; slot < ENTITIES; slot++) spawn(world, slot);
  }

  const definition = { tick: { intent: [churn], move: [move] }, scenarios: { fill }, capacity: ENTITIES + churned };
  const simulation = await createSimulation(defineSim(definition));

  return {
    tick: () => simulation.step(),
    total: () => sum(Float32Array.from(slots, (entity) => simulation.world.store(Position).position.x(entity))),
  };
}

export function bareWorld(churned: number): Rival {
  const column = () => new Float32Array(ENTITIES + 1);
  const vector = () => ({ x: column(), y: column(), z: column() });
  const world = createWorld({ components: { Position: vector(), Velocity: vector() } });
  const { Position, Velocity } = world.components;
  const slots = new Uint32Array(ENTITIES);
  let cursor = 0;

  function spawn(slot: number) {
    const entity = addEntity(world);
    addComponent(world, entity, Position);
    addComponent(world, entity, Velocity);
    Position.x[entity] = slot % 100;
    Position.y[entity] = 0;
    Position.z[entity] = 1;
    Velocity.x[entity] = 1;
    Velocity.y[entity] = 2;
    Velocity.z[entity] = slot % 7;
    slots[slot] = entity;
  }

  function churn() {
    for (let done = 0; done < churned; done++) {
      cursor = (cursor + SCATTER) % ENTITIES;
      removeEntity(world, slots[cursor]);
      spawn(cursor);
    }
  }

  function move(world) {
    const { Position, Velocity } = world.components;
    const { x, y, z } = Position;
    const { x: speedX, y: speedY, z: speedZ } = Velocity;
    const entities = query(world, [Position, Velocity]);

    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      x[entity] += speedX[entity] * DT;
      y[entity] += speedY[entity] * DT;
      z[entity] += speedZ[entity] * DT;
    }
  }

  for (let slot = 0; slot < ENTITIES; slot++) spawn(slot);

  return {
    tick() {
      churn();
      move(world);
    },
    total: () => sum(Float32Array.from(slots, (entity) => Position.x[entity])),
  };
}
