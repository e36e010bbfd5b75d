// Casts each probe's rays once, and keeps the patch that each one hit. Every bounce of every layer then only adds up.

import { Vec3 } from '../../math/vector.ts';
import { FACES, type ProbeGrid, stepsTo } from '../probe-grid.ts';
import { type BakeScene, circuitOf, type Report } from './bake-scene.ts';
import { evenDirections } from './directions.ts';
import { GLOW } from './glow-kinds.ts';
import { type Patch, Patches } from './patches.ts';
import { MISSED } from './ray-tree.ts';

export const RAYS = 96;
/** The probes of a cell each have other directions, so blurring them is as good as four times the rays. */
const FANS = Array.from({ length: 8 }, (_, variant) => fanOf(evenDirections(RAYS, variant)));
const PROBES_PER_REPORT = 2048;

export interface Fan {
  readonly directions: readonly Vec3[];
  /** For each ray and axis: the face that it lights, and its share of that face's light. */
  readonly faces: Uint8Array;
  readonly shares: Float32Array;
}

export interface ProbeRays {
  readonly patches: readonly Patch[];
  /** By probe, then ray: a place in `patches`, or `MISSED` for the sky. */
  readonly hits: Int32Array;
  /** By probe. */
  readonly fans: readonly Fan[];
}

function fanOf(directions: readonly Vec3[]): Fan {
  const parts = directions.flat();
  const faces = Uint8Array.from(parts, (part, index) => (index % 3) * 2 + (part < 0 ? 1 : 0));
  const totals = new Float64Array(FACES);

  for (const [index, part] of parts.entries()) totals[faces[index]] += Math.abs(part);
  return {
    directions,
    faces,
    shares: Float32Array.from(parts, (part, index) => Math.abs(part) / totals[faces[index]]),
  };
}

function fanAt(grid: ProbeGrid, probe: number): Fan {
  const [x, y, z] = stepsTo(grid, probe);
  return FANS[(x & 1) + (y & 1) * 2 + (z & 1) * 4];
}

export function castProbeRays(scene: BakeScene, report: Report): ProbeRays {
  const { grid, places, triangles, tree } = scene;
  const patches = new Patches(grid, scene.walls);
  const fans = places.map((_, probe) => fanAt(grid, probe));
  const hits = new Int32Array(places.length * RAYS).fill(MISSED);
  const [point, normal, color] = [Vec3.create(), Vec3.create(), Vec3.create()];

  for (const [probe, place] of places.entries()) {
    if (probe % PROBES_PER_REPORT === 0) report(probe / places.length);

    for (let ray = 0; place && ray < RAYS; ray++) {
      const direction = fans[probe].directions[ray];
      const triangle = tree.cast(place, direction, Infinity);
      if (triangle === MISSED) continue;

      const isBack = Vec3.dot(Vec3.read(normal, triangles.normals, triangle), direction) > 0;
      const glows = scene.glowKinds[triangle] === GLOW.byRays && (!isBack || triangles.isTwoSided[triangle] > 0);

      if (isBack) Vec3.scale(normal, normal, -1);
      Vec3.scaleAndAdd(point, place, direction, tree.distance);

      const patch = patches.at(point, normal, glows ? circuitOf(scene, triangle) : 0);
      Vec3.add(patch.albedo, patch.albedo, Vec3.read(color, triangles.albedos, triangle));
      if (glows) Vec3.add(patch.glow, patch.glow, Vec3.read(color, triangles.glows, triangle));
      patch.weight++;
      hits[probe * RAYS + ray] = patch.index;
    }
  }
  return { patches: patches.all, hits, fans };
}
