// Gathers the points that rays hit into patches of about half a cell, each of which is lit once for all its rays.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { CORNERS, faceOf, type ProbeGrid, probeCount } from '../probe-grid.ts';
import { ProbeLookup } from '../probe-lookup.ts';

/** Metres off its surface. Much more would take it across a narrow gap, and into a wall. */
const LIFT = 0.003;

export interface Patch {
  readonly index: number;
  /** Just off the surface. */
  readonly point: Vec3;
  readonly normal: Vec3;
  /** Of its glow. */
  readonly circuit: number;
  /** Sums over what was added, and the sum of their weights. */
  readonly albedo: Vec3;
  readonly glow: Vec3;
  weight: number;
  /** Tells it from the others in its eighth of a cell, which follow by `next`. */
  readonly kind: number;
  readonly next: Patch | undefined;
}

export class Patches {
  readonly all: Patch[] = [];

  readonly #lookup: ProbeLookup;
  /** For each eighth of each cell, the place in `all` of its newest patch. */
  readonly #newest: Int32Array;

  constructor(grid: ProbeGrid, walls: Uint32Array) {
    this.#lookup = new ProbeLookup(grid, walls);
    this.#newest = new Int32Array(probeCount(grid) * CORNERS).fill(-1);
  }

  /** Points share a patch only if they face the same way and no wall is between them. */
  at(point: ReadonlyVec3, normal: ReadonlyVec3, circuit: number): Patch {
    const lookup = this.#lookup;
    const { part } = lookup;
    lookup.locate(point[0] + normal[0] * LIFT, point[1] + normal[1] * LIFT, point[2] + normal[2] * LIFT);

    const eighth = lookup.cell * CORNERS + (part[0] < 0.5 ? 0 : 1) + (part[1] < 0.5 ? 0 : 2) + (part[2] < 0.5 ? 0 : 4);
    const kind = lookup.hidden | (faceOf(normal[0], normal[1], normal[2]) << 8) | (circuit << 11);
    const newest = this.#newest[eighth] < 0 ? undefined : this.all[this.#newest[eighth]];

    for (let known = newest; known; known = known.next) if (known.kind === kind) return known;

    const patch: Patch = {
      index: this.all.length,
      point: Vec3.moved(point, normal, LIFT),
      normal: [...normal],
      circuit,
      albedo: [0, 0, 0],
      glow: [0, 0, 0],
      weight: 0,
      kind,
      next: newest,
    };
    this.#newest[eighth] = this.all.push(patch) - 1;
    return patch;
  }
}
