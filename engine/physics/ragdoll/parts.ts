// What a ragdoll is made of, as plain data. All of it is in world space, at the moment when the fall begins.

import type { ReadonlyQuat, ReadonlyVec3 } from '../../math/vector.ts';

/** The least and the greatest angle, in radians. */
export type AngleRange = readonly [number, number];

/** It lets the part's frame turn about the axes of the parent's. */
export interface RagdollJoint {
  /** The index of an earlier part. */
  readonly parent: number;
  readonly parentFrame: ReadonlyQuat;
  readonly frame: ReadonlyQuat;
  /** About X, Y and Z; or about X alone, which makes a hinge. A start outside a range widens it. */
  readonly ranges: readonly AngleRange[];
  /** The angle about X that it is gently drawn to. */
  readonly relaxed?: number;
}

export interface RagdollPart {
  /** Where its joint is. */
  readonly pivot: ReadonlyVec3;
  /** Its shape is their convex hull, which must have some volume. */
  readonly points: readonly ReadonlyVec3[];
  readonly mass: number;
  readonly velocity: ReadonlyVec3;
  readonly joint?: RagdollJoint;
}

export interface RagdollBody {
  /** At most 15. The first has no joint. */
  readonly parts: readonly RagdollPart[];
  /** About its height when it stands, in metres. */
  readonly size: number;
}

/** Numbers in a part's place: its pivot's position, then its rotation since the start. */
export const PLACE_FLOATS = 7;
