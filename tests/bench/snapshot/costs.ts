// Saves and restores small and large levels in turn, and empties small and large worlds.

import { createSimulation, defineSim, sin, Transform } from 'retake-engine';
import { addBody, Body, heightfield, loadPhysics, physics, spawnShape } from 'retake-engine/physics';
import { rules as overrun } from '../../../game/sim/overrun.ts';
import { atMost } from '../benchmark.ts';
import { alternate, cpuMs } from '../node-meters.ts';

const PROPS = 50;
const SETTLING_TICKS = 120;
const CRATE = { kind: 'box', size: [1, 1, 1] } as const;

async function start(build, capacity?) {
  await loadPhysics();
  return createSimulation(defineSim({ capacity, tick: { physics: [physics] }, scenarios: { build } }));
}

/** Crates on rolling ground of twice `cells` squared triangles. */
function hills(cells: number, spacing: number) {
  const columns = cells + 1;
  const along = (index: number) => (index - cells / 2) * spacing;
  const heights = Float32Array.from(
    { length: columns * columns },
    (_, index) => 0.5 * sin(along(index % columns) / 4) * sin(along(Math.floor(index / columns)) / 5),
  );

  return start(({ world }) => {
    const ground = world.spawn();
    world.add(ground, Transform);
    addBody(world, ground, { type: 'static', colliders: [heightfield({ heights, columns, spacing })] });

    for (let prop = 0; prop < PROPS; prop++) {
      spawnShape(world, CRATE, { type: 'dynamic', position: [(prop % 8) * 5 - 18, 2, Math.floor(prop / 8) * 5 - 18] });
    }
  });
}

function blocks() {
  const floor = { prefab: 'block', at: [0, -1, 0], scale: [169, 1, 169] };
  const pillars = Array.from({ length: 2999 }, (_, index) => ({
    prefab: 'block',
    at: [((index % 55) - 26.5) * 3, 0, (Math.floor(index / 55) - 26.5) * 3],
    scale: [0.5, 2, 0.5],
  }));
  const text = JSON.stringify({ version: 1, name: 'Blocks', player: { at: [0, 0, 0] }, objects: [floor, ...pillars] });
  return createSimulation(overrun, { scenario: 'range', level: { name: 'blocks.json', text } });
}

function saveAndRestoreMs(small, large) {
  for (const match of [small, large]) for (let tick = 0; tick < SETTLING_TICKS; tick++) match.step();

  const timer = (match) => () => {
    match.step();
    return cpuMs(() => match.restore(match.snapshot()));
  };
  const { smallMs, largeMs } = alternate({ smallMs: timer(small), largeMs: timer(large) }, 20, 60);
  return { ratio: largeMs / smallMs, details: { smallMs, largeMs } };
}

async function despawnMs(count: number) {
  const match = await start(({ world }) => {
    for (let index = 0; index < count; index++) {
      spawnShape(world, CRATE, { position: [(index % 100) * 2, 0, Math.floor(index / 100) * 2] });
    }
  }, count);
  match.step();

  const ms = cpuMs(() => {
    for (const entity of match.world.query(Body)) match.world.despawn(entity);
  });
  match.dispose();
  return ms;
}

async function despawning() {
  const rounds = [];
  for (let round = 0; round < 7; round++) rounds.push([await despawnMs(1000), await despawnMs(10_000)]);

  const [smallMs, largeMs] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  return { ratio: largeMs / smallMs, details: { smallMs, largeMs } };
}

export async function measure() {
  return [
    atMost({
      name: 'mesh',
      target: 1.5,
      description: 'Snapshot plus restore with 50 props on 500,000 triangles, over the same on 5,000 of the same size',
      ...saveAndRestoreMs(await hills(50, 1), await hills(500, 1)),
    }),
    atMost({
      name: 'finer-mesh',
      target: 1.5,
      description: 'The same, where both meshes are 250 m across, so each prop lies on more of the finer triangles',
      ...saveAndRestoreMs(await hills(50, 5), await hills(500, 0.5)),
    }),
    atMost({
      name: 'blocks',
      target: 1.5,
      description: "Snapshot plus restore of an Overrun level of 3,000 fixed blocks, over the city's",
      ...saveAndRestoreMs(await createSimulation(overrun), await blocks()),
    }),
    atMost({
      name: 'despawn',
      target: 12,
      description: 'Despawning 10,000 bodies, over 1,000',
      ...(await despawning()),
    }),
  ];
}
