// Where a shot goes: at whatever the crosshair is on, but from the muzzle, so that cover counts.

import { type Entity, type ReadonlyVec3, type ReadonlyWorld, Vec3 } from 'retake-engine';
import { castRay, createHit, type Hit } from 'retake-engine/physics';
import { castEnemies } from '../enemies/index.ts';
import { COVER } from '../layers.ts';
import { Aim } from '../player/player.ts';

/** How far a shot looks past its target, so that rounding cannot make it stop short. */
const OVERSHOOT = 0.05;
/** A shot that stops this far short of the crosshair was blocked. */
const BLOCKED_GAP = 0.5;

export interface Trace extends Hit {
  /** The enemy's hit zone; empty for anything else. `entity` is 0 for a miss, and `point` the end of the range. */
  zone: string;
  /** From the muzzle. */
  readonly direction: Vec3;
  /** Something stood between the muzzle and what the crosshair is on. */
  blocked: boolean;
}

export function createTrace(): Trace {
  return { ...createHit(), zone: '', direction: Vec3.create(), blocked: false };
}

/** Finds the nearest cover or enemy on a ray. */
export function traceRay(
  world: ReadonlyWorld,
  from: ReadonlyVec3,
  along: ReadonlyVec3,
  range: number,
  out: Trace,
): void {
  if (!castRay(world, from, along, range, out, COVER)) {
    out.entity = 0;
    out.distance = range;
    Vec3.scaleAndAdd(out.point, from, along, range);
  }
  out.zone = castEnemies(world, from, along, out.distance, out);
}

/** Follows a shot that the player aims along `aimed`. */
export function traceShot(world: ReadonlyWorld, player: Entity, aimed: ReadonlyVec3, range: number, out: Trace): void {
  const { origin, muzzle } = world.store(Aim);
  traceRay(world, origin.get(player), aimed, range, out);

  const toTarget = Vec3.difference(out.point, muzzle.get(player));
  const reach = Vec3.length(toTarget);
  Vec3.normalize(out.direction, toTarget);

  traceRay(world, muzzle.get(player), out.direction, reach + OVERSHOOT, out);
  out.blocked = out.distance < reach - BLOCKED_GAP;
}
