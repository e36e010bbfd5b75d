// Bakes the station, switches one of its circuits, and casts the same rays through the bake's tree and through Rapier.

import { existsSync } from 'node:fs';
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { createSimulation } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { loadModel } from 'retake-engine/render';
import { jobOfLevel } from '../../../engine/client/level/baked/level-job.ts';
import { shapeModel } from '../../../engine/client/level/shape-models.ts';
import { packResult } from '../../../engine/light/bake-result.ts';
import { bakeLight } from '../../../engine/light/baking/bake-light.ts';
import { evenDirections } from '../../../engine/light/baking/directions.ts';
import { gatherTriangles } from '../../../engine/light/baking/gather-triangles.ts';
import { RayTree } from '../../../engine/light/baking/ray-tree.ts';
import { LightMix } from '../../../engine/light/light-mix.ts';
import { probeCount } from '../../../engine/light/probe-grid.ts';
import { sim } from '../../../game/overrun.ts';
import { type Measurement, percentile } from '../benchmark.ts';

const DIRECTIONS = evenDirections(2000);

function cpuMs(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function stationJob() {
  const level = levelOf((await createSimulation(sim, { scenario: 'station' })).world);
  const models = new Map();

  for (const name of new Set(level.objects.map(({ prefab }) => prefab.model))) {
    const file = ['station', 'city'].map((folder) => `assets/models/${folder}/${name}.glb`).find(existsSync);
    models.set(name, file ? await loadModel(file) : shapeModel(name));
  }
  return jobOfLevel(level, ({ model }) => models.get(model)).job;
}

async function compareRays(job): Promise<Measurement> {
  await RAPIER.init();

  const { corners, count } = gatherTriangles(job, new Map());
  const tree = new RayTree(corners, count);
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const indices = Uint32Array.from({ length: count * 3 }, (_, index) => index);
  const mesh = world.createCollider(RAPIER.ColliderDesc.trimesh(corners.subarray(0, count * 9), indices));
  const vector = ([x, y, z]) => ({ x, y, z });
  const castAll = (cast) => () => {
    for (const { position } of job.lamps) for (const direction of DIRECTIONS) cast(position, direction);
  };

  const rounds = [0, 1, 2].map(() => [
    cpuMs(castAll((from, direction) => tree.cast(from, direction, 1000))),
    cpuMs(castAll((from, direction) => mesh.castRay(new RAPIER.Ray(vector(from), vector(direction)), 1000, false))),
  ]);
  const [ownMs, rapierMs] = [0, 1].map((side) =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
  const rays = job.lamps.length * DIRECTIONS.length;

  return {
    name: 'light/rays',
    ratio: rapierMs / ownMs,
    description: "a ray through Rapier over one through the bake's tree",
    details: { ownMicroseconds: (1000 * ownMs) / rays, rapierMicroseconds: (1000 * rapierMs) / rays, triangles: count },
  };
}

export async function measure(): Promise<Measurement[]> {
  const job = await stationJob();
  let result;
  const bakeMs = cpuMs(() => {
    result = bakeLight(job);
  });

  const mix = new LightMix(result, [0, 0, 0]);
  const switchTo = (level) =>
    mix.update((source) => (source.circuit === 'platforms' ? [level, level, level] : [1, 1, 1]));
  const switchMs = percentile(
    [1, 0, 1, 0, 1, 0, 1].map((level) => cpuMs(() => switchTo(level))),
    0.5,
  );
  const details = {
    bakeMs,
    switchMs,
    probes: probeCount(result.grid),
    spacing: result.grid.spacing,
    bytes: (await packResult(result)).length,
  };

  return [
    await compareRays(job),
    { name: 'light/circuit', ratio: switchMs / bakeMs, description: 'switching a circuit over baking again', details },
  ];
}
