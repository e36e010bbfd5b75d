// One character during one tick's move.

import type { Entity } from '../../ecs/component.ts';
import type { World } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { Probe } from './probe.ts';
import { stopAtStatic } from './stop-at-static.ts';

/** A capsule that starts clear cannot get its core into anything by a few shifts of this share of its radius. */
const HARMLESS_SHIFT = 0.12;

/** The vectors change as the move goes, and are stored at the end. */
export interface Move extends Probe {
  readonly world: World;
  readonly entity: Entity;
  readonly feet: Vec3;
  readonly velocity: Vec3;
  /** What a `Rider` has from the ground. It is zero for any other character. */
  readonly carried: Vec3;
  /** The least upward part of the normal of ground that can be stood on. */
  readonly flatEnough: number;
  /** Whether it began inside something, and so may be there still. */
  readonly overlaps: boolean;
}

/** Puts the feet somewhere without sliding. Returns false if a static body stopped them short. */
export function shift(move: Move, to: ReadonlyVec3): boolean {
  const { world, feet, capsule, overlaps } = move;
  const isHarmless = !overlaps && Vec3.distance(feet, to) < HARMLESS_SHIFT * capsule.radius;

  Vec3.copy(feet, isHarmless ? to : stopAtStatic(world, move, feet, to));
  return feet.every((part, axis) => part === to[axis]);
}
