// Moves each probe that lies inside something solid to the nearest open air.

import { Vec3 } from '../../math/vector.ts';
import { type ProbeGrid, probeCount, stepsTo } from '../probe-grid.ts';
import { evenDirections } from './directions.ts';
import type { Triangles } from './gather-triangles.ts';
import { MISSED, type RayTree } from './ray-tree.ts';

const FEELERS = evenDirections(14);
/** A place is inside if this many feelers meet a surface from behind, and they are twice as many as reach the sky. */
const FEWEST_BACKS = 4;
/** Metres past a surface. It is less than a wall is thick, so that no probe moves through the next one. */
const CLEARANCE = 0.08;
/** In cells. */
const FARTHEST_MOVE = 0.75;
const MOST_TRIES = 3;

/** Undefined for a probe that is buried too deep to be of use. */
export type ProbePlaces = readonly (Vec3 | undefined)[];

export function placeProbes(grid: ProbeGrid, triangles: Triangles, tree: RayTree): ProbePlaces {
  /** The places just beyond the surfaces that hold this one. None if it is in the open. */
  function waysOut(place: Vec3): Vec3[] {
    const exits: Vec3[] = [];
    let escaped = 0;

    for (const feeler of FEELERS) {
      const hit = tree.cast(place, feeler, Infinity);

      if (hit === MISSED) escaped++;
      if (hit === MISSED || triangles.isTwoSided[hit]) continue;

      const normal = Vec3.read(Vec3.create(), triangles.normals, hit);
      const depth = Vec3.dot(normal, feeler) * tree.distance;
      if (depth > 0) exits.push(Vec3.moved(place, normal, depth + CLEARANCE));
    }
    return exits.length >= FEWEST_BACKS && exits.length > 2 * escaped ? exits : [];
  }

  return Array.from({ length: probeCount(grid) }, (_, probe) => {
    const place = Vec3.moved(grid.origin, stepsTo(grid, probe), grid.spacing);
    const exits = waysOut(place);
    if (exits.length === 0) return place;

    return exits
      .filter((exit, index) => exits.findIndex((other) => Vec3.distance(exit, other) < CLEARANCE) === index)
      .filter((exit) => Vec3.distance(exit, place) < FARTHEST_MOVE * grid.spacing)
      .sort((one, other) => Vec3.distance(one, place) - Vec3.distance(other, place))
      .slice(0, MOST_TRIES)
      .find((exit) => waysOut(exit).length === 0);
  });
}
