// Checks a coarse mesh against a fine one of the same level.

import { hypot } from '../../math/scalar.ts';
import { cornersOf } from '../edges.ts';
import { FlowField } from '../flow-field.ts';
import { setHeight } from '../ground.ts';
import type { NavMesh } from '../nav-mesh.ts';
import { NavPoint } from '../nav-point.ts';
import { centerOf, edgeOf } from '../polygon.ts';

/** A place on the fine mesh, and the nearest that the coarse one has, `gap` metres' walk away. */
interface Sample {
  readonly place: NavPoint;
  readonly neighbours: Sample[];
  match?: NavPoint;
  gap: number;
}

/** In metres. A coarse mesh keeps this much further from walls. */
const MATCH_REACH = 0.4;
/** It may lack a nook up to this deep, and make a way this much longer. */
const DEEPEST_NOOK = 3;
const LONGEST_DETOUR = 12;
const MAX_HEIGHT_ERROR = 0.1;
/** Samples are this far inside their polygon's corners. */
const INSET = 0.7;
/** Heights are checked about this far apart, or further in a huge polygon, against ground within this reach. */
const HEIGHT_SPACING = 0.7;
const MOST_STEPS = 60;
const HEIGHT_REACH = 3;

const distanceBetween = (a: NavPoint, b: NavPoint): number => hypot(a.x - b.x, a.z - b.z);

function placeOn(mesh: NavMesh, polygon: number, x: number, z: number): NavPoint {
  const place = new NavPoint().read([x, 0, z], 0, polygon);
  setHeight(mesh.layout.data.ground, place);
  return place;
}

/** Each polygon's middle, joined to places near its corners and to the middles of its seams. */
function sampleMesh(fine: NavMesh): Sample[] {
  const { edges } = fine.layout;
  const samples: Sample[] = [];

  const add = (polygon: number, x: number, z: number, ...neighbours: Sample[]): Sample => {
    const sample = { place: placeOn(fine, polygon, x, z), neighbours, gap: Infinity };
    for (const other of neighbours) other.neighbours.push(sample);
    samples.push(sample);
    return sample;
  };

  const middles = Array.from({ length: fine.polygonCount }, (_, polygon) =>
    add(polygon, ...centerOf(cornersOf(edges, polygon))),
  );
  for (const [polygon, middle] of middles.entries()) {
    for (let edge = edges.first[polygon]; edge < edges.first[polygon + 1]; edge++) {
      const [x, z, endX, endZ] = edges.ends.subarray(edge * 4, edge * 4 + 4);
      const share = INSET / hypot(middle.place.x - x, middle.place.z - z);
      const other = edges.beyond[edge];

      if (share < 1) add(polygon, x + (middle.place.x - x) * share, z + (middle.place.z - z) * share, middle);
      if (other > polygon) add(polygon, (x + endX) / 2, (z + endZ) / 2, middle, middles[other]);
    }
  }
  return samples;
}

/** Gives each sample its match. One that the coarse mesh lacks takes that of the nearest sample that it has. */
function matchSamples(samples: readonly Sample[], coarse: NavMesh): void {
  const changed: Sample[] = [];

  for (const sample of samples) {
    const match = new NavPoint().copy(sample.place);
    if (!coarse.locate(match, MATCH_REACH)) continue;

    sample.match = match;
    sample.gap = 0;
    changed.push(sample);
  }

  for (const sample of changed) {
    for (const other of sample.neighbours) {
      const gap = sample.gap + distanceBetween(sample.place, other.place);
      if (gap >= other.gap) continue;

      other.match = sample.match;
      other.gap = gap;
      changed.push(other);
    }
  }
}

function findLostRoute(coarse: NavMesh, fine: NavMesh): NavPoint | undefined {
  const samples = sampleMesh(fine);
  const field = new FlowField(coarse);
  matchSamples(samples, coarse);

  for (const { place, neighbours, match, gap } of samples) {
    if (!match) continue;
    if (gap > DEEPEST_NOOK) return place;

    for (const other of neighbours) {
      const otherMatch = other.match as NavPoint;
      if (coarse.isClear(otherMatch, match)) continue;

      const walk = gap + distanceBetween(place, other.place) + other.gap;
      if (field.leadTo(match).distance(otherMatch) > walk + LONGEST_DETOUR) return place;
    }
  }
  return undefined;
}

/** Places spread over a convex polygon and its outline. */
function* placesWithin(corners: readonly number[]): Generator<[x: number, z: number]> {
  const [middleX, middleZ] = centerOf(corners);

  for (let edge = 0; edge < corners.length / 2; edge++) {
    const [x, z, endX, endZ] = edgeOf(corners, edge);
    const rings = Math.min(MOST_STEPS, Math.ceil(hypot(x - middleX, z - middleZ) / HEIGHT_SPACING));

    for (let ring = 1; ring <= rings; ring++) {
      const outward = ring / rings;
      const steps = Math.min(MOST_STEPS, Math.ceil((hypot(endX - x, endZ - z) * outward) / HEIGHT_SPACING));

      for (let step = 0; step < steps; step++) {
        const [edgeX, edgeZ] = [x + ((endX - x) * step) / steps, z + ((endZ - z) * step) / steps];
        yield [middleX + (edgeX - middleX) * outward, middleZ + (edgeZ - middleZ) * outward];
      }
    }
  }
}

/** A place where the coarse mesh puts feet in the air or in the ground. */
function findWrongHeight(coarse: NavMesh, fine: NavMesh): NavPoint | undefined {
  const { edges } = coarse.layout;

  for (let polygon = 0; polygon < coarse.polygonCount; polygon++) {
    for (const [x, z] of placesWithin(cornersOf(edges, polygon))) {
      const place = new NavPoint().read([x, 0, z], 0, polygon);
      if (setHeight(coarse.layout.data.ground, place)) continue;

      // Over a gap between planks, neither mesh has a triangle to go by.
      const truth = new NavPoint().copy(place);
      const isBelowOrAbove = fine.locate(truth, HEIGHT_REACH) && setHeight(fine.layout.data.ground, truth);
      if (isBelowOrAbove && Math.abs(truth.y - place.y) > MAX_HEIGHT_ERROR) return place;
    }
  }
  return undefined;
}

/** A place at which the coarse mesh loses a route or the ground, if there is one. */
export function findLoss(coarse: NavMesh, fine: NavMesh): NavPoint | undefined {
  return findLostRoute(coarse, fine) ?? findWrongHeight(coarse, fine);
}
