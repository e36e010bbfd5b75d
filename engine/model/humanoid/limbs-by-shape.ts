// Finds the limbs of an upright figure from the shape of its skeleton, whatever its bones are called.

import { Vec3 } from '../../math/vector.ts';
import type { Bounds } from '../model-data.ts';
import type { Limb } from './limbs-by-name.ts';
import { type Bone, best, isWithin, lineage } from './skeleton.ts';

/** Shares of the model's height. */
const OFF_CENTER = 0.025;
const NEAR_GROUND = 0.15;
const SHORTEST_LIMB = 0.12;
const BETWEEN_FORE_AND_HIND_LEGS = 0.3;

/** Bones on one side of the body, each the child of the one before. */
interface Chain {
  readonly bones: readonly Bone[];
  readonly start: Vec3;
  /** The vertex of the last bone that is farthest from the start. */
  readonly tip: Vec3;
}

/** What the shape says. A pair is in no particular order. */
export interface ShapeLimbs {
  readonly legs: Limb[];
  readonly arms: Limb[];
  readonly hasFourLegs: boolean;
}

/** The middle of the points' box, which the many bones of a hand or a weapon do not pull to one side. */
function middleOf(places: readonly Vec3[]): Vec3 {
  return Vec3.create().map((_, axis) => {
    const along = places.map((place) => place[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  }) as Vec3;
}

/** X or Z, whichever the skeleton is more nearly mirrored along. */
function findSideways(places: readonly Vec3[], center: Vec3): number {
  const mismatch = (axis: number): number =>
    places.reduce((sum, place) => {
      const mirrored = place.with(axis, 2 * center[axis] - place[axis]);
      return sum + Math.min(...places.map((other) => Vec3.distance(other, mirrored)));
    }, 0);
  const spread = (axis: number): number => places.reduce((sum, place) => sum + Math.abs(place[axis] - center[axis]), 0);

  // A flat skeleton mirrors itself from front to back too, but has no spread that way.
  return mismatch(2) * spread(0) < 0.5 * mismatch(0) * spread(2) && spread(2) > spread(0) / 4 ? 2 : 0;
}

function chainTo(last: Bone, isOnSide: (bone: Bone) => boolean): Chain {
  const above = lineage(last);
  const trunk = above.findIndex((bone) => !isOnSide(bone) || bone.matrices.length === 0);
  const bones = above.slice(0, trunk < 0 ? undefined : trunk).reverse();
  const start = bones[0].position;

  return { bones, start, tip: best(last.outline, (point) => Vec3.distance(point, start)) as Vec3 };
}

/** The two longest bones in a row are the limb. That leaves out collarbones, fingers and toes. */
function limbOf({ bones }: Chain): Limb {
  const length = (index: number): number => Vec3.distance(bones[index].position, bones[index + 1].position);
  const first = best([...bones.keys()].slice(0, -2), (index) => length(index) * length(index + 1)) ?? 0;

  return { upper: bones[first], lower: bones[first + 1], end: bones[first + 2] };
}

/** A chain with more joints wins over one as long, such as a strap or a foot that hangs from the root. */
function longest(chains: readonly Chain[]): Chain | undefined {
  return best(chains, ({ bones, start, tip }) => Vec3.distance(start, tip) * Math.min(bones.length, 3));
}

export function findLimbsByShape(bones: readonly Bone[], { min, max }: Bounds): ShapeLimbs {
  const height = max[1] - min[1];
  const outlined = bones.filter(({ outline }) => outline.length > 0);
  const places = outlined.map(({ position }) => position);
  const center = middleOf(places);
  const sideways = findSideways(places, center);

  const sides = [1, -1].map((sign) => {
    const isOnSide = ({ position }: Bone): boolean =>
      (position[sideways] - center[sideways]) * sign > OFF_CENTER * height;
    const chains = outlined
      .filter(isOnSide)
      .map((bone) => chainTo(bone, isOnSide))
      .filter(({ start, tip }) => Vec3.distance(start, tip) > SHORTEST_LIMB * height);

    const standing = chains.filter(
      ({ start, tip }) => tip[1] < min[1] + NEAR_GROUND * height && start[1] - tip[1] > SHORTEST_LIMB * height,
    );
    const leg = longest(standing);
    if (!leg) return { hasTwoLegs: false };

    const others = (list: Chain[]): Chain[] => list.filter((chain) => !isWithin(chain.bones[0], leg.bones[0]));
    const arm = longest(others(chains).filter(({ start }) => start[1] > leg.start[1] + OFF_CENTER * height));
    const hasTwoLegs = others(standing).some(
      (chain) =>
        chain.bones.length > 1 &&
        Math.abs(chain.start[2 - sideways] - leg.start[2 - sideways]) > BETWEEN_FORE_AND_HIND_LEGS * height,
    );
    return { leg, arm, hasTwoLegs };
  });

  return {
    legs: sides.flatMap(({ leg }) => (leg ? limbOf(leg) : [])),
    arms: sides.flatMap(({ arm }) => (arm ? limbOf(arm) : [])),
    hasFourLegs: sides.every(({ hasTwoLegs }) => hasTwoLegs),
  };
}
