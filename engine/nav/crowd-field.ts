// How crowded the ground is, seen from above, and where a walker finds room. The grid wraps round, so it needs no bounds.

import type { ReadonlyVec3, Vec3 } from '../math/vector.ts';
import type { NavMesh } from './nav-mesh.ts';
import { NavPoint } from './nav-point.ts';

const SIDE_BITS = 8;
const SIDE_MASK = (1 << SIDE_BITS) - 1;
/** Lengths are in metres. */
const CELL_SIZE = 2;
/** A walker judges the ground this far off, where it adds little to the crowd itself. */
const LOOK_AHEAD = 3;

const DIAGONAL = Math.SQRT1_2;
/** The turns from its way that a walker considers, as parts along the way and across it. */
const TURNS = [
  { along: DIAGONAL, across: DIAGONAL },
  { along: DIAGONAL, across: -DIAGONAL },
  { along: 0, across: 1 },
  { along: 0, across: -1 },
  { along: -DIAGONAL, across: DIAGONAL },
  { along: -DIAGONAL, across: -DIAGONAL },
  { along: -1, across: 0 },
];
/** What a direction is worth, against a loss of 1 for ground that is twice as crowded as the walker likes. */
const WORTH = { progress: 0.1, sameHeading: 0.1 };
/** The share of its speed at which a walker shuffles where there is no room. */
const SHUFFLE = 0.35;

function cellAt(column: number, row: number): number {
  return ((row & SIDE_MASK) << SIDE_BITS) | (column & SIDE_MASK);
}

/** Spreads a crowd over the ground that it has, where a flow field alone would pack it into one file or one heap. */
export class CrowdField {
  private readonly mesh: NavMesh;
  /** Walkers for each square metre, at the corners of cells. */
  private readonly densities = new Float32Array(1 << (2 * SIDE_BITS));
  private readonly probe = new NavPoint();
  private readonly step: Vec3 = [0, 0, 0];

  constructor(mesh: NavMesh) {
    this.mesh = mesh;
  }

  /** Replaces the content. Fill it in the system that uses it: it is not state, and a rewind leaves it stale. */
  fill(entities: ArrayLike<number>, positions: ArrayLike<number>): this {
    const { densities } = this;
    densities.fill(0);

    for (let index = 0; index < entities.length; index++) {
      const x = positions[entities[index] * 3] / CELL_SIZE;
      const z = positions[entities[index] * 3 + 2] / CELL_SIZE;
      const column = Math.floor(x);
      const row = Math.floor(z);
      const right = x - column;
      const nextRow = (z - row) / (CELL_SIZE * CELL_SIZE);
      const thisRow = 1 / (CELL_SIZE * CELL_SIZE) - nextRow;

      densities[cellAt(column, row)] += thisRow * (1 - right);
      densities[cellAt(column + 1, row)] += thisRow * right;
      densities[cellAt(column, row + 1)] += nextRow * (1 - right);
      densities[cellAt(column + 1, row + 1)] += nextRow * right;
    }
    return this;
  }

  /**
   * If the way to `waypoint` has more than `density` walkers to the square metre, moves `waypoint` to where there is
   * more room. Returns the share of its speed that the walker should keep. With its `heading`, a horizontal unit
   * vector, it changes its mind less often.
   */
  steer(from: NavPoint, waypoint: NavPoint, density: number, heading?: ReadonlyVec3): number {
    if (!(density > 0)) throw new Error(`CrowdField.steer was given the density ${density}. Give it one above 0.`);

    const toX = waypoint.x - from.x;
    const toZ = waypoint.z - from.z;
    const distance = Math.sqrt(toX * toX + toZ * toZ);
    if (!(distance > 0)) return 1;

    const wayX = toX / distance;
    const wayZ = toZ / distance;
    const excess = this.excessTowards(from, wayX, wayZ, density);
    if (excess === 0) return 1;

    const headingX = heading ? heading[0] * WORTH.sameHeading : 0;
    const headingZ = heading ? heading[2] * WORTH.sameHeading : 0;
    let best = WORTH.progress + wayX * headingX + wayZ * headingZ - excess;

    for (const { along, across } of TURNS) {
      const x = wayX * along - wayZ * across;
      const z = wayZ * along + wayX * across;
      const excessThere = this.excessTowards(from, x, z, density);
      const worth = WORTH.progress * along + x * headingX + z * headingZ - excessThere;
      if (worth <= best || !this.probeTowards(from, x, z)) continue;

      best = worth;
      waypoint.copy(this.probe);
    }
    return Math.max(SHUFFLE, Math.min(1, best / WORTH.progress));
  }

  /** By what share the ground ahead is more crowded than `density`, or 0. */
  private excessTowards(from: NavPoint, directionX: number, directionZ: number, density: number): number {
    const { densities } = this;
    const x = (from.x + directionX * LOOK_AHEAD) / CELL_SIZE;
    const z = (from.z + directionZ * LOOK_AHEAD) / CELL_SIZE;
    const column = Math.floor(x);
    const row = Math.floor(z);
    const right = x - column;

    const thisRow = densities[cellAt(column, row)] * (1 - right) + densities[cellAt(column + 1, row)] * right;
    const nextRow = densities[cellAt(column, row + 1)] * (1 - right) + densities[cellAt(column + 1, row + 1)] * right;
    return Math.max(0, (thisRow + (nextRow - thisRow) * (z - row)) / density - 1);
  }

  /** Walks the probe ahead, and returns whether it got there. The inside of a wall is empty, but has no room. */
  private probeTowards(from: NavPoint, directionX: number, directionZ: number): boolean {
    const { mesh, probe, step } = this;
    step[0] = directionX * LOOK_AHEAD;
    step[2] = directionZ * LOOK_AHEAD;
    return !mesh.slideLevel(probe.copy(from), step);
  }
}
