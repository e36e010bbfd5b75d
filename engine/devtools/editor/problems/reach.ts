// Searches a level for ways to its goals: walking, climbing, dropping, jumping gaps and riding platforms.
//
// It asks the physics and not a navigation mesh, which many games lack and which knows no jumps. In doubt it finds a
// way, since a false alarm teaches the user to ignore the list.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import { PriorityQueue } from '../../../nav/priority-queue.ts';
import type { Steps } from '../runs/second-match.ts';
import { type Goal, touchesGoal } from './goals.ts';
import { columnOf, type Rides, snap } from './rides.ts';
import { CELL, type Ground, type Walker } from './walker.ts';

/** A square of 250 m. Beyond it the search gives up, and reports nothing. */
const MOST_PLACES = 250_000;
/** Places in one column count as one if they are nearer than this, in metres. */
const SAME_HEIGHT = 0.4;
/** A jump is tried at heights this far apart, in metres, to find a window. */
const LIFT_STEP = 0.5;
/** A jump down goes up to this many times as far as one across level ground. */
const LONGEST_LEAP = 2;

const UP: ReadonlyVec3 = [0, 1, 0];
const SIDES: readonly ReadonlyVec3[] = [
  [1, 0, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, 0, -1],
];
/** From an edge: straight out, and aslant to either side. As cells out and cells across. */
const LEAPS = [0, 0.5, -0.5, 1, -1];

class Search {
  unreached: readonly Goal[];

  private readonly walker: Walker;
  private readonly rides: Rides;
  private readonly places: Ground[] = [];
  private readonly heights = new Map<number, number[]>();
  private readonly costs = new Float64Array(MOST_PLACES);
  private readonly queue = new PriorityQueue(this.costs);

  constructor(walker: Walker, rides: Rides, goals: readonly Goal[]) {
    this.walker = walker;
    this.rides = rides;
    this.unreached = goals;
  }

  *run(start: ReadonlyVec3): Steps<readonly Goal[]> {
    const { places, queue } = this;

    // The middle of the start's own cell may lie in a wall.
    for (const side of [Vec3.create(), ...SIDES]) {
      const [x, y, z] = Vec3.moved(start, side, CELL / 2);
      const feet: Vec3 = [snap(x), y, snap(z)];
      if (!this.walker.isInSolid(feet)) this.land(feet);
    }

    while (queue.size > 0 && this.unreached.length > 0) {
      if (places.length === MOST_PLACES) return [];

      this.leave(places[queue.pop()]);
      yield;
    }
    return this.unreached;
  }

  private has(feet: ReadonlyVec3): boolean {
    return this.heights.get(columnOf(feet))?.some((height) => Math.abs(height - feet[1]) < SAME_HEIGHT) ?? false;
  }

  /** The place nearest to a goal goes first, so that a level with no fault is not searched whole. */
  private add(ground: Ground): void {
    const { at } = ground;
    if (this.has(at) || this.places.length === MOST_PLACES) return;

    const index = this.places.push(ground) - 1;
    this.heights.set(columnOf(at), [...(this.heights.get(columnOf(at)) ?? []), at[1]]);
    this.costs[index] = Math.min(...this.unreached.map(({ bounds }) => Vec3.distance(bounds.center, at)));
    this.queue.push(index);
  }

  private touch(feet: ReadonlyVec3, rise: number): void {
    this.unreached = this.unreached.filter((goal) => !touchesGoal(this.walker, goal, feet, rise));
  }

  /** Comes down from `feet`, on the ground or on a platform that passes. */
  private land(feet: ReadonlyVec3, options?: { onlyStatic: boolean }): Ground | undefined {
    const { walker, rides } = this;
    const ground = walker.groundBelow(feet, options);
    const boarded = rides.board(Vec3.raised(feet, walker.body.stepHeight), ground?.at[1] ?? -Infinity);

    if (ground) this.add(ground);
    for (const at of boarded) this.add({ at, isSteep: false });
    return ground;
  }

  private leave({ at, isSteep }: Ground): void {
    const { walker } = this;
    const sides = SIDES.filter((side) => !this.has(Vec3.moved(at, side, CELL)));
    const rise = isSteep ? 0 : sides.length > 0 ? walker.travel(at, UP, walker.jump.height) : walker.jump.height;

    this.touch(at, rise);
    for (const side of sides) {
      if (isSteep) this.slide(at, side);
      else this.cross(at, side, rise);
    }
  }

  private slide(from: ReadonlyVec3, side: ReadonlyVec3): void {
    const { walker } = this;
    const ground = walker.travel(from, side, CELL) === CELL && walker.groundBelow(Vec3.moved(from, side, CELL));

    if (ground && ground.at[1] < from[1]) this.add(ground);
  }

  /** Goes to the next cell as low as it can, and with a whole jump, which may end on a prop or a ledge overhead. */
  private cross(from: ReadonlyVec3, side: ReadonlyVec3, rise: number): void {
    const { walker } = this;
    const to = Vec3.moved(from, side, CELL);
    const isClear = (lift: number): boolean => walker.travel(Vec3.raised(from, lift), side, CELL) === CELL;

    let lift = 0;
    while (lift < rise && !isClear(lift)) lift += LIFT_STEP;

    const isClearAtTop = isClear(rise);
    const low = lift < rise ? this.land(Vec3.raised(to, lift)) : undefined;
    if (!isClearAtTop) return;

    const high = this.land(Vec3.raised(to, rise), { onlyStatic: false });
    const ground = low ?? high;
    const isEdge = !ground || ground.isSteep || ground.at[1] < from[1] - LIFT_STEP;
    if (isEdge) for (const slant of LEAPS) this.leap(from, Vec3.sum(side, [side[2] * slant, 0, side[0] * slant]), rise);
  }

  /** The player can steer in the air, and so can come down anywhere below the jump's arc. */
  private leap(from: ReadonlyVec3, heading: ReadonlyVec3, rise: number): void {
    const { walker } = this;
    const direction = Vec3.normalized(heading);
    const distance = walker.jump.distance * Math.sqrt(rise / walker.jump.height) + CELL;
    let feet = Vec3.raised(from, rise);

    for (let flown = CELL; flown <= distance * LONGEST_LEAP; flown += CELL) {
      const share = Math.max(0.5, flown / distance);
      const [x, , z] = Vec3.moved(from, direction, flown);
      const next: Vec3 = [snap(x), from[1] + 4 * rise * share * (1 - share), snap(z)];
      const way = Vec3.difference(next, feet);
      const length = Vec3.length(way);
      if (length === 0) continue;
      if (walker.travel(feet, Vec3.normalized(way), length) < length) return;

      feet = next;
      this.touch(feet, 0);
      this.land(feet, { onlyStatic: false });
    }
  }
}

/** The goals to which no way leads. */
export function findUnreached(
  walker: Walker,
  rides: Rides,
  start: ReadonlyVec3,
  goals: readonly Goal[],
): Steps<readonly Goal[]> {
  return new Search(walker, rides, goals).run(start);
}
