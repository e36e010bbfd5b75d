// Bounces one layer's light between the patches and the probes.

import { Vec3 } from '../../math/vector.ts';
import { CORNERS, FACES, faceOf, stepsTo } from '../probe-grid.ts';
import { ProbeLookup } from '../probe-lookup.ts';
import type { BakeScene } from './bake-scene.ts';
import { type ProbeRays, RAYS } from './probe-rays.ts';
import { MISSED } from './ray-tree.ts';

/** In a closed room that reflects half of its light, 3% of the bounced light comes later than this. */
const BOUNCES = 5;
/** Light at probes is by probe, then face, then red, green and blue. */
export const PROBE_FLOATS = FACES * 3;
const AXIS_FLOATS = PROBE_FLOATS / 3;

export class Bouncer {
  readonly #scene: BakeScene;
  readonly #rays: ProbeRays;
  readonly #albedos: Float32Array;
  /** For each patch and corner: where the light of its face starts at that probe, and the probe's weight. */
  readonly #sources: Int32Array;
  readonly #weights: Float32Array;
  /** By axis, then probe: whether it sees the next probe. */
  readonly #links: Uint8Array[];

  constructor(scene: BakeScene, rays: ProbeRays) {
    const { patches } = rays;
    const lookup = new ProbeLookup(scene.grid, scene.walls);

    this.#scene = scene;
    this.#rays = rays;
    this.#albedos = new Float32Array(patches.length * 3);
    this.#sources = new Int32Array(patches.length * CORNERS);
    this.#weights = new Float32Array(patches.length * CORNERS);
    this.#links = [0, 1, 2].map((axis) => this.#findLinks(axis));

    for (const { index, point, normal, albedo, weight } of patches) {
      const face = faceOf(...normal);

      lookup.locate(...point);
      lookup.weigh();
      this.#albedos.set(Vec3.scaled(albedo, 1 / weight), index * 3);
      this.#sources.set(
        lookup.probes.map((probe) => probe * PROBE_FLOATS + face * 3),
        index * CORNERS,
      );
      this.#weights.set(lookup.weights, index * CORNERS);
    }
  }

  /** The share of the sky that each face of each probe sees, in all three colours. */
  skyShares(): Float32Array {
    return this.#blur(this.#gather(new Float32Array(this.#albedos.length), 1));
  }

  /** What surfaces that get the `direct` light, and give off the `glow`, send to the probes. Both are by patch. */
  bounce(direct: Float32Array, glow?: Float32Array): Float32Array {
    const albedos = this.#albedos;
    const first = direct.map((light, at) => light * albedos[at] + (glow?.[at] ?? 0));
    let atProbes = this.#gather(first, 0);

    for (let bounce = 1; bounce < BOUNCES; bounce++) {
      const sent = this.onPatches(atProbes);

      for (let at = 0; at < sent.length; at++) sent[at] = sent[at] * albedos[at] + first[at];
      atProbes = this.#gather(sent, 0);
    }
    return this.#blur(atProbes);
  }

  onPatches(atProbes: Float32Array): Float32Array {
    const sources = this.#sources;
    const weights = this.#weights;
    const light = new Float32Array(this.#albedos.length);

    for (let corner = 0; corner < sources.length; corner++) {
      const at = Math.floor(corner / CORNERS) * 3;
      for (let part = 0; part < 3; part++) light[at + part] += atProbes[sources[corner] + part] * weights[corner];
    }
    return light;
  }

  #gather(fromPatches: Float32Array, fromSky: number): Float32Array {
    const { places } = this.#scene;
    const { hits, fans } = this.#rays;
    const light = new Float32Array(places.length * PROBE_FLOATS);

    for (let probe = 0; probe < places.length; probe++) {
      const { faces, shares } = fans[probe];

      for (let ray = 0; places[probe] && ray < RAYS; ray++) {
        const hit = hits[probe * RAYS + ray];
        const red = hit === MISSED ? fromSky : fromPatches[hit * 3];
        const green = hit === MISSED ? fromSky : fromPatches[hit * 3 + 1];
        const blue = hit === MISSED ? fromSky : fromPatches[hit * 3 + 2];
        if (red + green + blue === 0) continue;

        for (let axis = ray * 3; axis < ray * 3 + 3; axis++) {
          const at = probe * PROBE_FLOATS + faces[axis] * 3;

          light[at] += red * shares[axis];
          light[at + 1] += green * shares[axis];
          light[at + 2] += blue * shares[axis];
        }
      }
    }
    return light;
  }

  /**
   * By 1, 2, 1 between probes that see each other. No face is blurred along its own axis, which would bring the light
   * on a house's front in by the door, and onto the back of that wall.
   */
  #blur(light: Float32Array): Float32Array {
    return this.#links.reduce((sharp, links, axis) => {
      const soft = sharp.slice();
      const step = this.#strideOf(axis) * PROBE_FLOATS;

      for (let probe = 0; probe < links.length; probe++) {
        for (let at = probe * PROBE_FLOATS; links[probe] && at < (probe + 1) * PROBE_FLOATS; at++) {
          const faceAxis = Math.floor((at - probe * PROBE_FLOATS) / AXIS_FLOATS);
          const flow = faceAxis === axis ? 0 : (sharp[at + step] - sharp[at]) / 4;

          soft[at] += flow;
          soft[at + step] -= flow;
        }
      }
      return soft;
    }, light);
  }

  #findLinks(axis: number): Uint8Array {
    const { grid, places, tree } = this.#scene;

    return Uint8Array.from(places, (place, probe) => {
      const next = stepsTo(grid, probe)[axis] < grid.counts[axis] - 1 && places[probe + this.#strideOf(axis)];
      if (!place || !next) return 0;

      const offset = Vec3.difference(next, place);
      return tree.cast(place, Vec3.normalized(offset), Vec3.length(offset)) === MISSED ? 1 : 0;
    });
  }

  #strideOf(axis: number): number {
    const [across, up] = this.#scene.grid.counts;
    return [1, across, across * up][axis];
  }
}
