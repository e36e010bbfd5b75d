// Finds the object to blame when a level is within its limits, but would stall the physics or the navigation bake.

import { Vec3 } from '../../math/vector.ts';
import { boundsOfColliders } from '../../physics/bounds.ts';
import type { Level } from '../level.ts';
import { isScenery } from '../list-objects.ts';
import type { LevelObject } from '../object.ts';
import { type PrefabTriangles, placedCollidersOf } from './colliders.ts';

/** As many as 300 crates on one spot have. The physics works on each pair in every tick. */
const MAX_OVERLAPS = 45_000;
/** What a triangle under a prop costs, against an overlap of two shapes. */
const TRIANGLE_SHARE = 0.1;
/** Shapes that only touch, as in a stack, overlap by less than this many metres. */
const TOUCHING = 0.005;

/** The box around a collider, along the world's axes. */
interface Extent {
  readonly object: LevelObject;
  readonly isLoose: boolean;
  readonly low: Vec3;
  readonly high: Vec3;
  readonly triangles: number;
}

function extentsOf({ objects }: Level, triangles: PrefabTriangles): Extent[] {
  const solids = objects.filter(({ prefab }) => !prefab.marker);

  return solids.flatMap((object) =>
    placedCollidersOf(object, triangles).map((collider) => {
      const { center, half } = boundsOfColliders([collider]);

      return {
        object,
        isLoose: object.body.type === 'dynamic',
        low: Vec3.difference(center, half),
        high: Vec3.sum(center, half),
        triangles: collider.kind === 'mesh' ? collider.indices.length / 3 : 0,
      };
    }),
  );
}

function areaOf({ low, high }: Extent): number {
  return (high[0] - low[0]) * (high[2] - low[2]);
}

/** How many pairs of shapes the physics would find between a prop's collider and another. */
function overlapsBetween(prop: Extent, other: Extent): number {
  const shared = (axis: number): number =>
    Math.min(prop.high[axis], other.high[axis]) - Math.max(prop.low[axis], other.low[axis]);
  if (shared(0) < TOUCHING || shared(2) < TOUCHING || shared(1) < TOUCHING) return 0;

  return Math.max(1, (TRIANGLE_SHARE * other.triangles * shared(0) * shared(2)) / areaOf(other));
}

/** Refuses a level whose props lie inside one another, or inside other things, in such numbers that ticks would stall. */
export function checkCrowding(level: Level, triangles: PrefabTriangles): void {
  if (!level.objects.some(({ body }) => body.type === 'dynamic')) return;

  const extents = extentsOf(level, triangles);
  let overlaps = 0;
  let worst = { object: level.start, overlaps: 0 };

  for (const [index, prop] of extents.entries()) {
    if (!prop.isLoose) continue;

    let own = 0;
    for (let at = 0; at < extents.length; at++) {
      const other = extents[at];
      if (other.object !== prop.object && (at < index || !other.isLoose)) own += overlapsBetween(prop, other);
    }

    overlaps += own;
    if (own > worst.overlaps) worst = { object: prop.object, overlaps: own };
    if (overlaps <= MAX_OVERLAPS) continue;

    const { prefab, at } = worst.object;
    throw level.mistake(
      worst.object,
      `this "${prefab.name}" at [${at.join(', ')}] lies inside ${Math.round(worst.overlaps)} other shapes, and so ` +
        'many overlaps would stall the physics. Give each prop its own "at", clear of the rest.',
    );
  }
}

/** Puts the bake's refusal on the fixed object that covers the most ground. */
export function blameLargestObject(level: Level, triangles: PrefabTriangles, refusal: Error): Error {
  const fixed = extentsOf(level, triangles).filter(({ object }) => isScenery(object));
  const [largest] = fixed.sort((a, b) => areaOf(b) - areaOf(a));
  if (!largest) return refusal;

  const { object } = largest;
  const [width, , depth] = Vec3.difference(largest.high, largest.low).map(Math.round);
  return level.mistake(
    object,
    `this "${object.prefab.name}" is the largest object, at ${width} by ${depth} m. ${refusal.message}`,
  );
}
