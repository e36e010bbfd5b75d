// The whole bake of a level's light. In a page it runs in a worker.

import { Vec3 } from '../../math/vector.ts';
import { type BakeResult, byteOfLight, type LightLayer } from '../bake-result.ts';
import type { LightJob } from '../light-job.ts';
import type { BakeScene, Report } from './bake-scene.ts';
import { Bouncer, PROBE_FLOATS } from './bounce.ts';
import { addLampsToProbes, lampsOnPatches, sunOnPatches } from './direct-light.ts';
import { type Emitter, glowEmitters, lampEmitter } from './emitters.ts';
import { fitGrid } from './fit-grid.ts';
import { type DecodedImages, gatherTriangles } from './gather-triangles.ts';
import { glowKinds } from './glow-kinds.ts';
import type { Patch } from './patches.ts';
import { placeProbes } from './place-probes.ts';
import { castProbeRays } from './probe-rays.ts';
import { RayTree } from './ray-tree.ts';
import { wallTexels } from './wall-texels.ts';

/** About what share of the time has passed after each step. */
const DONE = { tree: 0.05, places: 0.12, walls: 0.22, rays: 0.6 };
const EVERY_FLOAT = Array.from({ length: PROBE_FLOATS }, (_, index) => index);
const FIRST_OF_EACH_FACE = EVERY_FLOAT.filter((index) => index % 3 === 0);

export function bakeLight(job: LightJob, images: DecodedImages = new Map(), report: Report = () => {}): BakeResult {
  const scene = prepareScene(job, images, report);
  const rays = castProbeRays(scene, (share) => report(DONE.walls + share * (DONE.rays - DONE.walls)));
  const bouncer = new Bouncer(scene, rays);
  const emitters = [...job.lamps.map((lamp) => lampEmitter(lamp, scene)), ...glowEmitters(scene)];
  const sky = bouncer.skyShares();
  const layers: LightLayer[] = [];

  function addLayer(source: LightLayer['source'], light: Float32Array): void {
    const bytes = toBytes(light, EVERY_FLOAT);

    if (bytes.some(Boolean)) layers.push({ source, bytes });
    report(Math.min(DONE.rays + ((1 - DONE.rays) * layers.length) / (scene.circuits.length + 2), 1));
  }

  addLayer('sky', bouncer.bounce(bouncer.onPatches(sky)));
  if (job.sun) addLayer('sun', bouncer.bounce(sunOnPatches(Vec3.normalized(job.sun), rays.patches, scene)));

  for (const [index, circuit] of scene.circuits.entries()) {
    const own = emitters.filter((emitter) => emitter.circuit === index);
    addLayer({ circuit }, lightOfCircuit(own, dimGlows(rays.patches, index), rays.patches, bouncer, scene));
  }
  return { grid: scene.grid, walls: scene.walls, sky: toBytes(sky, FIRST_OF_EACH_FACE), layers, sun: job.sun };
}

function prepareScene(job: LightJob, images: DecodedImages, report: Report): BakeScene {
  const circuits = [...new Set(['', ...[...job.objects, ...job.lamps].map(({ circuit }) => circuit)])];
  const objectCircuits = job.objects.map(({ circuit }) => circuits.indexOf(circuit));
  const triangles = gatherTriangles(job, images);
  const tree = new RayTree(triangles.corners, triangles.count);
  const grid = fitGrid(job, triangles);
  report(DONE.tree);

  const places = placeProbes(grid, triangles, tree, [
    Vec3.raised(job.start, 1),
    ...job.lamps.map(({ position }) => position),
  ]);
  report(DONE.places);

  const walls = wallTexels(grid, places, triangles, tree);
  return { grid, places, walls, triangles, glowKinds: glowKinds(triangles, grid), tree, circuits, objectCircuits };
}

function dimGlows(patches: readonly Patch[], wanted: number): Float32Array {
  const glows = new Float32Array(patches.length * 3);

  for (const { index, circuit, glow, weight } of patches) {
    if (circuit === wanted) glows.set(Vec3.scaled(glow, 1 / weight), index * 3);
  }
  return glows;
}

function lightOfCircuit(
  emitters: readonly Emitter[],
  glows: Float32Array,
  patches: readonly Patch[],
  bouncer: Bouncer,
  scene: BakeScene,
): Float32Array {
  const light = bouncer.bounce(lampsOnPatches(emitters, patches, scene), glows);

  addLampsToProbes(
    light,
    emitters.filter(({ isLive }) => !isLive),
    scene,
  );
  return light;
}

/** Takes these of each probe's floats, and puts each kind together. */
function toBytes(light: Float32Array, floats: readonly number[]): Uint8Array {
  const count = light.length / PROBE_FLOATS;
  const bytes = new Uint8Array(count * floats.length);

  for (const [run, float] of floats.entries()) {
    for (let probe = 0; probe < count; probe++)
      bytes[run * count + probe] = byteOfLight(light[probe * PROBE_FLOATS + float]);
  }
  return bytes;
}
