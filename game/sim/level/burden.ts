// Finds the object to blame when a level is within its limits, but would stall the physics or the navigation bake.

import { Quat, type ReadonlyVec3, Vec3 } from 'retake-engine';
import type { Collider } from 'retake-engine/physics';
import { collidersOf, placeCollider, rotationOf, type Triangles } from './colliders.ts';
import { LevelMistake } from './json-file.ts';
import { isFixed } from './scenery.ts';
import type { Level } from './schema.ts';

/** As many as 300 crates on one spot have. The physics works on each pair in every tick. */
const MAX_OVERLAPS = 45_000;
/** What a triangle under a prop costs, against an overlap of two shapes. */
const TRIANGLE_SHARE = 0.1;
/** Shapes that only touch, as in a stack, overlap by less than this many metres. */
const TOUCHING = 0.005;

type Models = ReadonlyMap<string, Triangles>;

/** The box around a collider, along the world's axes. */
interface Extent {
  readonly object: number;
  readonly isLoose: boolean;
  readonly low: Vec3;
  readonly high: Vec3;
  readonly triangles: number;
}

/** Half the size of the box around a shape, and its centre, before the shape is turned. */
function ownBox(shape: Collider): { half: Vec3; center: Vec3 } {
  const center = Vec3.create();
  if (shape.kind === 'box') return { half: Vec3.scaled(shape.size, 0.5), center };
  if ('radius' in shape) {
    return { half: [shape.radius, 'height' in shape ? shape.height / 2 : shape.radius, shape.radius], center };
  }

  const points = shape.kind === 'convex' ? shape.points : shape.positions;
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let index = 0; index < points.length; index++) {
    low[index % 3] = Math.min(low[index % 3], points[index]);
    high[index % 3] = Math.max(high[index % 3], points[index]);
  }
  return { half: Vec3.scaled(Vec3.difference(high, low), 0.5), center: Vec3.mixed(low, high, 0.5) };
}

function boxAround(collider: Collider): { low: Vec3; high: Vec3 } {
  const { position = Vec3.create(), rotation = Quat.create() } = collider;
  const { half, center } = ownBox(collider);
  const middle = Vec3.sum(position, Vec3.rotated(center, rotation));

  const sides: ReadonlyVec3[] = [
    [half[0], 0, 0],
    [0, half[1], 0],
    [0, 0, half[2]],
  ];
  const reach = sides.reduce<Vec3>(
    (sum, side) => Vec3.sum(sum, Vec3.rotated(side, rotation).map(Math.abs) as Vec3),
    Vec3.create(),
  );
  return { low: Vec3.difference(middle, reach), high: Vec3.sum(middle, reach) };
}

function extentsOf({ objects, prefabs }: Level, models: Models): Extent[] {
  return objects.flatMap((object, index) => {
    const prefab = prefabs[object.prefab];

    return collidersOf(prefab, object.scale, models.get(object.prefab)).map((collider) => ({
      object: index,
      isLoose: !isFixed(object, prefab) && !object.move,
      triangles: collider.kind === 'mesh' ? collider.indices.length / 3 : 0,
      ...boxAround(placeCollider(collider, object.at, rotationOf(object))),
    }));
  });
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
export function checkCrowding(level: Level, models: Models): void {
  const extents = extentsOf(level, models);
  let overlaps = 0;
  let worst = { object: 0, overlaps: 0 };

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

    const { prefab, at } = level.objects[worst.object];
    throw new LevelMistake(
      ['objects', worst.object],
      `this "${prefab}" at [${at.join(', ')}] lies inside ${Math.round(worst.overlaps)} other shapes, and so many ` +
        'overlaps would stall the physics. Give each prop its own "at", clear of the rest.',
    );
  }
}

/** Puts the bake's refusal on the fixed object that covers the most ground. */
export function nameLargestObject(level: Level, models: Models, refusal: Error): Error {
  const { objects, prefabs } = level;
  const fixed = extentsOf(level, models).filter(({ object }) =>
    isFixed(objects[object], prefabs[objects[object].prefab]),
  );
  const [largest] = fixed.sort((a, b) => areaOf(b) - areaOf(a));
  if (!largest) return refusal;

  const [width, , depth] = Vec3.difference(largest.high, largest.low).map(Math.round);
  return new LevelMistake(
    ['objects', largest.object],
    `this "${objects[largest.object].prefab}" is the largest object, at ${width} by ${depth} m. ${refusal.message}`,
  );
}
