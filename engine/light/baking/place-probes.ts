// Moves each probe that lies inside something solid to the nearest open air.

import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { type ProbeGrid, probeCount, stepsTo } from '../probe-grid.ts';
import { evenDirections } from './directions.ts';
import type { Triangles } from './gather-triangles.ts';
import { MISSED, type RayTree } from './ray-tree.ts';

const FEELERS = evenDirections(14);
/** A place is inside if this many feelers meet a surface from behind, and they are twice as many as reach the sky. */
const FEWEST_BACKS = 4;
/** The back of a two-sided surface may be meant to be seen, so it takes more of those. */
const FEWEST_TWO_SIDED_BACKS = 11;
/** Metres past a surface. It is less than a wall is thick, so that no probe moves through the next one. */
const CLEARANCE = 0.08;
/** In cells. */
const FARTHEST_MOVE = 0.75;
const NEAR = 2.5;
const MOST_TRIES = 3;

/** Undefined for a probe that is buried too deep to be of use. */
export type ProbePlaces = readonly (Vec3 | undefined)[];

/** Where a feeler met a surface. */
interface Touch {
  readonly triangle: number;
  readonly distance: number;
  /** Just beyond the surface, if it was met from behind. */
  readonly exit: Vec3 | undefined;
}

function feelAround(place: ReadonlyVec3, { normals }: Triangles, tree: RayTree): Touch[] {
  return FEELERS.flatMap((feeler) => {
    const triangle = tree.cast(place, feeler, Infinity);
    if (triangle === MISSED) return [];

    const { distance } = tree;
    const normal = Vec3.read(Vec3.create(), normals, triangle);
    const depth = Vec3.dot(normal, feeler) * distance;

    return { triangle, distance, exit: depth > 0 ? Vec3.moved(place, normal, depth + CLEARANCE) : undefined };
  });
}

/** `inhabited` are places that are known to be in the open. */
export function placeProbes(
  grid: ProbeGrid,
  triangles: Triangles,
  tree: RayTree,
  inhabited: readonly ReadonlyVec3[],
): ProbePlaces {
  // Blender makes materials two-sided, so a room may be a plain box that is seen from within.
  const around = inhabited.flatMap((place) => feelAround(place, triangles, tree));
  const rooms = new Set(around.flatMap(({ triangle, exit }) => (exit ? triangles.objects[triangle] : [])));
  const isUnseen = ({ triangle, exit }: Touch): boolean => exit !== undefined && !triangles.isTwoSided[triangle];

  /** The places just beyond the surfaces that hold this one. None if it is in the open. */
  function waysOut(place: Vec3): Vec3[] {
    const touches = feelAround(place, triangles, tree);
    const near = touches.filter(({ distance }) => distance < NEAR * grid.spacing);
    const unseen = touches.filter(isUnseen).length;
    const ofSolids = touches.filter(({ triangle, exit }) => exit && !rooms.has(triangles.objects[triangle])).length;

    const isInSolid =
      (unseen >= FEWEST_BACKS && unseen > 2 * (FEELERS.length - touches.length)) || ofSolids >= FEWEST_TWO_SIDED_BACKS;
    // Behind a room that has only its inner faces, there is nothing to light.
    const isBehindShell = near.length > 0 && near.every(isUnseen);

    return isInSolid || isBehindShell ? touches.flatMap(({ exit }) => (exit ? [exit] : [])) : [];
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
