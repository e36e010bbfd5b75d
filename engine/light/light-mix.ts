// Adds up a bake's layers, each as bright as its source is now, into the texels that shaders read.

import type { ReadonlyVec3, Vec3 } from '../math/vector.ts';
import { type BakeResult, type LightLayer, lightOfByte } from './bake-result.ts';
import { CORNERS, distanceOutside, FACES, type ProbeGrid, probeCount } from './probe-grid.ts';
import { ProbeLookup } from './probe-lookup.ts';

/** Mixing takes milliseconds, so it waits until a source has changed by this share. */
const LEAST_CHANGE = 0.03;
/** Even light would show no shapes, so most comes from above. */
const AMBIENT_BY_FACE = [1, 1, 1.4, 0.5, 0.75, 0.75];
/** Cells outside the grid within which its light gives way to open air, as in the shader. */
const FADE_CELLS = 2;
const LIGHT = Float32Array.from({ length: 256 }, (_, byte) => lightOfByte(byte));
const SMALLEST_HALF = 2 ** -14;
const LARGEST_HALF = 60_000;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** Of a number that is not negative. */
function halfFloat(value: number): number {
  float[0] = Math.min(value, LARGEST_HALF);
  return value > SMALLEST_HALF ? (floatBits[0] - ((127 - 15) << 23) + (1 << 12)) >>> 13 : 0;
}

interface MixedLayer extends LightLayer {
  /** The probes that it lights. */
  readonly probes: Int32Array;
  color: ReadonlyVec3;
}

export class LightMix {
  readonly grid: ProbeGrid;
  readonly walls: Uint32Array;
  readonly faces: Uint16Array[];
  revision = 0;

  readonly #count: number;
  readonly #sky: Uint8Array;
  readonly #ambient: ReadonlyVec3;
  readonly #layers: MixedLayer[];
  readonly #lookup: ProbeLookup;

  /** `ambient` is the light that a surface has where it sees no sky. */
  constructor({ grid, walls, sky, layers }: BakeResult, ambient: ReadonlyVec3) {
    const count = probeCount(grid);

    this.grid = grid;
    this.walls = walls;
    this.#count = count;
    this.#sky = sky;
    this.#ambient = ambient;
    this.#layers = layers.map((layer) => ({ ...layer, probes: litProbes(layer, count), color: [0, 0, 0] }));
    this.#lookup = new ProbeLookup(grid, walls);
    this.faces = Array.from({ length: FACES }, () => new Uint16Array(count * 4));
  }

  update(colorOf: (source: LightLayer['source']) => ReadonlyVec3): void {
    const changed = this.#layers.filter((layer) => {
      const color = colorOf(layer.source);
      const differs = [0, 1, 2].some((part) => Math.abs(color[part] - layer.color[part]) > color[part] * LEAST_CHANGE);

      if (differs) layer.color = color;
      return differs;
    });
    if (this.revision > 0 && changed.length === 0) return;

    const isOneLayer = this.revision > 0 && changed.length === 1;
    this.#write(isOneLayer ? changed[0].probes : Int32Array.from({ length: this.#count }, (_, probe) => probe));
    this.revision++;
  }

  /** The light on a surface at this place that faces along `normal`, and the share of the sky that it sees. */
  sample(position: ArrayLike<number>, normal: ArrayLike<number>): { light: Vec3; sky: number } {
    const { probes, weights } = this.#lookup;
    const light: Vec3 = [0, 0, 0];
    const openAir = Math.min(distanceOutside(this.grid, position) / FADE_CELLS, 1);
    let sky = openAir;

    this.#lookup.locate(position[0], position[1], position[2]);
    this.#lookup.weigh();

    for (let axis = 0; axis < 3; axis++) {
      const face = axis * 2 + (normal[axis] < 0 ? 1 : 0);

      for (let corner = 0; corner < CORNERS; corner++) {
        const weight = weights[corner] * normal[axis] ** 2 * (1 - openAir);

        sky += weight * this.#skyAt(face, probes[corner]);
        for (let part = 0; part < 3; part++) light[part] += weight * this.#lightAt(face, part, probes[corner]);
      }
    }
    return { light, sky };
  }

  #write(probes: Int32Array): void {
    for (const [face, texels] of this.faces.entries()) {
      for (const probe of probes) {
        for (let part = 0; part < 3; part++) texels[probe * 4 + part] = halfFloat(this.#lightAt(face, part, probe));
        texels[probe * 4 + 3] = halfFloat(this.#skyAt(face, probe));
      }
    }
  }

  #skyAt(face: number, probe: number): number {
    return LIGHT[this.#sky[face * this.#count + probe]];
  }

  #lightAt(face: number, part: number, probe: number): number {
    const layers = this.#layers;
    const at = (face * 3 + part) * this.#count + probe;
    let light = this.#ambient[part] * AMBIENT_BY_FACE[face] * (1 - this.#skyAt(face, probe));

    for (let layer = 0; layer < layers.length; layer++)
      light += layers[layer].color[part] * LIGHT[layers[layer].bytes[at]];
    return light;
  }
}

function litProbes({ bytes }: LightLayer, count: number): Int32Array {
  const isLit = new Uint8Array(count);

  for (let start = 0; start < bytes.length; start += count) {
    for (let probe = 0; probe < count; probe++) isLit[probe] |= bytes[start + probe];
  }
  return Int32Array.from(isLit.keys()).filter((probe) => isLit[probe]);
}
